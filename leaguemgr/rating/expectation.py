"""Steps 3 and 4 of the paper: what each comparison is expected to give."""

import math
from typing import NamedTuple

import numpy as np

from leaguemgr.rating.comparisons import Comparisons
from leaguemgr.rating.values import ONE, SCALE, Floats, constant

G_FACTOR, _PER_POINT = constant(3 / math.pi**2), constant(1 / SCALE)


class Terms(NamedTuple):
    """What each seat's comparison contributes to its player's update. Shaped like the seats."""

    lead: Floats  # g·x
    expected: Floats  # E
    impact: Floats  # c = w·g
    score: Floats  # s


def terms_of(comparisons: Comparisons, rating: Floats, variance: Floats) -> Terms:
    s = comparisons.score
    lead = comparisons.by_seat(leads(comparisons, rating))
    score = comparisons.by_seat(np.concatenate((s, ONE - s)).reshape(2, -1))
    g = attenuation(others_doubt(comparisons, variance))
    lead *= g
    teams = comparisons.teams
    return Terms(lead, logistic(lead), g if teams is None else g * teams.share, score)


def forecast(comparisons: Comparisons, rating: Floats, variance: Floats) -> Floats:
    """The first side's expected score in each, with the doubt about everybody in it."""
    first, second = comparisons.by_side(_own_doubt(comparisons, variance))
    return logistic(attenuation(first + second) * leads(comparisons, rating)[0])


def leads(comparisons: Comparisons, rating: Floats) -> Floats:
    """x: how far each side is ahead of the other, on the internal scale."""
    sides = side_ratings(comparisons, rating)
    if comparisons.advantage is not None:
        sides[0] += comparisons.advantage
    lead = sides[::-1].copy()
    np.subtract(sides, lead, out=lead)
    lead *= _PER_POINT
    return lead


def side_ratings(comparisons: Comparisons, rating: Floats) -> Floats:
    """The mean of each side's players."""
    ratings, teams = rating.take(comparisons.seats), comparisons.teams
    return ratings if teams is None else comparisons.by_side(ratings * teams.share)


def others_doubt(comparisons: Comparisons, variance: Floats) -> Floats:
    """V for each seat: Σ (w·φ)² over everybody else in its comparison."""
    own = _own_doubt(comparisons, variance)
    if comparisons.teams is None:
        return own[::-1].copy()
    sides = comparisons.by_side(own)
    return comparisons.by_seat(sides[::-1]) + (comparisons.by_seat(sides) - own)


def attenuation(doubt: Floats) -> Floats:
    """The paper's g, computed in place."""
    doubt *= G_FACTOR
    doubt += ONE
    return np.divide(ONE, np.sqrt(doubt, out=doubt), out=doubt)


def logistic(x: Floats) -> Floats:
    odds = np.exp(-x)
    odds += ONE
    return np.divide(ONE, odds, out=odds)


def _own_doubt(comparisons: Comparisons, variance: Floats) -> Floats:
    doubts, teams = variance.take(comparisons.seats), comparisons.teams
    return doubts if teams is None else doubts * teams.share**2
