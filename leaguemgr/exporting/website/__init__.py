"""The club's static website."""
