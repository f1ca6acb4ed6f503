"""A season: a named range of dates, and how its table is scored."""

import re
from collections.abc import Sequence
from datetime import date
from itertools import pairwise
from typing import NamedTuple

from leaguemgr.model.errors import LeagueError
from leaguemgr.model.placings import MAX_SIDES
from leaguemgr.model.results import Result, exact, written
from leaguemgr.model.spans import Span
from leaguemgr.model.wording import listing, ordinal, quoted

_PLACE_POINTS_SPAN = Span(-1000, 1000)
_MOST_PLACES_NAMED = 20


class Season(NamedTuple):
    name: str
    first_day: date
    last_day: date
    win_points: float = 1.0
    draw_points: float = 0.5
    loss_points: float = 0.0
    min_games: int = 1
    id: int = 0  # until it is stored
    place_points: tuple[float, ...] = ()  # from first place down, in games of three or more sides

    def scoring(self, *, draws: bool = True) -> str:
        draw = f", {self.draw_points:g} for a draw" if draws else ""
        usual = f"{self.win_points:g} for a win{draw} and {self.loss_points:g} for a loss"
        if not self.place_points:
            return usual
        places = listing(list(map(written, self.place_points)), most=_MOST_PLACES_NAMED)
        return (
            f"{places} by place in games of three or more sides, and in games of two sides {usual}"
        )

    def points_for(self, outcome: float) -> float:
        if outcome == 0.5:
            return self.draw_points
        return self.win_points if outcome > 0.5 else self.loss_points

    def points_from(self, result: Result, side: int) -> float:
        """Sides that tie share the points of the places that they cover."""
        if not (self.place_points and result.placings):
            return self.points_for(result.outcome(side))
        place = result.placings[side]
        tied = result.placings.count(place)
        listed = self.place_points[place - 1 : place - 1 + tied]
        return (sum(listed) + (tied - len(listed)) * self.lower_place_points) / tied

    @property
    def lower_place_points(self) -> float:
        """For a place past the last one listed, which must never earn more than that."""
        return min((0, *self.place_points[-1:]))


def parse_place_points(text: str) -> tuple[float, ...]:
    """Such as '10, 6, 4' or '10-6-4'. Nothing, or 'none', is no points by place."""
    if (figures := text.strip().replace("−", "-")).lower() in ("", "none"):
        return ()
    # Where commas are decimal marks, as in '2,5; 1', something else comes between the figures.
    if ";" in figures:
        figures = figures.replace(",", ".")
    try:
        points = tuple(map(float, re.split(r"\s*[,;]\s*|\s+|(?<=\d)-", figures)))
    except ValueError:
        raise LeagueError(
            f"{quoted(text)} isn't a list of numbers. Write the points by place like 10,6,4,3,2,1."
        ) from None
    check_place_points(points)
    return tuple(map(exact, points))


def check_place_points(points: Sequence[float]) -> None:
    if len(points) > MAX_SIDES:
        raise LeagueError(f"Points can be given for up to {MAX_SIDES} places, not {len(points):,}.")
    for each in points:
        _PLACE_POINTS_SPAN.check(each, "The points for a place")
    for place, (better, worse) in enumerate(pairwise(points), start=1):
        if worse > better:
            raise LeagueError(
                f"{ordinal(place + 1)} place would earn {written(worse)}, more than the "
                f"{written(better)} for {ordinal(place)}. List the points from first place down."
            )
