from collections import Counter
from datetime import timedelta
from itertools import combinations

import pytest

from leaguemgr.league.changes import competitions, duplicates, entrants, players
from leaguemgr.league.changes.nights import attendance, playing
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.players import Start
from leaguemgr.reports.nights.summary import summary_text
from tests.evening import Evening, members


def by_strength(club, count):
    """Player 1 is the strongest."""
    for player in members(club, count):
        club.apply(players.set_start(player, Start(2000 - 20 * player, 60)))
    return list(range(1, count + 1))


def groups(evening):
    found = {}
    for game in evening.night.games:
        found.setdefault(game.fixture.group, set()).update(game.players)
    return found


def table(evening, *keys):
    state = evening.state
    rows = state.rules.table(state.facts)
    return [(*state.players[row.entrant], *(getattr(row, key) for key in keys)) for row in rows]


def test_groups_keep_the_courts_full_by_themselves(club):
    evening = Evening(club, by_strength(club, 12), "groups", courts=3)
    evening.pair()
    assert groups(evening) == {1: {1, 2, 3, 4}, 2: {5, 6, 7, 8}, 3: {9, 10, 11, 12}}
    assert [len(evening.play_round()) for _ in range(6)] == [3] * 6
    met = Counter(frozenset(game.players) for game in evening.night.games)
    assert (len(met), set(met.values()), evening.night.to_come) == (18, {1}, [])


def test_one_latecomer_joins_the_nearest_group_and_three_make_their_own(club):
    by_strength(club, 12)
    evening = Evening(club, [1, 2, 3, 4, 6, 7, 8, 9], "groups", courts=2)
    evening.play_round()
    on = evening.courts()
    evening.arrive(10)
    evening.pair()
    evening.arrive(5, 11, 12)
    evening.pair()
    assert evening.courts() == on
    assert groups(evening) == {1: {1, 2, 3, 4}, 2: {6, 7, 8, 9, 10}, 3: {5, 11, 12}}
    assert sorted(sorted(game.players) for game in evening.night.games) == sorted(
        list(pair) for group in groups(evening).values() for pair in combinations(sorted(group), 2)
    )


def test_groups_of_fixed_pairs_leave_out_whoever_has_no_partner(club):
    evening = Evening(club, by_strength(club, 9), "groups", doubles="yes")
    club.apply(attendance.make_pairs([(1, 2)]))
    club.apply(attendance.make_even_pairs())
    evening.pair()
    assert {side for game in evening.night.games for side in game.sides} == {
        (1, 2),
        (3, 9),
        (4, 8),
        (5, 7),
    }
    assert (len(evening.night.games), evening.night.waiting, evening.state.list_id) == (6, [6], 2)
    evening.leave(9)
    assert (len(evening.night.games), sorted(evening.night.waiting)) == (3, [3, 6])


def test_a_mexicano_starts_by_rating_and_goes_on_by_the_table(club):
    evening = Evening(club, by_strength(club, 8), "mexicano")
    top, bottom = evening.pair()
    assert (top.sides, bottom.sides) == (((1, 4), (2, 3)), ((5, 8), (6, 7)))
    evening.record(top, score="10-14")
    with pytest.raises(LeagueError, match="Round 1 has results missing"):
        evening.pair()
    evening.record(bottom, score="20-4")
    assert table(evening, "rank", "points", "scored", "conceded")[::2] == [
        (5, 1, 20, 20, 4),
        (2, 3, 14, 14, 10),
        (1, 5, 10, 10, 14),
        (6, 7, 4, 4, 20),
    ]
    club.apply(competitions.amend_competition(evening.id, settings={"split": "1+3"}))
    assert [game.sides for game in evening.pair()] == [((5, 2), (8, 3)), ((1, 6), (4, 7))]


def test_rotating_partners_refuse_a_fixed_pair(club):
    evening = Evening(club, [], "americano")
    with pytest.raises(LeagueError, match="Enter each player on their own"):
        club.apply(entrants.enter(evening.id, [(1, 2)]))


def test_an_americano_starts_each_round_when_the_last_ends(club):
    evening = Evening(club, 10, "americano", courts=2, rounds=3)
    one, other = evening.pair()
    evening.record(one)
    assert [game.id for game in evening.night.on_court] == [other.id]
    evening.record(other)
    assert [(g.fixture.round, g.fixture.court) for g in evening.night.on_court] == [(2, 1), (2, 2)]


