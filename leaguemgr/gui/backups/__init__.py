"""The backups dialog."""
