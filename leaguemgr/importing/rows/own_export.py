"""Our own export, where a game that is more than singles or doubles has three more cells."""

import json
from collections.abc import Callable
from typing import Any

from leaguemgr.importing.columns.layout import Layout
from leaguemgr.importing.formats.sheet import cell_at
from leaguemgr.importing.rows.records import GameRecord, check_sizes
from leaguemgr.importing.rows.two_sides import TwoSidesReader
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.names import search_key
from leaguemgr.model.placings import LOWEST_WINS, placings

_TITLES = ("sides", "places", "points")


def has_large_games(layout: Layout) -> bool:
    return layout.own_export and len(_positions(layout)) == len(_TITLES)


class OwnExportReader(TwoSidesReader):
    def _prepare(self) -> None:
        super()._prepare()
        self._positions = _positions(self._layout)

    def _take(self, row: list[str], index: int) -> None:
        named, places, points = (cell_at(row, at) for at in self._positions)
        if not named:
            super()._take(row, index)
            return
        sides = tuple(map(self._spelled_as_before, map(tuple, _array(named, "sides", _is_a_side))))
        check_sizes(sides)
        flags = self._flags(self._flag_cells(row))
        if len(sides) == 2:
            result = self._results.result(row, sides[0], sides[1], flags)
        else:
            result = placings(
                len(sides),
                _array(places, "places", lambda place: type(place) is int),
                _array(points or "[]", "points", lambda each: type(each) in (int, float)) or None,
                lowest_wins=self._results.score_text(row).endswith(LOWEST_WINS),
            )
        if result is None:
            raise LeagueError("The result is missing.")
        day = self._dates.date_of_game(self._date_cells(row))
        marks = flags.list_name, flags.unrated and not result.forfeit, flags.neutral
        record = GameRecord(day, sides, result, *marks, self._sheet, index, flags.competition)
        self._rows_read.records.append(record)


def _positions(layout: Layout) -> list[int]:
    titled = {search_key(column.header.text): column.position for column in layout.grid.columns}
    return [titled[title] for title in _TITLES if title in titled]


def _is_a_side(side: object) -> bool:
    return isinstance(side, list) and bool(side) and all(isinstance(name, str) for name in side)


def _array(cell: str, title: str, fits: Callable[[object], bool]) -> list[Any]:
    try:
        found = json.loads(cell, parse_int=lambda digits: int(digits[:20]))
    except (ValueError, RecursionError):
        found = None
    if not (isinstance(found, list) and all(map(fits, found))):
        raise LeagueError(f"The {title} can't be read. Write them as they were exported.")
    return found
