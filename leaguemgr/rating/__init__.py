"""Glicko-2 on numpy, for games of any size.

>>> engine = Glicko2(tau=0.5)
>>> after = engine.rate(Rating(), [(Rating(1600, 150), 1.0)])
>>> round(after.rating), round(after.rd)
(1725, 263)
"""

from leaguemgr.rating.engine import Glicko2, Placings
from leaguemgr.rating.games import NO_PARTNER
from leaguemgr.rating.history import History
from leaguemgr.rating.margins import rated_score
from leaguemgr.rating.values import (
    DEFAULT_RATING,
    DEFAULT_RD,
    DEFAULT_TAU,
    DEFAULT_VOLATILITY,
    SCALE,
    Rating,
    Ratings,
)

__all__ = [
    "DEFAULT_RATING",
    "DEFAULT_RD",
    "DEFAULT_TAU",
    "DEFAULT_VOLATILITY",
    "NO_PARTNER",
    "SCALE",
    "Glicko2",
    "History",
    "Placings",
    "Rating",
    "Ratings",
    "rated_score",
]
