from datetime import date

import pytest
from pytest import approx

from leaguemgr.league.changes.seasons import save_season
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.placings import placings
from leaguemgr.model.seasons import Season, parse_place_points
from leaguemgr.reports.seasons import season_reports
from tests import games_night
from tests.games_night import record
from tests.reports.showing import shown

SPRING = Season("Spring", date(2025, 3, 1), date(2025, 3, 31), place_points=(10, 6, 4, 3))


def reports(club, season=SPRING):
    return season_reports(club.league, season, 1)


@pytest.mark.parametrize(
    ("given", "places", "earned"),
    [
        ((10, 6, 4, 3), [2, 1, 2, 4, 5], [5, 10, 5, 3, 0]),
        ((10, 6, 4, 3), [1, 1, 1], [20 / 3] * 3),
        ((10, 6, 4), [1, 2, 2, 2, 2], [10, 2.5, 2.5, 2.5, 2.5]),
        ((15, 5, -5), [1, 2, 3, 4], [15, 5, -5, -5]),
        ((10, 6), [2, 1], [0, 1]),
        ((), [1, 1, 3], [0.5, 0.5, 0]),
    ],
)
def test_what_each_side_earns(given, places, earned):
    season, result = SPRING._replace(place_points=given), placings(len(places), places)
    assert [season.points_from(result, side) for side in range(len(places))] == approx(earned)


def test_a_table_of_games_of_every_size_goes_by_who_won(club):
    club.set(margin=0.4)
    games_night.play(club).close()
    table, _, grid = reports(club)
    assert shown(table, "player", "won", "lost", "points")[:4] == [
        ("Bo", "1", "2", "10"),
        ("Ann", "1", "2", "6"),
        ("Cy", "0", "2", "5"),
        ("Di", "0", "2", "3"),
    ]
    # The race is 1500 + 400 · (3 − 1) / 5, the five-a-side 1100 and the singles 1900.
    assert table.rows[1].performance == approx((1660 + 1100 + 1900) / 3)
    assert shown(grid, "player", "1", "2", "3", "4")[1] == ("Ann", "1 of 2", "×", "½", "1")


@pytest.mark.parametrize("win", [1, 0])
def test_a_tie_goes_to_whoever_finished_ahead_of_the_other(club, win):
    record(club, "03-04", ("Cy", "Bo", "Ann"))
    record(club, "03-04", ("Cy", "Di", "Bo"))
    record(club, "03-04", ("Cy", "Ann", "Di"))
    record(club, "03-04", ("Cy", "Di", "Ann", "Bo"), places=[1, 2, 3, 3])
    season = SPRING._replace(win_points=win, draw_points=0)
    assert shown(reports(club, season).table, "rank", "player", "points")[2:] == [
        ("3", "Bo", "13.5"),
        ("4", "Ann", "13.5"),
    ]


def test_a_teams_upset_names_them_all(club):
    games_night.play(club).close()
    record(club, "03-11", games_night.FIVES, "3-0")
    record(club, "03-11", games_night.FIVES, "0-3")
    club.close()
    winners = dict(shown(reports(club).awards, "award", "players"))["Biggest upset"]
    assert winners.replace(" & ", "+") in games_night.FIVES


@pytest.mark.parametrize("text", ["10,6,2.5", " 10, 6, 2.5 ", "10-6-2.5", "10 6 2.5", "10; 6; 2,5"])
def test_ways_to_type_them(text):
    assert parse_place_points(text) == (10, 6, 2.5)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("10,six", "isn't a list of numbers"),
        ("10,,4", "isn't a list of numbers"),
        ("1,2,3", "2nd place would earn 2, more than the 1 for 1st"),
        ("nan", "from -1000 to 1000"),
        ("5000,1", "from -1000 to 1000"),
        ("1," * 200 + "1", "up to 200 places"),
    ],
)
def test_what_is_refused(text, cause):
    with pytest.raises(LeagueError, match=cause):
        parse_place_points(text)


def test_they_are_checked_kept_and_undone(club):
    with pytest.raises(LeagueError, match="more than"):
        club.apply(save_season(SPRING._replace(place_points=(1, 2))))
    club.apply(save_season(SPRING))
    club.apply(save_season(club.league.seasons.find("Spring")._replace(place_points=())))
    club.league.undo()
    assert club.league.seasons.find("Spring").place_points == (10, 6, 4, 3)


def test_the_command_sets_keeps_and_clears_them(club, shell):
    club.race("03-04", "Ann", "Bo", "Cy", places=[1, 1, 3])
    dates = "--from", "2025-03-01", "--to", "2025-03-31"
    assert "10, 5 and 1 by place" in shell.ok("season", "S", *dates, "--places", "10,5,1").stdout
    assert "more than" in shell.refusal("season", "S", "--places", "1,5")
    shell.ok("season", "S", "--min-games", "0")
    assert [row["points"] for row in shell.json("standings", "--season", "S")] == [7.5, 7.5, 1]
    assert "10, 5 and 1 by place" in shell.json("log")[0]["summary"]
    shell.ok("season", "S", "--places", "none")
    assert shell.json("seasons")[0]["place_points"] == []
