"""Who plays whom, and how ties are broken. Pure computation."""
