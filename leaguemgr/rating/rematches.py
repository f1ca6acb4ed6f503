"""The third limit: until an opponent's rating has settled, games against them count as fewer.

The paper takes each game for fresh evidence about the opponent, so two uncertain players who meet
several times would each close the whole gap between them, and cross over.
"""

import numpy as np

from leaguemgr.rating.comparisons import Comparisons
from leaguemgr.rating.expectation import G_FACTOR, others_doubt
from leaguemgr.rating.values import Floats, Ints

# V is at most 1.25 times the largest φ² in a comparison: for one of a pair against a lone player.
# So the limit can apply only where someone's φ², times their number of comparisons, is above this.
_ALWAYS_SAFE = 1 / G_FACTOR / 1.25
_ODD_MULTIPLIERS = 0x3F58476D1CE4E5B9, 0x14D049BB133111EB, 0x2545F4914F6CDD1D


def rematch_factors(comparisons: Comparisons, variance: Floats, appearances: Ints) -> Floats | None:
    """For each seat, min(1, most / n). None if that is 1 for all, as it is once ratings settle.

    `appearances` is each player's number of comparisons.
    """
    exposure = appearances * variance
    if exposure[exposure.argmax()] <= _ALWAYS_SAFE:
        return None
    unsettled = ((exposure > _ALWAYS_SAFE) & (appearances > 1)).astype(np.float64)
    first, second = comparisons.by_side(unsettled.take(comparisons.seats))
    (suspect,) = (first + second).nonzero()
    keys = _meeting_keys(comparisons)[suspect]
    in_order = np.sort(keys)
    if not (in_order[1:] == in_order[:-1]).any():
        return None

    meeting, weight = in_order.searchsorted(keys), comparisons.weight
    n = np.ones_like(comparisons.score)
    n[suspect] = np.bincount(meeting, None if weight is None else weight[suspect])[meeting]
    most = np.maximum(1.0, 1.0 / (G_FACTOR * others_doubt(comparisons, variance)))
    factors: Floats = np.minimum(1.0, most / comparisons.by_seat(n))
    return factors


def _meeting_keys(comparisons: Comparisons) -> Ints:
    """Equal for comparisons between the same two sets of players, in either order."""
    sides = comparisons.seats
    if (teams := comparisons.teams) is not None:
        sides = np.zeros((2, len(comparisons.score)), np.intp)
        np.add.at(sides, (teams.side, teams.comparison), _scrambled(comparisons.seats))
    keys: Ints = np.minimum(sides[0], sides[1]) * (2**32 + 1) + np.maximum(sides[0], sides[1])
    return keys


def _scrambled(players: Ints) -> Ints:
    """A 64-bit code for each, so that the sum of a side's codes tells it from any other side."""
    codes = players + 1
    for multiplier in _ODD_MULTIPLIERS:
        codes *= multiplier
        codes ^= codes >> 31
    return codes
