"""How often somebody may ask."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

_MOST_REMEMBERED = 10_000


class Rate(NamedTuple):
    at_once: int
    a_second: float


class RateLimit:
    """A token bucket for each asker."""

    def __init__(self, rate: Rate, seconds: Callable[[], float]) -> None:
        self._rate, self._seconds = rate, seconds
        self._left: dict[Hashable, tuple[float, float]] = {}  # and when; the latest asker last

    def allows(self, asker: Hashable) -> bool:
        now, (most, refill) = self._seconds(), self._rate
        left, then = self._left.pop(asker, (most, now))
        left = min(most, left + (now - then) * refill)
        self._left[asker] = left - (left >= 1), now
        if len(self._left) > _MOST_REMEMBERED:
            del self._left[next(iter(self._left))]
        return left >= 1
