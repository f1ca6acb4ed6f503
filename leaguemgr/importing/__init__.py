"""A club's own files, read into games and players.

sources   bytes → sheets of text cells
layout    which column is which
rows      cells → records of games
plan      records → what is new to this league
adding    the Change that adds it
"""
