"""Dating each game: by its own cells, or by the last date written above it."""

from collections.abc import Iterator
from datetime import date
from functools import cache
from itertools import pairwise

from leaguemgr.importing.columns.layout import Layout
from leaguemgr.importing.columns.vocabulary import cell_is, vocabulary
from leaguemgr.importing.formats.sheet import Cells, Sheet, cell_at
from leaguemgr.importing.rows import date_formats
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.games import check_date
from leaguemgr.model.names import tidy
from leaguemgr.model.periods import FAR_GAP
from leaguemgr.model.wording import quoted

_MOST_HEADING_CELLS = 2
# What spreadsheets and other programs make of an empty date.
_PLACEHOLDERS = frozenset(
    map(date.fromisoformat, ("1899-12-30", "1899-12-31", "1900-01-01", "1904-01-01", "1970-01-01"))
)


def date_texts(sheet: Sheet, layout: Layout) -> Iterator[str]:
    """Everything that may be read as a date, in order, for settling day and month."""
    positions, rows = layout.positions("date"), sheet.rows
    if not positions:
        yield date_formats.in_heading(sheet.name)
        yield from map(
            date_formats.in_heading, dict.fromkeys(map(_labelled_or_heading, filter(any, rows)))
        )
    elif len(positions) == 1:
        (at,) = positions
        # ISO dates say nothing about the order, and there may be a different one in every row.
        body = rows[layout.grid.first_row :]
        rows = [row for row in body if (at >= len(row) or row[at][4:5] != "-") and any(row)]
        sparse = (row for row in rows if len(row) - row.count("") <= _MOST_HEADING_CELLS)
        headings = dict.fromkeys(map(heading_text, sparse))
        cells = dict.fromkeys(cell_at(row, at) for row in rows)
        yield from (cell for cell in cells if cell not in headings)
        yield from map(date_formats.in_heading, headings)


class GameDates:
    """Is shown a sheet's rows in order."""

    def __init__(self, sheet: Sheet, layout: Layout, order: str, today: date) -> None:
        self._order, self._today = order, today
        self._positions = layout.positions("date")
        self._columns = [] if layout.own_export else layout.roles.get("date", [])
        self._first_heading = layout.grid.first_row if self._positions else 0
        self._latest: Cells = () if self._positions else (date_formats.in_heading(sheet.name),)
        self._day, self._is_given = cache(self._read), cache(_gives_a_date)
        self._last: tuple[Cells | None, date | None] = None, None
        self.carried = 0  # how many games took their date from above

    def date_of_game(self, cells: Cells) -> date | None:
        """None if there is no full date."""
        if cells == self._last[0]:  # as in most rows
            self._latest = cells
            return self._last[1]
        if self._is_given(cells):
            self._latest = cells
            self._last = cells, self._day(cells)
            return self._last[1]
        day = self._day(self._latest)
        self.carried += bool(day)
        return day

    def notice(self, row: list[str], index: int) -> None:
        """A row that gave no game may still date those below it."""
        if index < self._first_heading:
            return
        heading = heading_text(row) if self._positions else _labelled_or_heading(row)
        cells = tuple(cell_at(row, at) for at in self._positions)
        # A mistyped date carries too, so that the games below don't take an earlier night's.
        mistyped = not heading and self._is_given(cells) and any(map(str.isdecimal, cells[-1]))
        if in_heading := date_formats.in_heading(heading):
            self._latest = (in_heading,)
        elif mistyped or date_formats.written(" ".join(cells), counts=True):
            self._latest = cells

    def _read(self, cells: Cells) -> date | None:
        text = tidy(" ".join(cells))
        if not date_formats.written(text, counts=True) and date_formats.is_partial(text):
            return None
        if not (day := self._resolved(text)):
            raise LeagueError(f"The date {quoted(text)} can't be read.")
        if self._is_a_placeholder(day):
            raise LeagueError(f"The date {quoted(text)} is what programs write for an empty one.")
        check_date(day, self._today)
        return day

    def _resolved(self, text: str) -> date | None:
        found = date_formats.written(text, counts=True)
        return date_formats.resolved(found, self._order, self._today) if found else None

    def _is_a_placeholder(self, day: date) -> bool:
        """In a history that has other games from those years, it is a real date."""
        if day not in _PLACEHOLDERS or not self._columns:
            return False
        texts = map(" ".join, zip(*(column.cells for column in self._columns), strict=True))
        others = set(filter(None, map(self._resolved, texts))) - _PLACEHOLDERS
        return all(abs(other - day) > FAR_GAP for other in others)


def _gives_a_date(cells: Cells) -> bool:
    day = cells[-1].strip() if cells else ""
    return bool(day) and not cell_is("ditto", day) and not date_formats.is_only_a_time(day)


def heading_text(row: list[str]) -> str:
    """The text of a row that has too few cells to be a dated game."""
    filled = [text for cell in row if (text := cell.strip())]
    return " ".join(filled) if len(filled) <= _MOST_HEADING_CELLS else ""


def _labelled_or_heading(row: list[str]) -> str:
    """The cell after "Date:" in a row such as "Club night, Date:, 4/3/25, Venue:, Hall"."""
    labels = vocabulary("header")["date"]
    after_label = (cell for label, cell in pairwise(row) if label.strip(" :").lower() in labels)
    return next(filter(date_formats.written, after_label), "") or heading_text(row)
