"""The types of competition that last an evening, and share the hall's courts."""
