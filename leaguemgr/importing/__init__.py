"""A club's own files, read into games and players.

sources    bytes → sheets of text cells        with workbooks, extents, xls, pgn and trf
columns    a sheet → what each column holds    with cells, headers and words
guessing   columns → the layout of their roles with sides, outcomes and scores
doubts     what must be asked about a layout
rows       cells → records of games            with verdicts, diary and asides
reading    all of that, for one file           with copies
plan       records → what is new to the league with repeats
adding     the Change that adds it
"""
