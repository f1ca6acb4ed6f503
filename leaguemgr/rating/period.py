"""One rating period: the paper's steps 5 to 8, under the limits."""

from typing import NamedTuple

import numpy as np

from leaguemgr.rating import overshoot
from leaguemgr.rating.comparisons import Comparisons
from leaguemgr.rating.expectation import Terms, terms_of
from leaguemgr.rating.rematches import rematch_factors
from leaguemgr.rating.rules import EngineRules
from leaguemgr.rating.values import ONE, SCALE, Floats, Ints, Ratings, constant
from leaguemgr.rating.volatility import new_drift

_POINTS, _PER_POINT = constant(SCALE), constant(1 / SCALE)


class Update(NamedTuple):
    """A period's outcome with its working. From `players` on, one entry for each who played."""

    terms: Terms
    rematch_factors: Floats | None  # by seat
    players: Ints
    information: Floats  # I, the paper's 1/v
    surprise: Floats  # D, the paper's Δ/v
    prior_variance: Floats  # φ*²
    new_variance: Floats  # φ′², before the cap on RD
    change: Floats  # d, after the limit on overshoot
    after: Ratings


def update(
    comparisons: Comparisons,
    rating: Floats,
    variance: Floats,
    volatility: Floats,
    rules: EngineRules,
) -> Update:
    """Rate simultaneous games. The arrays give every player's values from before them."""
    terms = terms_of(comparisons, rating, variance)
    seats, count = comparisons.seats.ravel(), len(rating)
    appearances = np.bincount(seats, minlength=count)
    (players,) = appearances.astype(np.bool_).nonzero()
    rules = rules.of(players)

    weight = None if comparisons.weight is None else comparisons.by_seat(comparisons.weight)
    factors = None
    if rules.limits and seats.size:
        factors = rematch_factors(comparisons, variance, appearances)
    if factors is not None:
        weight = factors if weight is None else factors * weight

    def total(by_seat: Floats) -> Floats:
        if weight is not None:
            by_seat *= weight
        return np.bincount(seats, by_seat.ravel(), count)[players]  # type: ignore[return-value]

    expected_impact = terms.impact * terms.expected
    information = total(expected_impact * (terms.impact - expected_impact))
    surprise = total(terms.impact * terms.score - expected_impact)

    variance, volatility = variance[players], volatility[players]
    old_drift = volatility * volatility
    drift = new_drift(old_drift, variance, information, surprise, rules)
    if rules.limits:
        np.minimum(drift, np.maximum(old_drift, rules.max_drift), out=drift)

    prior_variance = variance + drift
    new_variance = prior_variance / (prior_variance * information + ONE)
    change = new_variance * surprise
    if rules.limits:
        (large,) = (np.abs(change) > overshoot.ALWAYS_SAFE).nonzero()
        if large.size:
            position = np.full(count, -1)
            position[players[large]] = np.arange(large.size)
            slope = overshoot.Slope.of(position[seats], terms, weight, prior_variance[large])
            change[large] = overshoot.limit_overshoot(change[large], slope, rules)

    rd = np.minimum(np.sqrt(new_variance) * _POINTS, rules.max_rd)
    after = Ratings(rating[players] + change * _POINTS, rd, np.sqrt(drift))
    return Update(
        terms, factors, players, information, surprise, prior_variance, new_variance, change, after
    )


def idle_variance(variance: Floats, drift: Floats, periods: Floats, ceiling: Floats) -> Floats:
    """φ² after some periods without a game: the paper's step 6, in closed form."""
    grown = drift * periods
    grown += variance
    return np.minimum(grown, ceiling, out=grown)


def variance_of(rd: Floats) -> Floats:
    """φ² from RD."""
    phi = rd * _PER_POINT
    return phi * phi
