"""Members' phones: the switch, the link and the inbox."""
