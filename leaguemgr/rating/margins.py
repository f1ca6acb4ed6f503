"""Rating a win by its margin, as a partial score."""

import numpy as np
from numpy.typing import ArrayLike

from leaguemgr.rating.expectation import logistic
from leaguemgr.rating.values import Floats


def rated_score(score: ArrayLike, own: ArrayLike, other: ArrayLike, margin: float) -> Floats:
    """What a side's score counts as, given its own points and the other side's.

    Only wins and losses change, and a win is always worth more than a half.

    >>> rated_score([1, 0, 0.5], [11, 7, 2], [9, 11, 2], margin=0.4).round(2)
    array([0.75, 0.09, 0.5 ])
    """
    if not 0 <= margin < np.inf:
        raise ValueError(f"margin must be 0 or more, and finite, not {margin}")
    score, own, other = (np.asarray(each, dtype=np.float64) for each in (score, own, other))
    if not margin:
        return score
    sign = 2 * score - 1
    # A match can be won on fewer points, so the lead is at least one.
    lead = np.maximum(1, sign * (own - other))
    spread = margin * np.sqrt(np.maximum(1, np.abs(own) + np.abs(other)))
    with np.errstate(over="ignore"):
        partial = logistic(np.atleast_1d(sign * lead / spread)).reshape(lead.shape)
    return np.where(np.abs(sign) == 1, partial, score)
