"""Everything that can be done to a league. Each function gives a Change for `League.apply`."""
