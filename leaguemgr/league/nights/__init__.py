"""Reading a club night: who has come, what to draw from and what else could be played."""
