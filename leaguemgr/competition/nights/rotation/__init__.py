"""Planning a night of doubles in which partners rotate."""
