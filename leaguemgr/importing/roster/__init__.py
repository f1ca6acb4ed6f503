"""A list of players, with any starting ratings, tags and federation details."""
