from collections import Counter
from itertools import chain, combinations, pairwise

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from leaguemgr.competition import round_robin
from leaguemgr.competition.nights import pairing
from leaguemgr.competition.nights.order_of_play import in_rounds
from leaguemgr.competition.nights.pool import Pool


@st.composite
def pools(draw, least=2, most=8):
    random = np.random.default_rng(draw(st.integers(0, 10**6)))
    count = draw(st.integers(least, most))
    made = Pool.fresh(random.normal(1500, 250, count), random.uniform(40, 350, count))
    made.queue[:], made.spared[:] = random.integers(0, 3, (2, count))
    made.lean[:] = random.integers(-2, 3, count)
    for between in (*made.met, *made.partnered):
        met = np.triu(random.random((count, count)) < random.random(), 1)
        between[:] = met + met.T
    return made


def every_round(players, games):
    """Each way to make that many pairs."""
    if not games:
        yield []
    elif len(players) >= 2 * games:
        yield from every_round(players[1:], games)
        for other in players[1:]:
            rest = [p for p in players[1:] if p != other]
            yield from ([(players[0], other), *pairs] for pairs in every_round(rest, games - 1))


@given(pools(4, 60), st.booleans(), st.integers(1, 15))
def test_those_whose_turn_it_is_are_placed_exactly_once(pool, doubles, courts):
    count, size = len(pool.rating), 4 if doubles else 2
    games = min(courts, count // size)
    matches = (pairing.pair_doubles if doubles else pairing.pair_singles)(pool, games)
    playing = [player for first, second in matches for player in first + second]
    assert len(playing) == len(set(playing)) == games * size
    assert sorted(pool.queue[playing]) == sorted(pool.queue)[: games * size]


@settings(max_examples=200)
@given(pools(), st.integers(1, 4))
def test_the_pairing_is_as_good_as_brute_force_finds(pool, courts):
    costs, everybody = pairing.singles_costs(pool), list(range(len(pool.rating)))
    games = min(courts, len(everybody) // 2)

    def badness(pairs):
        out = list(set(everybody).difference(*pairs))
        rematches, *others = (sum(cost[pair] for pair in pairs) for cost in costs)
        return -pool.queue[out].sum(), rematches, pool.spared[out].sum(), *others

    found = [first + second for first, second in pairing.pair_singles(pool, games)]
    assert badness(found) == min(map(badness, every_round(everybody, games)))


def four(*ratings, rd=60.0):
    return Pool.fresh(np.array(ratings, dtype=float), np.full(4, rd))


def met(pool):
    return {frozenset(first + second) for first, second in pairing.pair_singles(pool, 2)}


def test_older_games_are_avoided_among_the_close_and_the_uncertain_and_last_weeks_always():
    neighbours = {frozenset((0, 1)), frozenset((2, 3))}
    for pool, repeats in (
        (four(1500, 1510, 1520, 1530), False),
        (four(1500, 1510, 1700, 1710), True),
        (four(1500, 1510, 1700, 1710, rd=350.0), False),
    ):
        assert met(pool) == neighbours
        pool.met.lately[[0, 1], [1, 0]] = 1
        assert (met(pool) == neighbours) == repeats
        pool.met.last_time[[0, 1], [1, 0]] = 1
        assert met(pool) != neighbours


def test_those_who_were_first_are_now_second():
    pool = four(1500, 1510, 1520, 1530)
    pool.lean[:] = [1, 1, -1, -1]
    assert {first for first, _ in pairing.pair_singles(pool, 2)} == {(2,), (3,)}


def test_doubles_are_even_and_partners_rotate():
    pool, teams = four(1900, 1600, 1500, 1200), []
    for _ in range(3):
        (match,) = pairing.pair_doubles(pool, 1)
        teams.append(set(match))
        for a, b in match:
            pool.partnered.tonight[[a, b], [b, a]] += 1
    assert teams[0] == {(0, 3), (1, 2)}
    assert set.union(*teams) == set(combinations(range(4), 2))


def played_in_order(sizes, courts):
    members = [range(100 * group, 100 * group + size) for group, size in enumerate(sizes)]
    games = {g: [*chain(*round_robin.order_of_play(each))] for g, each in enumerate(members)}
    rounds = [[pair for _, pair in round] for round in in_rounds(games, courts)]
    assert sorted(chain(*rounds)) == sorted(chain(*games.values()))
    assert all(len(set().union(*round)) == 2 * len(round) <= 2 * courts for round in rounds)
    return rounds


@given(st.integers(2, 8), st.integers(1, 4), st.integers(0, 2), st.integers(1, 8))
def test_an_order_of_play_keeps_the_courts_full(size, groups, smaller, courts):
    sizes = [size] * groups + [max(2, size - 1)] * smaller
    games = sum(each * (each - 1) // 2 for each in sizes)
    fewest = max(-(-games // courts), size - 1 + size % 2)
    assert len(played_in_order(sizes, courts)) <= fewest + 1


@pytest.mark.parametrize(("sizes", "courts"), [([4, 4], 2), ([4] * 4, 4), ([5, 5], 2), ([6], 1)])
def test_an_order_of_play_gives_rests_where_there_is_room(sizes, courts):
    rounds = [set().union(*round) for round in played_in_order(sizes, courts)]
    assert not any(one & following for one, following in pairwise(rounds))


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
