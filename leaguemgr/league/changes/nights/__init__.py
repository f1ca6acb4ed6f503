"""Running a club night. It is a competition, so these add only what an evening in a hall needs."""
