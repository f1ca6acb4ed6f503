"""The league file. All SQL is here."""
