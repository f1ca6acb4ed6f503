"""The roster, and everything about one player."""
