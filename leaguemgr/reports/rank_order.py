"""Why a player stands below somebody rated lower: more is taken off a less certain rating."""

from collections.abc import Sequence
from datetime import timedelta
from itertools import pairwise
from typing import NamedTuple

from leaguemgr.league.tables.standings import Standing
from leaguemgr.model.wording import ordinal

QUESTION = "Why below someone rated lower?"
SUM_PARTS = ("Rating", "Taken off", "Ranked on", "Rank")
_AWAY = timedelta(weeks=4)


class RankSum(NamedTuple):
    """The figures are rounded so that they add up as they are shown."""

    rating: int
    taken_off: int
    ranked_on: int

    def __str__(self) -> str:
        return f"{self.rating} − {self.taken_off} = {self.ranked_on}"


def rank_sum(row: Standing) -> RankSum:
    return RankSum(round(row.rating), round(row.rating) - round(row.low), round(row.low))


def looks_level(above: Standing, own: Standing) -> bool:
    return round(above.low) == round(own.low)


def looks_unsorted(rows: Sequence[Standing]) -> bool:
    """Whether these ratings, shown alone, would seem to be out of order."""
    return any(round(upper.rating) < round(lower.rating) for upper, lower in pairwise(rows))


class Comparison(NamedTuple):
    """A player, and somebody above them who is rated lower."""

    above: Standing
    own: Standing

    @property
    def reason(self) -> str:
        above, own = self
        so = "is taken off it to set the order."
        if _has_been_away(own, above):
            played = "more recently"
        elif above.games > own.games:
            played = f"more games ({above.games:,} against {own.games:,})"
        else:
            return f"The rating of {above.player} is more certain, so less {so}"
        return f"{above.player} has played {played}, so that rating is more certain, and less {so}"

    @property
    def narrow_gap(self) -> str:
        return "The gap is less than a point." * looks_level(*self)

    @property
    def sums(self) -> list[tuple[str, ...]]:
        """The `SUM_PARTS` of each of the two."""
        return [
            (str(rating), f"− {taken_off}", str(ranked_on), ordinal(row.rank or 0))
            for row, (rating, taken_off, ranked_on) in zip(self, map(rank_sum, self), strict=True)
        ]

    def __str__(self) -> str:
        above, own = (f"{row.player} ({rank_sum(row)})" for row in self)
        narrowly = ", by less than a point" * looks_level(*self)
        return f"{self.reason} That puts {above} above {own}{narrowly}."


def with_lower_rating_above(rows: Sequence[Standing], own: Standing) -> Comparison | None:
    """The nearest one. The `rows` are in order."""
    above, rating = reversed(rows[: (own.rank or 1) - 1]), round(own.rating)
    return next((Comparison(each, own) for each in above if round(each.rating) < rating), None)


def why_below(rows: Sequence[Standing], own: Standing) -> str:
    """Empty if nobody above is rated lower."""
    return str(with_lower_rating_above(rows, own) or "")


def why_just_below(above: Standing, own: Standing) -> str:
    """A short note for a row whose rating is higher than that of the row before. Else empty."""
    if not (above.rank and above.rank != own.rank and looks_unsorted((above, own))):
        return ""
    reason = "has played less" if above.games > own.games else "it is less certain"
    if _has_been_away(own, above):
        reason = "has played less lately"
    narrowly = ". Behind by less than a point" * looks_level(above, own)
    return f"Higher rating than {ordinal(above.rank)}, but {reason}{narrowly}"


def _has_been_away(own: Standing, other: Standing) -> bool:
    return other.last_played - own.last_played > _AWAY
