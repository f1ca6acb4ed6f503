"""Reopening a night, or one of its games."""

import pytest

from leaguemgr.league.changes import competitions, draws, fixtures, games
from leaguemgr.model.errors import LeagueError
from tests.evening import Evening

TAKE_OFF = pytest.mark.parametrize(
    "take_off", [lambda _: games.delete_games([1]), lambda game: fixtures.detach_result(game.id)]
)


def test_a_night_is_not_reopened_while_another_is_going(club):
    earlier = Evening(club, 4)
    earlier.finish()
    later = Evening(club, 4)
    with pytest.raises(LeagueError, match="still going"):
        club.apply(competitions.set_finished(earlier.id, False))
    later.finish()
    club.apply(competitions.set_finished(earlier.id, False))
    assert [each.id for each in club.league.competitions.unfinished()] == [earlier.id]


@TAKE_OFF
def test_a_game_whose_player_has_left_is_dropped_and_frees_the_other(club, take_off):
    evening = Evening(club, 3, courts=1)
    (game,) = evening.play_round()
    leaver, other = game.players
    evening.leave(leaver)
    assert "is dropped" in club.apply(take_off(game)).summary
    assert not evening.night.games
    assert other in evening.pair()[0].players
    club.league.undo()
    club.league.undo()
    assert list(evening.state.played) == [game.id]


@TAKE_OFF
def test_a_game_whose_player_is_playing_waits_its_turn(club, take_off):
    evening = Evening(club, 3, courts=2)
    (first,) = evening.play_round()
    (second,) = evening.pair()
    club.apply(take_off(first))
    assert [each.id for each in evening.night.on_court] == [second.id]
    evening.record(second)
    assert [each.id for each in evening.night.on_court or evening.pair()] == [first.id]


def test_the_draw_command_calls_a_game_that_is_waiting(club):
    evening = Evening(club, 2, courts=1)
    (game,) = evening.play_round()
    club.apply(games.delete_games([1]))
    club.apply(draws.planned_draw(club.league, evening.id))
    assert evening.courts() == {1: set(game.players)}
