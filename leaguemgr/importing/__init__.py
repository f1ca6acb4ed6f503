"""A club's own files, read into games and players.

`reading` takes a file through `formats`, `columns` and `rows`, without knowing the league. `plan`
sets what was read beside the league, with `names` and `already_imported`. `apply` carries it out.
"""
