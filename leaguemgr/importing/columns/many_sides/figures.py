"""Cells that say how one side finished: a place, points, or won and lost."""

import re
from collections.abc import Callable
from functools import lru_cache

from leaguemgr.importing.columns.cells import kind_of
from leaguemgr.importing.columns.survey import SheetColumn
from leaguemgr.importing.columns.vocabulary import cell_is, vocabulary
from leaguemgr.model.names import search_key

WON, DREW, LOST = 1, 2, 3

_PLACE = re.compile(r"[=t#p]?-? ?([0-9]{1,4})(?:\.0*|st|nd|rd|th|er|e|o|a|°|位)? ?=?")
_POINTS = re.compile(
    r"([-+]?(?:[0-9]{1,12}(?:[.,][0-9]+)?|\.[0-9]+)(?:e[-+]?[0-9]{1,2})?)(?: ?(?:pts?|points|vp))?"
)
_IN_THOUSANDS = re.compile(r"[-+]?[1-9][0-9]{0,2}([,' ][0-9]{3})+(\.[0-9]+)?")
_CLOCK = re.compile(r"[0-9]{1,3}(:[0-5][0-9]){1,2}([.,][0-9]+)?")
_SIGNS = str.maketrans({"−": "-", "–": "-", "▲": "-", "△": "-", "£": "", "$": "", "€": ""})


@lru_cache(maxsize=4096)
def place_of(cell: str) -> int | None:
    key = search_key(cell).removeprefix("'")
    if match := _PLACE.fullmatch(key):
        return int(match[1])
    return next((int(place) for place, words in vocabulary("places").items() if key in words), None)


@lru_cache(maxsize=20_000)
def points_of(cell: str) -> float | None:
    """A time is in seconds, and golf's E is level with par."""
    text = search_key(cell).removeprefix("'").translate(_SIGNS).strip()
    text = re.sub(r"^\((.*)\)$", r"-\1", text)  # as accountants write it
    if is_a_time(text):
        parts = reversed(text.replace(",", ".").split(":"))
        return sum(float(part) * 60.0**power for power, part in enumerate(parts))
    if _IN_THOUSANDS.fullmatch(text):
        return float(re.sub("[,' ]", "", text))
    if match := _POINTS.fullmatch(text):
        return float(match[1].replace(",", "."))
    return 0 if text == "e" else None


def outcome_of(cell: str) -> int | None:
    """WON, DREW or LOST."""
    meanings = {"win": WON, "loss": LOST, "draw": DREW}
    return next((found for word, found in meanings.items() if cell_is(word, cell)), None)


def is_a_time(cell: str) -> bool:
    return bool(_CLOCK.fullmatch(cell))


def is_empty(cell: str) -> bool:
    return kind_of(cell) == "blank" or cell_is("unplayed", cell) or cell_is("absent", cell)


def holds_points(column: SheetColumn) -> bool:
    return _holds(column, points_of)


def holds_places(column: SheetColumn) -> bool:
    return _holds(column, place_of)


def holds_outcomes(column: SheetColumn) -> bool:
    return _holds(column, outcome_of) and any(outcome_of(v) != DREW for v in column.values)


def _holds(column: SheetColumn, read: Callable[[str], float | None]) -> bool:
    cells = [cell for cell in column.cells if not (is_empty(cell) or cell_is("unfinished", cell))]
    return 2 * sum(read(cell) is not None for cell in cells) > len(cells)
