"""Players, and the ratings they may start from."""

from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from leaguemgr.model.settings import RATING_SPAN, RD_SPAN, VOLATILITY_SPAN, Settings
from leaguemgr.rating import Rating

KNOWN_RATING_RD = 150.0
"""The doubt about a rating brought from elsewhere, when none is given."""

_FURTHEST_BELOW, _FURTHEST_ABOVE = 1200, 1500  # a newcomer's rating


class Player(NamedTuple):
    id: int
    name: str
    retired_from: date | None = None
    private: bool = False

    @property
    def retired(self) -> bool:
        return self.retired_from is not None


@dataclass(frozen=True)
class Start:
    """A starting rating. What it leaves out comes from the settings."""

    rating: float | None = None
    rd: float | None = None
    volatility: float | None = None

    def __post_init__(self) -> None:
        for value, span, what in (
            (self.rating, RATING_SPAN, "A starting rating"),
            (self.rd, RD_SPAN, "A starting RD"),
            (self.volatility, VOLATILITY_SPAN, "A starting volatility"),
        ):
            if value is not None:
                span.check(value, what)

    def __bool__(self) -> bool:
        return self != Start()

    def __str__(self) -> str:
        parts = (("rating", self.rating), ("RD", self.rd), ("volatility", self.volatility))
        return ", ".join(f"{word} {value:g}" for word, value in parts if value is not None)

    def under(self, settings: Settings) -> Rating:
        if self.rating is None:
            rating, rd = settings.initial_rating, settings.initial_rd
        else:
            rating, rd = self.rating, min(KNOWN_RATING_RD, settings.initial_rd)
        return Rating(rating, self.rd or rd, self.volatility or settings.initial_volatility)


def off_scale_doubt(rating: float | None, settings: Settings) -> str:
    """Why a starting rating may be a slip, or a grade on another scale. Else empty."""
    usual = settings.initial_rating
    lowest = max(usual - _FURTHEST_BELOW, usual / 5) if usual > 0 else usual - _FURTHEST_BELOW
    if rating is None or lowest <= rating <= usual + _FURTHEST_ABOVE:
        return ""
    return (
        f"A starting rating of {rating:g} is far off this league's scale, on which a newcomer "
        f"has {usual:g}."
    )
