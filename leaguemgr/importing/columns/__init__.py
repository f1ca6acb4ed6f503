"""Finding which of a sheet's columns plays which role."""
