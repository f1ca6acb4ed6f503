"""One builder for each report. They return Tables and Documents, which others only render."""
