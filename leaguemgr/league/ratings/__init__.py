"""A league's games through the engine: storing, explaining and tuning its ratings."""
