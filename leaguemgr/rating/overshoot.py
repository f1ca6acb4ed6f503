"""The second limit: a change can't pass the most likely change by much."""

from typing import NamedTuple, Self

import numpy as np

from leaguemgr.rating.expectation import Terms, logistic
from leaguemgr.rating.roots import illinois
from leaguemgr.rating.rules import EngineRules
from leaguemgr.rating.values import SCALE, Floats, Ints, constant

MAX_OVERSHOOT = 50 / SCALE

# E(1 − E) grows by at most e^u over a change u. So a change can overshoot by m only if it is
# past m + u, where e^u − 1 − u = m. For 50 points that is 167, and smaller ones need no test.
ALWAYS_SAFE = constant(160 / SCALE)


class Slope(NamedTuple):
    """For some players, the slope of the log-posterior at a change u. It is 0 at the likeliest."""

    owner: Ints
    lead: Floats
    impact: Floats
    score: Floats
    weighted_impact: Floats  # k·c
    prior_variance: Floats

    @classmethod
    def of(cls, owner: Ints, terms: Terms, weight: Floats | None, prior_variance: Floats) -> Self:
        """`owner` gives each seat's player as a position in `prior_variance`, or -1."""
        (theirs,) = (owner >= 0).nonzero()
        lead, impact, score = (v.take(theirs) for v in (terms.lead, terms.impact, terms.score))
        weighted = impact if weight is None else (terms.impact * weight).take(theirs)
        return cls(owner[theirs], lead, impact, score, weighted, prior_variance)

    def at(self, u: Floats) -> Floats:
        expected = logistic(self.lead + self.impact * u[self.owner])
        evidence = np.bincount(self.owner, self.weighted_impact * (self.score - expected), len(u))
        return evidence - u / self.prior_variance


def limit_overshoot(change: Floats, slope: Slope, rules: EngineRules) -> Floats:
    allowance = np.copysign(MAX_OVERSHOOT, change)
    nearest_allowed = change - allowance
    overshot = slope.at(nearest_allowed) * change < 0
    if not overshot.any():
        return change
    # An empty bracket leaves the others out of the search.
    start = np.where(overshot, 0.0, nearest_allowed)
    likeliest = illinois(slope.at, start, nearest_allowed, rules.epsilon, rules.max_iterations)
    return np.where(overshot, likeliest + allowance, change)
