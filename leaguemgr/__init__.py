"""A desktop league manager for small clubs, with Glicko-2 ratings."""
