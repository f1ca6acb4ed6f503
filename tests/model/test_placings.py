import pytest

from leaguemgr.model.errors import LeagueError
from leaguemgr.model.games import result_in_words
from leaguemgr.model.notation import flipped, parse_result
from leaguemgr.model.placings import placings
from leaguemgr.model.results import DRAW, LOSS, WIN

NAMES = ["Ann", "Bo", "Cy", "Di"]


@pytest.mark.parametrize(
    ("given", "places", "outcomes", "words"),
    [
        ({}, (1, 2, 3, 4), [1, 0, 0, 0], "1st Ann, 2nd Bo, 3rd Cy, 4th Di"),
        ({"places": [3, 2, 2, 1]}, (4, 2, 2, 1), [0, 0, 0, 1], "1st Di, 2nd= Bo, 2nd= Cy, 4th Ann"),
        ({"places": [2, 1, 2, 2]}, (2, 1, 2, 2), [0, 1, 0, 0], "Bo beat Ann, Cy and Di"),
        ({"places": [1, 1, 1, 1]}, (1, 1, 1, 1), [0.5] * 4, "Ann, Bo, Cy and Di drew"),
        (
            {"points": [7, 10, 10, -2.5]},
            (3, 1, 1, 4),
            [0, 0.5, 0.5, 0],
            "1st= Bo (10), 1st= Cy (10), 3rd Ann (7), 4th Di (-2.5)",
        ),
        (
            {"points": [72, 70, 72, 80], "places": [3, 1, 2, 4], "lowest_wins": True},
            (3, 1, 2, 4),
            [0, 1, 0, 0],
            "1st Bo (70), 2nd Cy (72), 3rd Ann (72), 4th Di (80)",
        ),
    ],
)
def test_places_records_and_words(given, places, outcomes, words):
    result = placings(4, **given)
    assert (result.places, [result.outcome(side) for side in range(4)]) == (places, outcomes)
    assert result_in_words(NAMES, result) == words


def test_those_who_share_last_place_are_not_compared():
    result = placings(4, [2, 1, 3, 3])
    assert [result.between(2, other) for other in (0, 1, 3)] == [0, 0, None]
    assert placings(3, [1, 1, 1]).between(1, 2) == 0.5


def test_two_sides_by_place_are_an_ordinary_result():
    assert [placings(2, places) for places in (None, [4, 4], [2, 1])] == [WIN, DRAW, LOSS]


@pytest.mark.parametrize(
    ("points", "lowest_wins", "text", "score"),
    [
        ((11, 9), False, "11-9", 1),
        ((0, 1), False, "0-1", 0),
        ((-3, 5), False, "-3 : 5", 0),
        ((32000, 18000), False, "32000 : 18000", 1),
        ((70, 75), True, "70-75 (lowest wins)", 1),
        ((2, -4), True, "2 : -4 (lowest wins)", 0),
    ],
)
def test_two_sides_points_can_be_typed_and_turned_round(points, lowest_wins, text, score):
    result = placings(2, points=points, lowest_wins=lowest_wins)
    assert (result.text, result.score) == (text, score)
    assert parse_result(text) == result
    assert flipped(result) == placings(2, points=points[::-1], lowest_wins=lowest_wins)


@pytest.mark.parametrize(
    ("sides", "given", "cause"),
    [
        (1, {}, "at least two sides"),
        (201, {}, "up to 200 sides"),
        (3, {"places": [1, 2]}, "3 sides but 2 places"),
        (3, {"points": [1, 2, 3, 4]}, "3 sides but 4 points"),
        (3, {"places": [0, 1, 2]}, "count from 1"),
        (3, {"points": [1, float("nan"), 2]}, "must be numbers"),
        (3, {"lowest_wins": True}, "Give the points"),
        (3, {"places": [1, 2, 3], "points": [10, 5, 7]}, "7 is placed 3rd and 5 is placed 2nd"),
        (3, {"places": [1, 2, 2], "points": [10, 7, 5]}, "disagree"),
        (3, {"places": [1, 3, 2], "points": [9, 9, 5]}, "9 is placed 3rd and 5 is placed 2nd"),
    ],
)
def test_what_makes_no_sense_is_refused(sides, given, cause):
    with pytest.raises(LeagueError, match=cause):
        placings(sides, **given)
