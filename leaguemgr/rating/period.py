"""One rating period: the paper's steps 5 to 8, and the two limits."""

from typing import NamedTuple

import numpy as np

from leaguemgr.rating.games import Games, Terms, logistic, weigh
from leaguemgr.rating.roots import illinois
from leaguemgr.rating.rules import Rules
from leaguemgr.rating.values import SCALE, Floats, Ints, Ratings
from leaguemgr.rating.volatility import new_drift

MAX_OVERSHOOT = 50 / SCALE
"""How far a change may pass the most likely one."""

# E(1 − E) grows by at most e^u over a change u. So a change can overshoot by m only if it is
# past m + u, where e^u − 1 − u = m. For 50 points that is 167, and smaller ones need no test.
_ALWAYS_SAFE = 160 / SCALE


class Update(NamedTuple):
    """A period's outcome with its working. Past `terms`, one entry for each who played."""

    terms: Terms
    players: Ints
    information: Floats  # I, the paper's 1/v
    surprise: Floats  # D, the paper's Δ/v
    prior_variance: Floats  # φ*²
    new_variance: Floats  # φ′², before the cap on RD
    change: Floats  # d, after the limit on overshoot
    after: Ratings


def update(
    games: Games, rating: Floats, variance: Floats, volatility: Floats, rules: Rules
) -> Update:
    """Rate simultaneous games. The arrays give every player's values from before them."""
    terms = weigh(games, rating, variance)
    seats, count = games.seats.ravel(), len(rating)
    played = np.zeros(count, dtype=np.bool_)
    played[seats] = True
    (players,) = played.nonzero()
    rules = rules.of(players)

    def total(by_seat: Floats) -> Floats:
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
    new_variance = prior_variance / (prior_variance * information + 1.0)
    change = new_variance * surprise
    if rules.limits:
        (large,) = (np.abs(change) > _ALWAYS_SAFE).nonzero()
        if large.size:
            slope = _Slope.of(players[large], prior_variance[large], seats, terms, count)
            change[large] = _limit_overshoot(change[large], slope, rules)

    rd = np.minimum(np.sqrt(new_variance) * SCALE, rules.max_rd)
    after = Ratings(rating[players] + change * SCALE, rd, np.sqrt(drift))
    return Update(
        terms, players, information, surprise, prior_variance, new_variance, change, after
    )


class _Slope(NamedTuple):
    """For some players, the slope of the log-posterior at a change u. It is 0 at the likeliest."""

    owner: Ints
    lead: Floats
    impact: Floats
    score: Floats
    prior_variance: Floats

    @classmethod
    def of(
        cls, players: Ints, prior_variance: Floats, seats: Ints, terms: Terms, count: int
    ) -> "_Slope":
        position = np.full(count, -1)
        position[players] = np.arange(len(players))
        owner = position[seats]
        (theirs,) = (owner >= 0).nonzero()
        lead, impact, score = (v.take(theirs) for v in (terms.lead, terms.impact, terms.score))
        return cls(owner[theirs], lead, impact, score, prior_variance)

    def at(self, u: Floats) -> Floats:
        expected = logistic(self.lead + self.impact * u[self.owner])
        evidence = np.bincount(self.owner, self.impact * (self.score - expected), len(u))
        return evidence - u / self.prior_variance


def _limit_overshoot(change: Floats, slope: _Slope, rules: Rules) -> Floats:
    allowance = np.copysign(MAX_OVERSHOOT, change)
    nearest_allowed = change - allowance
    overshot = slope.at(nearest_allowed) * change < 0
    if not overshot.any():
        return change
    # An empty bracket leaves the others out of the search.
    start = np.where(overshot, 0.0, nearest_allowed)
    likeliest = illinois(slope.at, start, nearest_allowed, rules.epsilon, rules.max_iterations)
    return np.where(overshot, likeliest + allowance, change)


def idle_variance(variance: Floats, drift: Floats, periods: Floats, ceiling: Floats) -> Floats:
    """φ² after some periods without a game: the paper's step 6, in closed form."""
    grown = drift * periods
    grown += variance
    return np.minimum(grown, ceiling, out=grown)


def variance_of(rd: Floats) -> Floats:
    """φ² from RD."""
    phi = rd * (1 / SCALE)
    return phi * phi
