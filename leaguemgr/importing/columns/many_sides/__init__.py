"""Finding the columns of games that may have any number of sides. Each shape has a file."""
