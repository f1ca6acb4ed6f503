"""Why a player stands below somebody rated lower: more is taken off a less certain rating."""

from collections.abc import Sequence
from datetime import timedelta
from itertools import pairwise
from typing import NamedTuple

from leaguemgr.league.tables.standings import Standing
from leaguemgr.model.wording import ordinal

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


def lower_rating_above(rows: Sequence[Standing], own: Standing) -> Standing | None:
    """The nearest one. The `rows` are in order."""
    above = reversed(rows[: (own.rank or 1) - 1])
    return next((each for each in above if round(each.rating) < round(own.rating)), None)


def why_below(rows: Sequence[Standing], own: Standing) -> str:
    """Empty if nobody above is rated lower."""
    if not (above := lower_rating_above(rows, own)):
        return ""
    narrowly = ", by less than a point" * looks_level(above, own)
    return (
        f"{why_less_is_taken_off(above, own)} That puts {above.player} ({rank_sum(above)}) "
        f"above {own.player} ({rank_sum(own)}){narrowly}."
    )


def why_less_is_taken_off(above: Standing, own: Standing) -> str:
    so = "is taken off it to set the order."
    if _has_been_away(own, above):
        played = "more recently"
    elif above.games > own.games:
        played = f"more games ({above.games:,} against {own.games:,})"
    else:
        return f"The rating of {above.player} is more certain, so less {so}"
    return f"{above.player} has played {played}, so that rating is more certain, and less {so}"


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
