import re

import pytest

RATINGS = {"Ann": 1900, "Bo": 1700, "Cy": 1600, "Di": 1400, "Ed": 1300, "Flo": 1100}


@pytest.fixture
def rated(shell):
    for name, rating in RATINGS.items():
        shell.ok("add-player", name, "--rating", rating)
    return shell


def test_teams_have_equal_means_and_chances_that_add_up(rated):
    teams = rated.json("teams", *RATINGS, "--teams", 3)
    assert [team["players"] for team in teams] == [["Ann", "Flo"], ["Bo", "Ed"], ["Cy", "Di"]]
    assert [(t["rating"], t["chance"]) for t in teams] == [(1500, pytest.approx(1 / 3))] * 3
    shown = rated.ok("teams", *RATINGS, "--teams", 3).stdout
    assert re.findall(r"(\d+)%", shown) == ["34", "33", "33"]
    assert rated.json("teams", *RATINGS, "--teams", 3, "--split", 2) != teams


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("Ann Bo --teams 3", "at least 3 players"),
        ("Ann Bo --teams 1", "from 2 to 200"),
        ("Ann Bo ann", "named twice"),
        ("Ann Bo --split 2", "have 1 split"),
    ],
)
def test_teams_that_cannot_be_picked(rated, arguments, cause):
    assert cause in rated.refusal("teams", *arguments.split())
