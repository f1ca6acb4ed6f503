"""Boards that format 1's merges and corrections could leave behind.

In the night that is going, board 9 is Di v Bo with game 22, 10 is Ann v Борис and 11 is Cy v Ed.
"""

import shutil
from pathlib import Path

import pytest

from leaguemgr.league import League
from leaguemgr.league.changes import fixtures
from leaguemgr.league.nights.tonight import tonight
from leaguemgr.model.results import WIN
from tests.club import tamper


@pytest.fixture
def upgraded_after(tmp_path):
    path = tmp_path / "old.league"

    def upgrade(statement):
        shutil.copy(Path(__file__).parent / "formats" / "1-rich.league", path)
        tamper(path, statement)
        return League.open(path)

    return upgrade


def ids(games):
    return [each.id for each in games]


@pytest.mark.parametrize("seat", ["second", "first_partner"])
def test_a_board_with_somebody_on_it_twice_is_dropped(upgraded_after, seat):
    with upgraded_after(f"UPDATE boards SET {seat} = first WHERE id = 11") as league:
        night = tonight(league)
        assert ids(night.games) == [9, 10]
        assert league.player_named("Cy").id in night.waiting


def test_somebody_on_two_boards_plays_them_in_turn(upgraded_after):
    with upgraded_after("UPDATE boards SET second = 4 WHERE id = 11") as league:
        assert (ids(tonight(league).on_court), ids(tonight(league).to_come)) == ([10], [11])
        league.apply(fixtures.record_result(10, WIN))
        assert ids(tonight(league).on_court) == [11]


def test_a_game_corrected_to_other_players_no_longer_counts_for_its_board(upgraded_after):
    with upgraded_after("UPDATE games SET first = 1 WHERE id = 22") as league:
        assert not any(row.played for row in tonight(league).state.table)
        assert league.game(22).sides == ((1,), (5,))


def test_a_game_turned_round_still_counts(upgraded_after):
    with upgraded_after("UPDATE games SET first = second, second = first WHERE id = 22") as league:
        assert tonight(league).state.played[9].game == 22


def test_a_finished_night_has_no_game_on_a_court(upgraded_after):
    with upgraded_after("UPDATE boards SET game = NULL WHERE id = 1") as league:
        assert league.competition(1).fixture(1).court == 0
