"""Names that may be the same person. Slow to import, so import it where it is used."""
