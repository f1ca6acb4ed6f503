"""What a phone leaves out of a table, so that the rest fits without a swipe."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from leaguemgr.reports.table import FIGURES, Column

SHORT_TITLES = {
    "Buchholz cut 1": "BH1",
    "Buchholz": "BH",
    "Sonneborn-Berger": "SB",
    "Head to head": "H2H",
    "Point difference": "Point diff.",
    "Points": "Pts",
    "Played": "P",
    "Sat out": "Out",
    "Won": "W",
    "Drawn": "D",
    "Lost": "L",
    "Next cycle": "Next",
}
_ASIDES = {"percentage", "nights", "performance", "gained", "opponent_rating", "finished"}
_ASIDES |= {"scored", "conceded"}  # at a club night
_RECORD = {"won", "drawn", "lost"}
_MOST_AFTER_POINTS, _MOST_BESIDE_A_RECORD = 3, 1


def dropped(columns: Sequence[Column], rows: Sequence[Any]) -> set[str]:
    """Their keys. Won, drawn and lost go together or not at all, so that a row still adds up."""
    kept = [column for column in columns if column.key not in _ASIDES]
    keys = [column.key for column in kept]
    from_points = kept[keys.index("points") :] if "points" in keys else []
    order = [column for column in from_points if column.kind in FIGURES]
    deciding = _deciding(order, rows)
    tiebreaks = sorted((column.key for column in order[1:]), key=lambda key: key not in deciding)
    room = 1 if "move" in keys else _MOST_AFTER_POINTS
    crowded = len(tiebreaks) + ("move" in keys) + ("sat_out" in keys) > _MOST_BESIDE_A_RECORD
    return _ASIDES.union(tiebreaks[room:], _RECORD if crowded else ())


def _deciding(order: Sequence[Column], rows: Sequence[Any]) -> set[str | None]:
    """For each row and the next, the key of the first column in which they differ."""
    return {
        next((column.key for column in order if column.value(upper) != column.value(lower)), None)
        for upper, lower in pairwise(rows)
    }
