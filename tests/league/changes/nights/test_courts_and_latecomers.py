from collections import Counter
from datetime import date
from random import Random

import pytest

from leaguemgr.league.changes import competitions, duplicates, fixtures, games, players
from leaguemgr.league.changes.nights import attendance, playing
from leaguemgr.league.nights import pairings
from leaguemgr.league.nights.tonight import last_time, regulars_first
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.players import Start
from leaguemgr.model.results import DRAW, WIN
from tests.evening import Evening, members


def test_a_strong_player_who_missed_two_nights_is_paired_by_rating(club):
    for name, rating in (("Ann", 2000), ("Bo", 1950), ("Cy", 1300), ("Di", 1250)):
        club.apply(players.set_start(club.id(name), Start(rating, 300 if name == "Ann" else 50)))
    club.play("04-08", "Ann", "Bo", "d")
    club.play("04-15", "Bo", "Cy")
    club.play("04-22", "Bo", "Di")
    club.close()
    night = pairings.suggested(club.league, 1, club.side("Di+Ann+Cy+Bo"), "social", {})
    assert set(night.sides_of(night.facts.fixtures[0])) == {club.side("Ann"), club.side("Bo")}


def test_a_newcomer_isnt_given_the_bye_until_they_have_had_as_many_as_the_regulars(club):
    everybody, byes = members(club, 5), []
    for day in range(1, 15):
        evening = Evening(club, everybody[: 3 if day < 10 else 5], day=date(2025, 4, day))
        evening.pair()
        byes += evening.night.waiting
        evening.finish()
    assert sorted(byes[9:]) == everybody


def test_twenty_two_on_four_courts(club):
    evening = Evening(club, 22, courts="Centre, North, 3, 4", doubles="yes")
    first, *others = evening.pair()
    waiting = evening.night.waiting
    assert (list(evening.courts()), len(waiting)) == ([1, 2, 3, 4], 6)
    assert evening.night.rules.courts.name(2) == "North"
    with pytest.raises(LeagueError, match="nowhere free"):
        evening.pair()
    evening.record(first)
    filled, *unchanged = evening.pair()
    assert [game.fixture for game in unchanged] == [game.fixture for game in others]
    assert set(filled.players) < set(waiting)
    assert (filled.fixture.round, filled.fixture.court) == (1, 1)


@pytest.mark.parametrize("text", ["0", "-2", "501", "9" * 5000, ",", "A,a", "x" * 41])
def test_courts_that_cant_be_are_refused(club, text):
    with pytest.raises(LeagueError, match="courts"):
        Evening(club, 4, courts=text)


def test_an_unfinished_board_keeps_its_number_to_itself(club):
    evening = Evening(club, 8)
    *finished, slow = evening.pair()
    evening.record(*finished)
    evening.arrive(*members(club, 10))
    assert [(g.fixture.court, g.fixture.round) for g in evening.pair()] == [
        (1, 2),
        (2, 2),
        (3, 2),
        (4, 1),
        (5, 2),
    ]
    assert evening.courts()[4] == set(slow.players)


def test_a_latecomer_plays_the_bye_and_breaks_up_nothing(club):
    evening = Evening(club, 25)
    before, (bye,) = [game.fixture for game in evening.pair()], evening.night.waiting
    club.apply(attendance.check_in_guest("Hal"))
    *same, new = evening.pair()
    assert [game.fixture for game in same] == before
    assert (set(new.players), new.fixture.round) == ({bye, club.id("Hal")}, 1)
    assert len(evening.state.facts.fixtures) == 13


def test_a_latecomer_goes_on_next_and_then_takes_their_turn(club):
    evening = Evening(club, 4, courts=1)
    for _ in range(6):
        evening.play_round()
    evening.arrive(*members(club, 5))
    on = [5 in evening.play_round()[0].players for _ in range(5)]
    assert (on[0], sum(on)) == (True, 2)


def test_resting_is_for_one_round(club):
    evening = Evening(club, 4, courts=1)
    club.apply(attendance.set_resting(1, True))
    assert (evening.night.resting, sorted(evening.night.waiting)) == ({1}, [2, 3, 4])
    assert [1 in evening.play_round()[0].players for _ in range(2)] == [False, True]


def test_a_rest_lasts_while_its_round_is_on(club):
    evening = Evening(club, 8, courts=2)
    club.apply(attendance.set_resting(1, True))
    first, _ = evening.pair()
    evening.record(first)
    assert 1 not in evening.pair()[0].players
    assert evening.night.resting == {1}
    club.apply(attendance.set_resting(1, False))
    assert 1 in evening.night.waiting


@pytest.mark.parametrize("seed", range(3))
def test_whoever_is_waiting_goes_on_before_those_who_have_just_finished(club, seed):
    random, evening = Random(seed), Evening(club, 21, courts=4, doubles="yes")
    evening.pair()
    for _ in range(20):
        waiting, ended = evening.night.waiting, random.choice(evening.night.on_court)
        played = Counter(player for game in evening.night.games for player in game.players)
        evening.record(ended)
        (new,) = (game for game in evening.pair() if game.fixture.court == ended.fixture.court)
        left = [played[player] for player in waiting if player not in new.players]
        assert all(played[p] < min(left) for p in ended.players if p in new.players)


