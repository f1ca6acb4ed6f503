"""What is written from a league for others to read, and keeping it up to date."""
