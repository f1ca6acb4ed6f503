"""The Results page: entering and correcting games."""
