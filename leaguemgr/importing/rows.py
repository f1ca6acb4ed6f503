"""A sheet's rows as records of games: those read, those left out, and those passed over."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date
from functools import cache
from operator import itemgetter
from typing import Any, NamedTuple

from leaguemgr.importing import dates, verdicts
from leaguemgr.importing.columns import RULE_LINE, kind_of
from leaguemgr.importing.layout import Layout
from leaguemgr.importing.sheet import LeftOut, Sheet
from leaguemgr.importing.words import cell_is
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.games import check_date
from leaguemgr.model.names import checked_name, name_key, tidy
from leaguemgr.model.progress import Progress
from leaguemgr.model.results import DRAW, FORFEIT_LOSS, FORFEIT_WIN, Result
from leaguemgr.model.wording import quoted

Names = tuple[str, ...]
Cells = tuple[str, ...]

_ROWS_BETWEEN_REPORTS = 5000


class Record(NamedTuple):
    """A game as the file has it."""

    date: date | None
    first: Names
    second: Names
    result: Result
    list_name: str
    unrated: bool
    neutral: bool
    sheet: Sheet
    row: int

    @property
    def place(self) -> str:
        return self.sheet.place(self.row)


@dataclass
class Harvest:
    """What the sheets of one file have given so far."""

    records: list[Record] = field(default_factory=list)
    left_out: list[LeftOut] = field(default_factory=list)
    passed_over: Counter[str] = field(default_factory=Counter)
    dates_carried: int = 0
    spellings: dict[str, str] = field(default_factory=dict)  # the first seen of each name


class _NotAGame(Exception):
    """Its argument is what the row is instead."""


def date_cells(sheet: Sheet, layout: Layout) -> Iterator[str]:
    """Everything that may be read as a date, for settling the order of day and month."""
    positions = [column.position for column in layout.roles.get("date", ())]
    if len(positions) == 1:
        (at,) = positions
        # ISO dates say nothing about the order, and there may be a different one in every row.
        yield from {row[at] for row in sheet.rows if at < len(row) and row[at][4:5] != "-"}
    elif not positions:
        yield sheet.name
        yield from filter(None, map(_lone_cell, sheet.rows))


class RowReader:
    """Cells repeat endlessly in a long history, so each distinct one is interpreted once."""

    def __init__(
        self, sheet: Sheet, layout: Layout, order: str, today: date, harvest: Harvest
    ) -> None:
        self._sheet, self._layout, self._harvest = sheet, layout, harvest
        self._order, self._today = order, today
        header_row = layout.grid.header_row
        self._header = [] if header_row is None else [name_key(c) for c in sheet.rows[header_row]]
        self._width = len(self._header) or len(layout.grid.columns)
        self._side_titles = {name_key(c.header.text) for side in layout.sides for c in side} - {""}
        self._first, self._second = (_picker([c.position for c in side]) for side in layout.sides)
        self._date_cells = self._picker("date")
        self._score_cells = self._picker("result", "first_score", "second_score")
        self._mark_cells = self._picker("list", "neutral", "rated", "unrated", "draw", "forfeit")
        named = "score" if "score" in layout.roles else "" if layout.winner_first else "winner"
        self._verdict_cell = layout.roles[named][0].position if named in layout.roles else None
        self._side, self._day, self._marks = (
            cache(self._read_side),
            cache(self._read_day),
            cache(self._read_marks),
        )
        self._result = cache(self._read_result)
        self._winner_leads = layout.winner_first or verdicts.winner_always_leads(self._sample())

    def read(self, progress: Progress) -> None:
        sheet, harvest, start = self._sheet, self._harvest, self._layout.grid.first_row
        harvest.left_out += sheet.left_out
        undated = "date" not in self._layout.roles
        self._carried: Cells = (sheet.name,) if undated and dates.written(sheet.name) else ()
        for index, row in enumerate(sheet.rows):
            if not index % _ROWS_BETWEEN_REPORTS:
                progress("Reading", index / len(sheet.rows))
            try:
                if index >= start:
                    harvest.records.append(self._record(row, index))
                elif index < start - 1:
                    raise _NotAGame(self._other_row(row) or "title")
            except _NotAGame as kind:
                harvest.passed_over[str(kind)] += 1
            except _AnotherHeader:
                raise LeagueError(
                    f"The columns change their order at {sheet.place(index)}. "
                    "Put the rows from there on in a file or sheet of their own."
                ) from None
            except LeagueError as error:
                harvest.left_out.append(LeftOut(sheet.place(index), str(error)))

    def _record(self, row: list[str], index: int) -> Record:
        if len(row) != self._width:
            row = self._fitted(row)
        first, second = self._side(self._first(row)), self._side(self._second(row))
        if not (first and second):
            raise self._instead_of_a_game(row)
        cells = self._date_cells(row)
        own_date = bool(cells and cells[-1].strip())
        if own_date:
            self._carried = cells
        list_name, neutral, unrated, drawn, forfeit = self._marks(self._mark_cells(row))
        verdict = 0.5 if drawn else self._verdict(row, first, second)
        result = self._result(self._score_cells(row), verdict, forfeit)
        if result is None:
            raise _NotAGame("unplayed fixture")
        day = self._day(self._carried)
        if day and not own_date:
            self._harvest.dates_carried += 1
        unrated = unrated and not result.forfeit
        return Record(day, first, second, result, list_name, unrated, neutral, self._sheet, index)

    def _fitted(self, row: list[str]) -> list[str]:
        if self._header and any(map(str.strip, row[self._width :])) and not self._other_row(row):
            raise LeagueError(
                "It has more cells than the header. A name or score with the separator in it "
                "needs quotation marks."
            )
        return row + [""] * (len(self._layout.grid.columns) - len(row))

    def _verdict(self, row: list[str], first: Names, second: Names) -> float | None:
        if self._verdict_cell is None:
            return 1.0 if self._layout.winner_first else None
        cell = row[self._verdict_cell]
        if "score" in self._layout.roles:
            return verdicts.written_share(cell)
        if cell in first or cell in second:
            return float(cell in first)
        return verdicts.named_winner(cell, first, second, self._layout)

    def _read_side(self, cells: Cells) -> Names:
        """Empty if the cells hold anything but names."""
        names = [name for cell in cells if not RULE_LINE.fullmatch(name := self._text(cell))]
        for name in names:
            is_title = name_key(name) in self._side_titles and len(name) > 1
            if not self._layout.own_export and (
                is_title or cell_is("bye", name) or cell_is("total", name)
            ):
                return ()
        spellings = self._harvest.spellings
        # One name twice is how some sheets write a single player in a pair's columns.
        return tuple(
            dict.fromkeys(spellings.setdefault(name_key(n), checked_name(n)) for n in names)
        )

    def _read_day(self, cells: Cells) -> date | None:
        text = tidy(" ".join(cells))
        found = dates.written(text, counts=True)
        if not found and dates.is_partial(text):
            return None
        if not (day := found and dates.resolved(found, self._order, self._today)):
            raise LeagueError(f"The date {quoted(text)} can't be read.")
        check_date(day, self._today)
        return day

    def _read_result(self, cells: Cells, verdict: float | None, forfeit: bool) -> Result | None:
        result = verdicts.decide(self._score_text(cells), verdict, winner_leads=self._winner_leads)
        if forfeit and result and result != DRAW and result.score in (0, 1):
            return FORFEIT_WIN if result.score else FORFEIT_LOSS
        return result

    def _read_marks(self, cells: Cells) -> tuple[str, bool, bool, bool, bool]:
        roles = [
            r
            for r in ("list", "neutral", "rated", "unrated", "draw", "forfeit")
            if r in self._layout.roles
        ]
        marks = dict(zip(roles, cells, strict=True))
        yes = {role for role, cell in marks.items() if cell_is("yes", cell)}
        list_name = self._text(marks.get("list", ""))
        return (
            list_name and checked_name(list_name, of="list"),
            "neutral" in yes or self._layout.winner_first,
            "unrated" in yes or cell_is("no", marks.get("rated", "")),
            "draw" in yes,
            cell_is("walkover", marks.get("forfeit", ""))
            or ("forfeit" in yes and not self._layout.roles["forfeit"][0].header.means("remark")),
        )

    def _score_text(self, cells: Cells) -> str:
        written, sets = (
            len(self._layout.roles.get(role, ())) for role in ("result", "first_score")
        )
        return verdicts.score_text(
            cells[:written], cells[written : written + sets], cells[written + sets :]
        )

    def _instead_of_a_game(self, row: list[str]) -> Exception:
        if kind := self._other_row(row):
            return _NotAGame(kind)
        if (cells := self._date_cells(row)) and dates.written(" ".join(cells), counts=True):
            self._carried = cells
        sides = [*self._first(row), *self._second(row)]
        if any(cell_is("bye", cell) for cell in (*sides, *self._score_cells(row))):
            return _NotAGame("bye")
        if any(cell_is("total", cell.strip(": ")) for cell in row):
            return _NotAGame("total")
        named = any(kind_of(cell) == "text" for cell in sides)
        has_result = self._score_text(self._score_cells(row)) or self._layout.winner_first
        if named and (
            has_result or (self._verdict_cell is not None and row[self._verdict_cell].strip())
        ):
            return LeagueError("One side's name is missing.")
        if has_result and cells and dates.written(cells[0]) and not self._layout.winner_first:
            return LeagueError("Both names are missing.")
        return _NotAGame("unplayed fixture" if named else "note")

    def _other_row(self, row: list[str]) -> str:
        """What a row is, if it is plainly no game. A heading with a date dates the rows below."""
        if RULE_LINE.fullmatch("".join(row)):
            return "rule line" if "".join(row).strip() else "blank row"
        keys = [name_key(cell) for cell in row]
        if self._header and sorted(filter(None, keys)) == sorted(filter(None, self._header)):
            if any(key != title for key, title in zip(keys, self._header, strict=False)):
                raise _AnotherHeader
            return "repeated header"
        if lone := _lone_cell(row):
            if dates.written(lone):
                self._carried = (lone,)
            return "title"
        return ""

    def _sample(self) -> list[tuple[str, float | None]]:
        rows = []
        if self._verdict_cell is not None and "score" not in self._layout.roles:
            for row in map(list, zip(*(c.cells for c in self._layout.grid.columns), strict=True)):
                with suppress(LeagueError):
                    verdict = self._verdict(row, self._first(row), self._second(row))
                    rows.append((self._score_text(self._score_cells(row)), verdict))
        return rows

    def _text(self, cell: str) -> str:
        """Our own CSV puts an apostrophe before text that looks like a formula."""
        return tidy(
            cell.removeprefix("'") if self._layout.own_export and not self._sheet.name else cell
        )

    def _picker(self, *roles: str) -> Callable[[list[str]], Cells]:
        return _picker([c.position for role in roles for c in self._layout.roles.get(role, ())])


class _AnotherHeader(Exception):
    """The header's cells again, in another order."""


def _picker(positions: Sequence[int]) -> Callable[[list[str]], Any]:
    """A function from a row to a tuple of these cells."""
    if len(positions) > 1:
        return itemgetter(*positions)
    return (lambda row: (row[positions[0]],)) if positions else (lambda row: ())


def _lone_cell(row: list[str]) -> str:
    filled = [cell for cell in row if cell.strip()]
    return filled[0] if len(filled) == 1 else ""
