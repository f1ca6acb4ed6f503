"""How corrections to large games, and games with only a winner, are put into words."""

import re

import pytest

from leaguemgr.league.changes.games import Amendment, edit_games
from leaguemgr.league.changes.players import set_start
from leaguemgr.model.notation import parse_result
from leaguemgr.model.placings import placings
from leaguemgr.model.players import Start
from leaguemgr.reports.news.corrections import corrections
from leaguemgr.reports.phrases import as_plain, game_phrase
from leaguemgr.reports.players.explanation import explain
from leaguemgr.reports.players.profile import profile
from leaguemgr.reports.standings import standings_report
from tests import games_night
from tests.games_night import SIX, record

POINTS = [7, 10, 7, 5, 4, 2]


@pytest.fixture
def night(club):
    games_night.play(club).close()
    return club


def correct(club, game, sides=None, **changes):
    sides = sides and tuple(map(club.side, sides))
    return club.apply(edit_games([game], Amendment(sides=sides, **changes))).summary


def test_one_players_points_are_all_that_is_told(night):
    change = "Di went from 4th (5) to 2nd (8)."
    told = correct(night, 1, result=placings(6, points=[7, 10, 7, 8, 4, 2]))
    assert told == f"Changed game 1 of 4 Mar 2025: {change}"
    game = "the game that Bo won on 4 Mar 2025"
    assert corrections(night.league) == [f"Corrected: in {game}, {change}"]
    words = explain(night.league, 1, night.id("Di")).words
    assert f"In {game}, {change}" in words
    assert "Zoë" not in words


@pytest.mark.parametrize(
    ("game", "changes", "told"),
    [
        (1, {"sides": (*SIX[:5], "Flo")}, "Zoë was taken out; Flo was added as 6th (2)"),
        (1, {"sides": SIX[1:], "result": placings(5, points=POINTS[1:])}, "Ann was taken out"),
        (
            1,
            {"result": placings(6, [3, 1, 2, 4, 5, 6], POINTS)},
            "Cy went from 2nd= (7) to 2nd (7); Ann went from 2nd= (7) to 3rd (7)",
        ),
        (1, {"unrated": True}, "it is now unrated"),
        (2, {"result": parse_result("4-3")}, "the result for Ann's team went from 2-3 to 4-3"),
        (
            2,
            {"sides": ("Ann+Bo+Cy+Di", "Flo+Gus+Hal+Ivy")},
            "Ed and Zoë were taken out",
        ),
    ],
)
def test_the_log_says_what_changed(night, game, changes, told):
    assert correct(night, game, **changes) == f"Changed game {game} of 4 Mar 2025: {told}."


def test_teams_made_up_afresh_are_given_in_full(night):
    told = correct(night, 2, ("Ann+Bo+Flo", "Cy+Di+Gus"))
    assert told.endswith("to Cy & Di & Gus beat Ann & Bo & Flo 3-2 on 4 Mar 2025.")


def test_a_corrected_rating_is_given_as_one_figure(night):
    for points in (3, 6, 8, 11):
        correct(night, 1, result=placings(6, points=[7, 10, 7, points, 4, 2]))
        for name in SIX:
            words = explain(night.league, 1, night.id(name)).words
            figures = re.findall(r"(?:\d,|this week) from [\d.]+ to (\d+\.\d)", words)
            assert set(figures) == {f"{night.table()[name].rating:.1f}"}


def test_a_game_with_only_a_winner_shows_no_ties(club):
    record(club, "03-04", SIX[:4], places=[2, 1, 2, 2])
    club.close()
    game = club.league.game(1)
    assert as_plain(game_phrase(game, club.league.players.names())) == "Bo beat Ann, Cy and Di"
    assert [game.text_for(club.id(name)) for name in SIX[:2]] == ["Lost (4 sides)", "1st of 4"]
    table = explain(club.league, 1, club.id("Bo")).games
    assert [row.place for row in table.details(table.rows[0]).rows] == ["–"] * 3


def test_a_provisional_rating_is_not_called_settled(club):
    club.set(provisional_rd=30)
    club.apply(set_start(club.id("Cy"), Start(1500, 30)))
    club.play("03-04", "Ann", "Bo")
    for _ in range(30):
        club.play("03-11", "Ann", "Cy", "d")
    club.close()
    assert club.table()["Ann"].provisional
    peak = profile(club.league, 1, club.id("Ann")).facts[-1]
    assert peak.label == "Peak" and "settled" not in peak.detail


def test_standings_with_only_waiting_results_say_to_close(club):
    record(club, "04-29", SIX[:4])
    assert standings_report(club.league, 1).empty_with_advice == (
        "No standings yet. Close the week to make 1 waiting result official."
    )
