from itertools import combinations, product
from statistics import fmean, pvariance

import numpy as np
import pytest
from pytest import approx

from leaguemgr.competition.teams import chances_of_winning, fairest_splits
from leaguemgr.rating import SCALE, Glicko2, Rating


def ratings(players):
    return np.random.default_rng(players).normal(1500, 200, players)


def teams_of(split):
    return frozenset(frozenset(i for i, t in enumerate(split) if t == team) for team in set(split))


def unfairness(rating, teams):
    return pvariance([fmean(rating[i] for i in team) for team in teams])


def is_even(teams, number):
    return len(teams) == number and max(map(len, teams)) - min(map(len, teams)) <= 1


@pytest.mark.parametrize(("players", "number"), [(2, 2), (5, 2), (10, 2), (7, 3), (8, 3), (6, 4)])
def test_small_groups_get_the_fairest_splits_that_there_are(players, number):
    rating = ratings(players)
    every = {teams_of(split) for split in product(range(number), repeat=players)}
    fairest = sorted(unfairness(rating, each) for each in every if is_even(each, number))[:20]
    found = [teams_of(split) for split in fairest_splits(rating, number)]
    assert len(set(found)) == len(found)
    assert [unfairness(rating, each) for each in found] == approx(fairest)


@pytest.mark.parametrize(("players", "number"), [(23, 2), (60, 2), (60, 12), (59, 7)])
def test_large_groups_get_even_teams_that_no_swap_would_improve(players, number):
    rating = ratings(players)
    found = fairest_splits(rating, number)
    assert len({teams_of(split) for split in found}) == 20
    assert all(is_even(teams_of(split), number) for split in found)
    best = unfairness(rating, teams_of(found[0]))
    assert best < 5**2
    for one, other in combinations(range(0, players, 3), 2):
        swapped = found[0].copy()
        swapped[[one, other]] = swapped[[other, one]]
        assert unfairness(rating, teams_of(swapped)) >= best - 1e-6


def test_two_teams_chances_are_the_forecast_and_any_number_add_up():
    rating, rd = np.array([1700.0, 1500, 1450, 1400, 1300]), np.array([60.0, 350, 90, 200, 120])
    each, variance = list(map(Rating, rating, rd)), (rd / SCALE) ** 2
    forecast = Glicko2().forecast(each[:2], each[2:])
    two = chances_of_winning(rating, variance, np.array([0, 0, 1, 1, 1]))
    assert two == approx([forecast, 1 - forecast])
    three = chances_of_winning(rating, variance, np.array([0, 0, 1, 1, 2]))
    assert three.sum() == approx(1) and three[0] > three[1] > three[2]
