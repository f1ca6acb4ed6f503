from collections import Counter
from itertools import combinations

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from leaguemgr.competition import round_robin, social
from leaguemgr.competition.entrants import Entrants


@st.composite
def entrants(draw, least=2, most=8):
    random = np.random.default_rng(draw(st.integers(0, 10**6)))
    count = draw(st.integers(least, most))
    made = Entrants.fresh(random.normal(1500, 250, count), random.uniform(40, 350, count))
    for each in (made.byes_tonight, made.byes_earlier, made.games_tonight):
        each[:] = random.integers(0, 3, count)
    made.lean[:] = random.integers(-2, 3, count)
    for between in made[6:]:
        met = np.triu(random.random((count, count)) < random.random(), 1)
        between[:] = met + met.T
    return made


def every_round(players):
    """Each way to pair them off, as (pairs, byes)."""
    if len(players) % 2:
        for bye in players:
            yield from (
                (pairs, [bye]) for pairs, _ in every_round([p for p in players if p != bye])
            )
    elif not players:
        yield [], []
    else:
        for other in players[1:]:
            rest = [p for p in players[1:] if p != other]
            yield from (([(players[0], other), *pairs], []) for pairs, _ in every_round(rest))


def split(boards):
    return [b.first + b.second for b in boards if b.second], [
        b.first[0] for b in boards if not b.second
    ]


@given(entrants(4, 30), st.booleans())
def test_everybody_is_placed_exactly_once(present, doubles):
    games, byes = split(social.pair_doubles(present) if doubles else social.pair_singles(present))
    count, size = len(present.rating), 4 if doubles else 2
    assert sorted([p for game in games for p in game] + byes) == list(range(count))
    assert ({len(game) for game in games}, len(byes)) == ({size}, count % size)


@settings(max_examples=200)
@given(entrants())
def test_the_pairing_is_as_good_as_brute_force_finds(present):
    costs = social.singles_costs(present)

    def badness(pairs, byes):
        rematches = sum(present.met_tonight[pair] for pair in pairs)
        bye = [
            (present.byes_tonight[p], present.byes_earlier[p], -present.games_tonight[p])
            for p in byes
        ]
        return rematches, bye, *(sum(cost[pair] for pair in pairs) for cost in costs[1:])

    best = min(badness(*each) for each in every_round(list(range(len(present.rating)))))
    assert badness(*split(social.pair_singles(present))) == best


@given(st.integers(3, 9), st.integers(0, 1000))
def test_through_a_night_no_rematch_or_second_bye_comes_while_it_can_be_avoided(count, seed):
    present = Entrants.fresh(
        np.random.default_rng(seed).normal(1500, 250, count), np.full(count, 60.0)
    )
    for _ in range(count):
        fresh = [
            byes
            for pairs, byes in every_round(list(range(count)))
            if not any(present.met_tonight[p] for p in pairs)
        ]
        pairs, byes = split(social.pair_singles(present))
        if fresh:
            assert not any(present.met_tonight[pair] for pair in pairs)
            assert present.byes_tonight[byes].sum() == min(
                present.byes_tonight[each].sum() for each in fresh
            )
        present.byes_tonight[byes] += 1
        for a, b in pairs:
            present.met_tonight[[a, b], [b, a]] += 1


def four(*ratings, rd=60.0):
    return Entrants.fresh(np.array(ratings, dtype=float), np.full(4, rd))


def met(boards):
    return {frozenset(board.first + board.second) for board in boards}


def test_recent_games_are_avoided_among_the_close_and_the_uncertain_but_closeness_comes_first():
    neighbours = {frozenset((0, 1)), frozenset((2, 3))}
    for present, repeats in (
        (four(1500, 1510, 1520, 1530), False),
        (four(1500, 1510, 1700, 1710), True),
        (four(1500, 1510, 1700, 1710, rd=350.0), False),
    ):
        assert met(social.pair_singles(present)) == neighbours
        present.met_lately[[0, 1], [1, 0]] = 1
        assert (met(social.pair_singles(present)) == neighbours) == repeats


def test_those_who_were_first_are_now_second():
    present = four(1500, 1510, 1520, 1530)
    present.lean[:] = [1, 1, -1, -1]
    assert {board.first for board in social.pair_singles(present)} == {(2,), (3,)}


def test_doubles_are_even_and_partners_rotate():
    present, teams = four(1900, 1600, 1500, 1200), []
    for _ in range(3):
        (board,) = social.pair_doubles(present)
        teams.append(set(board))
        for a, b in board:
            present.partnered_tonight[[a, b], [b, a]] += 1
    assert teams[0] == {(0, 3), (1, 2)}
    assert set.union(*teams) == set(combinations(range(4), 2))


@pytest.mark.parametrize("size", range(2, 13))
def test_a_group_plays_every_pair_once_with_sides_shared_out(size):
    order = round_robin.order_of_play(range(size))
    games = [game for turn in order for game in turn]
    assert sorted(tuple(sorted(game)) for game in games) == list(combinations(range(size), 2))
    assert all(len({p for game in turn for p in game}) == size // 2 * 2 for turn in order)
    firsts = Counter(first for first, _ in games)
    assert {firsts[player] for player in range(size)} <= {(size - 1) // 2, size // 2}


def test_groups_go_by_rating_and_leave_nobody_alone():
    assert round_robin.split_by_rating(np.arange(7.0), 4) == [[6, 5, 4, 3], [2, 1, 0]]
    assert round_robin.split_by_rating(np.arange(5.0), 2) == [[4, 3, 2], [1, 0]]