def test_an_americano_gives_a_leavers_court_to_those_sitting_out(club):
    evening = Evening(club, 10, "americano", courts=2, rounds=3)
    one, other = evening.pair()
    evening.leave(leaver := one.players[0])
    new, same = evening.pair()
    assert (same.fixture, new.fixture.round) == (other.fixture, 1)
    assert [g.fixture.round for g in evening.night.games if leaver not in g.players] == [
        *(1, 1, 2, 2, 3, 3)
    ]


def test_an_americano_lets_somebody_rest_and_takes_more_rounds(club):
    evening = Evening(club, 9, "americano", rounds=3)
    evening.pair()
    rester = evening.night.to_come[0].players[0]
    club.apply(attendance.set_resting(rester, True))
    club.apply(competitions.amend_competition(evening.id, settings={"rounds": "4"}))
    evening.pair()
    assert [g.fixture.round for g in evening.night.to_come if rester in g.players] == [3, 4]
    with pytest.raises(LeagueError, match="Every round has been drawn"):
        evening.pair()


def test_an_americano_can_be_cut_short(club):
    evening = Evening(club, 8, "americano")
    evening.pair()
    club.apply(competitions.amend_competition(evening.id, settings={"rounds": "1"}))
    evening.play_round()
    assert evening.night.on_court == []
    evening.finish()
    assert {each.round for each in evening.state.facts.fixtures} == {1}


def test_drawing_an_americano_again_takes_in_a_latecomer_from_the_start(club):
    evening = Evening(club, 7, "americano", rounds=2)
    evening.pair()
    evening.arrive(*members(club, 8))
    club.apply(playing.draw_again())
    assert (len(evening.night.on_court), len(evening.night.to_come)) == (2, 2)


def test_a_round_sat_out_can_earn_the_players_average(club):
    evening = Evening(club, 5, "mexicano", bye="average")
    evening.record(*evening.pair(), score="16-8")
    evening.record(*evening.pair(), score="12-12")
    one_game = {
        (scored, points)
        for _, played, scored, points in table(evening, "played", "scored", "points")
        if played == 1
    }
    assert len(one_game) == 2
    assert all(points == 2 * scored for scored, points in one_game)


@pytest.mark.parametrize("kind", ["americano", "mexicano"])
def test_those_whose_game_is_dropped_for_a_leaver_earn_a_round_sat_out(club, kind):
    evening = Evening(club, 8, kind, courts=2, bye="average")
    evening.record(*evening.pair(), score="12-12")
    dropped, played = evening.night.on_court or evening.pair()
    evening.leave(dropped.players[0])
    evening.record(played, score="12-12")
    assert [row.points for row in evening.state.table] == [24] * 7 + [12]
    assert "earns the player's average" in summary_text(club.league, evening.night)


def test_a_round_that_begins_before_it_is_planned_again_costs_nobody_who_is_here(club):
    evening = Evening(club, 8, "americano", courts=2, rounds=2, bye="average")
    first_round = evening.pair()
    club.apply(attendance.check_out(1, after_this_game=True))
    evening.record(*first_round, score="12-12")
    evening.record(*evening.night.on_court, score="12-12")
    assert [row.points for row in evening.state.table] == [24] * 7 + [12]


def test_whoever_gives_a_latecomer_their_place_sits_the_round_out(club):
    evening = Evening(club, 4, "mexicano", bye="average")
    evening.pair()
    evening.arrive(*members(club, 5))
    club.apply(playing.swap(evening.id, (1,), (5,)))
    evening.record(*evening.night.on_court, score="12-12")
    evening.record(*evening.pair(), score="12-12")
    assert [row.points for row in evening.state.table] == [24] * 5


@pytest.mark.parametrize("kind", ["americano", "mexicano"])
def test_merged_players_sit_a_round_out_once_and_so_does_a_dropped_game(club, kind):
    evening = Evening(club, 11, kind, courts=2, bye="average")
    dropped, played = evening.pair()
    keep, duplicate, _ = sorted(set(evening.night.here) - {*dropped.players, *played.players})
    club.apply(duplicates.merge_players(duplicate, keep))
    club.apply(duplicates.merge_players(dropped.players[0], keep))
    evening.record(played, score="12-12")
    evening.record(*(evening.night.on_court or evening.pair()), score="12-12")
    assert {row.points for row in evening.state.table if row.played} == {24}
    first_round = [n for f in evening.state.facts.fixtures if f.round == 1 for n in f.entrants]
    assert len(first_round) == len(set(first_round)) == 9


def test_a_night_cant_be_started_ahead_of_its_day(club):
    with pytest.raises(LeagueError, match="Start the night on the day itself"):
        Evening(club, 4, day=club.league.today + timedelta(7))
