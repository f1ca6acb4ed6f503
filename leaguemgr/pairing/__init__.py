"""Who plays whom: rounds of singles or doubles, and round-robin groups. Pure computation."""
