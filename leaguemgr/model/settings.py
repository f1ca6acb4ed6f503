"""The settings in force for a rating list, and their defaults."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, Self

from leaguemgr.model.periods import Calendar
from leaguemgr.model.spans import Span
from leaguemgr.rating import (
    DEFAULT_RATING,
    DEFAULT_RD,
    DEFAULT_TAU,
    DEFAULT_VOLATILITY,
    Glicko2,
    Rating,
)

Value = str | int | float

SIDE_LABELS = {
    "none": ("Player", "Opponent"),
    "white-black": ("White", "Black"),
    "home-away": ("Home", "Away"),
}


RATING_SPAN = Span(-10_000, 10_000)
RD_SPAN = Span(1, 1000)
VOLATILITY_SPAN = Span(0.001, 1, decimals=3)
TAU_SPAN = Span(0.01, 5, decimals=2)

USUAL_MARGIN = 0.4
PROVISIONAL_RD_IN_TEAMS = 160.0
"""A game between pairs or teams tells so little about one player that few would get below 110."""


class RatingRules(NamedTuple):
    """All the settings that a rating depends on, apart from the calendar."""

    engine: Glicko2
    margin: float


@dataclass(frozen=True)
class Settings:
    """The settings in force for one rating list."""

    sport: str = "other"
    court: str = "auto"
    plays: str = "any"
    draws: str = "yes"
    usual_score: int = 0
    period: str = "week"
    week_starts: str = "monday"
    sides: str = "none"
    advantage: float = 0.0
    margin: float = 0.0
    rank_by: str = "conservative"
    min_games: int = 1
    inactive_after: int = 26
    provisional_rd: float = 110.0
    initial_rating: float = DEFAULT_RATING
    initial_rd: float = DEFAULT_RD
    initial_volatility: float = DEFAULT_VOLATILITY
    tau: float = DEFAULT_TAU
    limits: str = "on"

    def changed(self, values: Mapping[str, Any]) -> Self:
        return replace(self, **values)

    @property
    def court_word(self) -> str:
        """What a game is played on."""
        by_colours = "board" if self.sides == "white-black" else "court"
        return by_colours if self.court == "auto" else self.court

    @property
    def courts_word(self) -> str:
        return "pitches" if self.court_word == "pitch" else f"{self.court_word}s"

    @property
    def ranks_by_low_end(self) -> bool:
        """Whether ranks go by the low end of the likely range, and not by the rating itself."""
        return self.rank_by == "conservative"

    @property
    def calendar(self) -> Calendar:
        return Calendar(self.period, self.week_starts)

    @property
    def rating_rules(self) -> RatingRules:
        return RatingRules(self.engine, self.margin)

    @property
    def engine(self) -> Glicko2:
        return Glicko2(
            self.tau,
            initial=Rating(self.initial_rating, self.initial_rd, self.initial_volatility),
            advantage=0.0 if self.sides == "none" else self.advantage,
            limits=self.limits == "on",
        )


def written(value: Value) -> str:
    return value if isinstance(value, str) else f"{value:.10g}"
