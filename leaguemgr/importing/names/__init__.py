"""Matching a file's names to the league's players."""