def test_drawing_again_keeps_fixed_and_finished_games(club):
    evening = Evening(club, 7)
    finished, fixed, _ = evening.pair()
    evening.record(finished)
    club.apply(playing.set_fixed(fixed.id, True))
    club.apply(attendance.check_in_guest("Hal"))
    club.apply(playing.draw_again())
    after = evening.night.games
    assert {finished.id, fixed.id} < {game.id for game in after}
    assert {game.fixture.round for game in after} == {1}
    assert sorted(player for game in after for player in game.players) == list(range(1, 9))


def test_somebody_who_leaves_frees_their_opponent(club):
    evening = Evening(club, 4)
    leaver, left_alone = evening.pair()[0].players
    assert "dropped 1 unplayed game" in evening.leave(leaver).summary
    club.apply(attendance.check_in_guest("Ed"))
    assert set(evening.pair()[0].players) == {left_alone, club.id("Ed")}


def test_swapping_with_the_bye(club):
    evening = Evening(club, 5)
    (one, other), (bye,) = evening.pair()[0].players, evening.night.waiting
    club.apply(playing.swap(evening.id, (one,), (bye,)))
    assert (evening.night.on_court[0].players, evening.night.waiting) == ((bye, other), [one])


def test_somebody_who_has_finished_cant_be_swapped_into_the_same_round(club):
    evening = Evening(club, 4)
    finished, on = evening.pair()
    evening.record(finished)
    with pytest.raises(LeagueError, match="has had a game in that round"):
        club.apply(playing.swap(evening.id, on.sides[0], finished.sides[0]))


def test_moving_a_game_to_a_court_in_use_exchanges_them(club):
    evening = Evening(club, 4, courts=2)
    one, other = evening.pair()
    club.apply(playing.move_to_court(one.id, 2))
    assert evening.courts() == {1: set(other.players), 2: set(one.players)}


def test_a_result_is_an_ordinary_game_and_deleting_it_takes_no_court(club):
    evening = Evening(club, 8, courts=1, doubles="yes")
    (first,) = evening.pair()
    club.apply(fixtures.record_result(first.id, WIN))
    club.apply(fixtures.record_result(first.id, DRAW))
    (game,) = club.league.games.each()
    assert (game.sides, game.list_id, game.result) == (first.sides, 2, DRAW)
    (second,) = evening.pair()
    club.apply(games.delete_games([game.id]))
    night = evening.night
    assert ([g.id for g in night.on_court], [g.id for g in night.to_come]) == (
        [second.id],
        [first.id],
    )


def test_a_finished_night_can_be_read_corrected_and_reopened(club):
    evening = Evening(club, 4)
    played, _ = evening.pair()
    evening.record(played)
    assert "1 result, leaving 1 game unplayed" in evening.finish().summary
    club.apply(fixtures.record_result(played.id, DRAW))
    assert [row.drawn for row in evening.state.rules.table(evening.state.facts)] == [1, 1, 0, 0]
    club.apply(competitions.set_finished(evening.id, False))
    assert len(evening.pair()) == 2


def test_merging_two_who_are_both_playing_leaves_one_game(club):
    evening = Evening(club, 4)
    one, other = evening.pair()
    club.apply(duplicates.merge_players(one.players[0], other.players[0]))
    assert (evening.courts(), len(evening.night.here)) == ({2: set(other.players)}, 3)


def test_a_guest_who_never_played_can_be_deleted(club):
    evening = Evening(club, 4)
    guest, opponent = evening.pair()[0].players
    club.apply(players.delete_player(guest))
    assert evening.night.waiting == [opponent]


def test_regulars_come_first_and_the_retired_not_at_all(club):
    club.play("04-15", "Di", "Cy")
    club.play("04-22", "Di", "Bo")
    club.apply(players.set_retired(club.id("Cy"), True))
    assert [player.name for player in regulars_first(club.league)] == ["Di", "Bo", "Ann"]


def test_last_time_is_the_last_night_or_else_the_last_games(club):
    club.play("04-15", "Ann", "Cy")
    club.play("04-22", "Di", "Bo")
    assert last_time(club.league) == list(club.side("Di+Bo"))
    evening = Evening(club, 3)
    evening.play_round()
    evening.finish()
    Evening(club, [4])
    assert sorted(last_time(club.league)) == [1, 2, 3]


def test_somebody_who_has_lost_stands_above_those_who_have_yet_to_play(club):
    evening = Evening(club, 4, courts=1)
    evening.play_round()
    assert [(row.rank, row.played) for row in evening.state.table] == [
        (1, 1),
        (2, 1),
        (3, 0),
        (3, 0),
    ]
