"""What a competition needs from the rest of the league: its seeds, head starts and games."""
