"""Taking a player's names out of the file for good, and out of its backups."""
