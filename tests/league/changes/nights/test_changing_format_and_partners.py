"""Nobody leaves a night, and no game goes in the wrong list, because of some other change."""

import pytest

from leaguemgr.league.changes import duplicates, fixtures, players
from leaguemgr.league.changes.competitions import amend_competition
from leaguemgr.league.changes.nights import attendance, playing
from leaguemgr.model.errors import LeagueError
from tests.evening import Evening


def entries(evening):
    state = evening.state
    return sorted(state.sides(state.facts.remaining()))


@pytest.fixture
def in_pairs(club):
    evening = Evening(club, 6, "groups", doubles="yes")
    club.apply(attendance.make_pairs([(1, 2), (3, 4)]))
    return evening


@pytest.mark.parametrize(
    ("was", "kind", "now", "list_id"),
    [("no", "social", {"doubles": "yes"}, 2), ("no", "americano", {}, 2), ("yes", "groups", {}, 1)],
)
def test_the_list_follows_the_format(club, was, kind, now, list_id):
    evening = Evening(club, 4, doubles=was)
    club.apply(amend_competition(evening.id, kind, now))
    evening.play_round()
    assert {game.list_id for game in club.league.games.each()} == {list_id}


def test_a_list_that_was_chosen_stays(club):
    evening = Evening(club, 4)
    club.apply(amend_competition(evening.id, list_name="Blitz"))
    club.apply(amend_competition(evening.id, "americano"))
    assert evening.state.list_id == club.league.list_named("Blitz").id


@pytest.mark.parametrize(("kind", "size"), [("americano", 2), ("social", 1)])
def test_fixed_pairs_end_with_their_format(club, in_pairs, kind, size):
    assert "no longer a pair" in club.apply(amend_competition(in_pairs.id, kind)).summary
    assert {len(side) for game in in_pairs.pair() for side in game.sides} == {size}


def test_fixed_pairs_outlast_a_change_of_courts(club, in_pairs):
    club.apply(amend_competition(in_pairs.id, settings={"courts": "2"}))
    assert entries(in_pairs) == [(1, 2), (3, 4), (5,), (6,)]


@pytest.mark.parametrize(
    ("change", "left"),
    [
        (duplicates.merge_players(1, 2), [(2,), (3, 4), (5,), (6,)]),
        (duplicates.merge_players(1, 3), [(2,), (3, 4), (5,), (6,)]),
        (duplicates.merge_players(1, 5), [(2,), (3, 4), (5,), (6,)]),
        (players.delete_player(1), [(2,), (3, 4), (5,), (6,)]),
        (duplicates.merge_players(5, 1), [(1, 2), (3, 4), (6,)]),
    ],
)
def test_a_partner_stays_when_a_player_is_merged_or_deleted(club, in_pairs, change, left):
    in_pairs.pair()
    club.apply(change)
    assert entries(in_pairs) == left


def test_a_pair_stays_when_one_is_merged_into_somebody_who_has_left(club, in_pairs):
    club.apply(attendance.make_pairs([(5, 6)]))
    in_pairs.record(*(g for g in in_pairs.pair() if 5 in g.players and 1 not in g.players))
    in_pairs.leave(5)
    club.apply(duplicates.merge_players(1, 5))
    assert (5, 2) in entries(in_pairs)


def test_a_pair_is_not_swapped_on_to_a_court_while_its_second_player_is_on_another(club):
    evening = Evening(club, 5, courts=2)
    first, second = evening.pair()
    (waiting,), busy = evening.night.waiting, second.players[0]
    evening.record(second)
    club.apply(attendance.make_pairs([(waiting, busy)]))
    club.apply(fixtures.detach_result(second.id))
    club.apply(playing.move_to_court(second.id, 2))
    with pytest.raises(LeagueError, match=f"^{club.league.player(busy).name} has"):
        club.apply(playing.swap(evening.id, first.sides[0], (waiting,)))
