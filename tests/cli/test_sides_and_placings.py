"""Teams, and games of several sides, by command."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.club import contents

FOUR = ("Ann", "Bo", "Cy", "Di")


@pytest.fixture
def games(club, shell):
    """Reads each game's sides, places and points."""
    shell.add("Ed", "Flo", "Ann + Bo")

    def read():
        names = club.league.players.names()
        return [
            (["/".join(map(names.get, side)) for side in sides], result.places, result.points)
            for _, _, sides, result, *_ in club.league.games.each()
        ]

    return read


@pytest.mark.parametrize(
    ("typed", "side"),
    [
        ("Bo + ann  +  Cy", "Bo/Ann/Cy"),
        ("Ann + Bo", "Ann + Bo"),
        ("Cy + Ann + Bo + Di", "Cy/Ann + Bo/Di"),
    ],
)
def test_a_side_is_names_joined_by_a_plus_unless_that_is_a_name(games, shell, typed, side):
    shell.ok("add-game", typed, "Ed + Flo", "-3 : 5")
    assert games() == [([side, "Ed/Flo"], (2, 1), (-3, 5))]
    assert len(shell.json("forecast", typed, "Ed + Flo")) == side.count("/") + 3


@pytest.mark.parametrize(
    ("options", "places", "points"),
    [
        ("", (1, 2, 3, 4), ()),
        ("--places 2,1,2,4", (2, 1, 2, 4), ()),
        ("--points -7,10,-7,5.5", (3, 1, 3, 2), (-7, 10, -7, 5.5)),
        ("--points 70,68,75,70 --lowest-wins", (2, 1, 4, 2), (70, 68, 75, 70)),
        ("--points 10,7,7,5 --places 1,3,2,4", (1, 3, 2, 4), (10, 7, 7, 5)),
    ],
)
def test_placings(games, shell, options, places, points):
    shell.ok("add-placings", *FOUR, *options.split(), "--dry-run")
    assert games() == []
    shell.ok("add-placings", *FOUR, *options.split())
    assert games() == [(list(FOUR), places, points)]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("Ann", "Bo", "Cy + Ann"), "Ann can't be on two sides"),
        (("Ann", " ", "Cy"), "Side 2 has nobody"),
        (("Ann", "Bo +"), "The name is empty"),
        (("Ann",), "at least two sides"),
        (("Ann",) * 201, "up to 200 sides"),
        ((" + ".join(["Cy"] * 51), "Bo"), "up to 50 players"),
        (("Ann", "Bo + Zed"), "no player “Zed”"),
        ((*FOUR, "--places", "1,2,3,4", "--points", "1,2,3,4"), "disagree"),
        ((*FOUR, "--places", "1,2"), "4 sides but 2 places"),
        ((*FOUR, "--points", "1,2,x,4"), "like 10,7,7,5"),
        ((*FOUR, "--points", "1,2,nan,4"), "Points must be numbers"),
        ((*FOUR, "--lowest-wins"), "Give the points"),
        ((*FOUR, "--date", "1925-01-01"), "--yes"),
    ],
)
def test_bad_placings_change_nothing(games, shell, arguments, cause):
    assert cause in shell.refusal("add-placings", *arguments)


@pytest.mark.parametrize(
    ("options", "after"),
    [
        (("--points", "1,2,3"), ("Ann Bo Cy", (1, 2, 3), (1, 2, 3))),
        (("--highest-wins",), ("Ann Bo Cy", (1, 2, 2), (9, 7, 7))),
        (("--places", "3,2,1"), ("Ann Bo Cy", (3, 2, 1), (9, 7, 7))),
        (("--points", ""), ("Ann Bo Cy", (3, 1, 1), ())),
        (("--second", "Di + Ed"), ("Ann Di/Ed Cy", (3, 1, 1), (9, 7, 7))),
        (("--side", "Ann", "--side", "Bo", "--side", "Di"), ("Ann Bo Di", (3, 1, 1), (9, 7, 7))),
        (("--side", "Ann", "--side", "Bo", "--result", "2-1"), ("Ann Bo", (1, 2), (2, 1))),
    ],
)
def test_any_part_of_a_game_can_be_changed(games, shell, options, after):
    shell.ok("add-placings", *FOUR[:3], "--points", "9,7,7", "--lowest-wins")
    shell.ok("edit-game", 1, *options)
    assert games() == [(after[0].split(), *after[1:])]


def test_an_edit_that_does_not_fit_every_game_changes_none(games, shell):
    shell.ok("add-game", "Ann", "Bo", "w")
    shell.ok("add-placings", *FOUR, "--points", "4,3,2,1")
    assert "4 sides" in shell.refusal("edit-game", 1, 2, "--result", "l")
    assert "2 sides but 4 places" in shell.refusal("edit-game", 2, 1, "--places", "1,2,3,4")
    assert "disagree" in shell.refusal("edit-game", 2, "--places", "4,3,2,1")


_POINTS = st.integers(-3, 12) | st.sampled_from([0.25, 0.5, 0.75, 2.5, 25_000])


@settings(max_examples=25)
@given(st.permutations(FOUR), st.integers(1, 3), st.tuples(_POINTS, _POINTS), st.booleans())
def test_two_sides_give_the_same_through_either_command(club, shell, names, at, points, lowest):
    def stored(*command):
        shell.ok(*command, "--date", "2025-03-04")
        shell.ok("close")
        (game,), ratings = club.league.games.each(), contents(shell.path)["ratings"]
        shell.ok("undo")
        shell.ok("undo")
        return game._replace(id=0), ratings

    club.set(margin=0.4)
    sides = " + ".join(names[:at]), " + ".join(names[at:])
    score = "{} : {}".format(*points) + " lowest wins" * lowest
    options = ["--points", "{},{}".format(*points)] + ["--lowest-wins"] * lowest
    assert stored("add-game", *sides, score) == stored("add-placings", *sides, *options)
