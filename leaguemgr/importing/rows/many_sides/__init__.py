"""Reading games that may have any number of sides: who took part, and then how they finished."""
