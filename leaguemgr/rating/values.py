"""Ratings as plain values, and the constants of the scale."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.intp]

SCALE = 173.7178
"""Rating points to one unit of the paper's internal scale."""

DEFAULT_RATING = 1500.0
DEFAULT_RD = 350.0
DEFAULT_VOLATILITY = 0.06
DEFAULT_TAU = 0.5

INTERVAL_RDS = 2
"""The 95% interval reaches this many RDs to either side."""


def constant(value: float) -> Floats:
    """For the work done in every period. numpy would convert a Python number at each use."""
    array = np.array(value, dtype=np.float64)
    array.flags.writeable = False
    return array


ONE = constant(1)


@dataclass(frozen=True, slots=True)
class Rating:
    """A player's strength, the doubt about it (RD), and how fast it drifts (volatility)."""

    rating: float = DEFAULT_RATING
    rd: float = DEFAULT_RD
    volatility: float = DEFAULT_VOLATILITY

    def __post_init__(self) -> None:
        if not math.isfinite(self.rating):
            raise ValueError(f"rating must be finite, not {self.rating}")
        require_positive(rd=self.rd, volatility=self.volatility)

    def interval(self) -> tuple[float, float]:
        """The 95% interval.

        >>> Rating(1600.0, 50.0).interval()
        (1500.0, 1700.0)
        """
        return self.rating - INTERVAL_RDS * self.rd, self.rating + INTERVAL_RDS * self.rd


class Ratings(NamedTuple):
    """Many ratings, as one array for each value."""

    rating: Floats
    rd: Floats
    volatility: Floats

    @classmethod
    def of(cls, ratings: Iterable[Rating]) -> Self:
        rows = np.array([(r.rating, r.rd, r.volatility) for r in ratings], dtype=np.float64)
        return cls(*rows.reshape(-1, 3).T.copy())

    def at(self, index: int) -> Rating:
        return Rating(*(float(values[index]) for values in self))

    def usable(self) -> bool:
        """Whether every entry would make a valid Rating."""
        finite = all(np.isfinite(values).all() for values in self)
        return finite and bool((self.rd > 0).all() and (self.volatility > 0).all())


def require_positive(**values: float) -> None:
    for name, value in values.items():
        if not 0 < value < math.inf:
            raise ValueError(f"{name} must be positive and finite, not {value}")
