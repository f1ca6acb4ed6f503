"""The night on a big screen, for the room to read."""
