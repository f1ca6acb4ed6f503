"""The Seasons page and its dialog."""
