"""A club that plays games of every size, all in one list."""

from datetime import date

from leaguemgr.league.changes import games
from leaguemgr.model.notation import parse_result
from leaguemgr.model.placings import placings

OTHERS = ("Ed", "Flo", "Gus", "Hal", "Ivy", "Zoë")
SIX = ("Ann", "Bo", "Cy", "Di", "Ed", "Zoë")
FIVES = ("Ann+Bo+Cy+Di+Ed", "Flo+Gus+Hal+Ivy+Zoë")
RUNNERS = tuple(f"Runner Number{number:03}" for number in range(1, 201))


def record(club, day, sides, result=None, **placed):
    """`result` is typed, for two sides. Otherwise the rest is as for `placings`."""
    found = parse_result(result) if result else placings(len(sides), **placed)
    sides, day = tuple(map(club.side, sides)), date.fromisoformat(f"2025-{day}")
    return club.apply(games.record_game(sides, found, day, list_name="Singles"))


def play(club):
    """Bo wins a game of six, the second team a five-a-side, and Ann a game of singles."""
    club.add(*OTHERS)
    record(club, "03-04", SIX, points=[7, 10, 7, 5, 4, 2])
    record(club, "03-04", FIVES, "2-3")
    record(club, "03-04", ("Ann", "Bo"), "11-9")
    return club


def run_a_race(club, day="03-05"):
    club.add(*RUNNERS)
    record(club, day, RUNNERS)
