"""Telling which rows a league has already, so that none counts twice and none is lost."""
