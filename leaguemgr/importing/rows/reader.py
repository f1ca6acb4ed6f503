"""Going through a sheet's rows, whatever its shape: some are read, left out or passed over."""

from abc import ABC, abstractmethod
from functools import cache

from leaguemgr.importing.columns import line_ups
from leaguemgr.importing.columns.cells import RULE_LINE, kind_of
from leaguemgr.importing.columns.layout import Layout
from leaguemgr.importing.columns.vocabulary import cell_is
from leaguemgr.importing.formats.sheet import Cells, LeftOut, Sheet, picker
from leaguemgr.importing.options import FLAG_ROLES, Options
from leaguemgr.importing.rows import date_formats
from leaguemgr.importing.rows.dates import GameDates
from leaguemgr.importing.rows.flags import Flags, read_flags
from leaguemgr.importing.rows.non_games import AnotherHeader, NonGames, NotAGame
from leaguemgr.importing.rows.records import Names, RowsRead
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.names import checked_name, name_key, tidy
from leaguemgr.model.progress import Progress

_ROWS_BETWEEN_REPORTS = 5000


class RowReader(ABC):
    """Cells repeat endlessly in a long history, so each distinct one is interpreted once."""

    def __init__(
        self, sheet: Sheet, layout: Layout, options: Options, dates: GameDates, rows_read: RowsRead
    ) -> None:
        self._sheet, self._layout, self._options = sheet, layout, options
        self._dates, self._rows_read = dates, rows_read
        self._non_games = NonGames(sheet, layout)
        header_row = layout.grid.header_row
        header = [] if header_row is None else sheet.rows[header_row]
        self._width = max(len(header), *(at + 1 for at in layout.positions(*layout.roles)))
        self._date_cells = picker(layout.positions("date"))
        self._flag_cells = picker(layout.positions(*FLAG_ROLES))
        self._flags = cache(self._read_flags)
        self._prepare()

    def read(self, progress: Progress) -> None:
        rows, start = self._sheet.rows, self._layout.grid.first_row
        width, take = self._width, self._take
        self._rows_read.left_out += self._sheet.left_out
        for index, row in enumerate(rows):
            if not index % _ROWS_BETWEEN_REPORTS:
                progress("Reading", index / len(rows))
            if not any(row) and index != start - 1:  # a sheet may end in a million of these
                self._rows_read.passed_over["blank row"] += 1
                continue
            try:
                if index >= start:
                    take(row if len(row) == width else self._fitted(row), index)
                elif index < start - 1:
                    raise self._above_the_header(self._padded(row))
            except (NotAGame, AnotherHeader, LeagueError) as reason:
                self._set_aside(index, reason)
                self._dates.notice(row, index)
        self._rows_read.dates_carried += self._dates.carried

    @abstractmethod
    def _prepare(self) -> None:
        """Work out once what every row needs."""

    @abstractmethod
    def _take(self, row: list[str], index: int) -> None:
        """Keep what the row holds, or raise the reason not to."""

    def _set_aside(self, index: int, reason: Exception) -> None:
        place = self._sheet.place(index)
        if isinstance(reason, AnotherHeader):
            raise LeagueError(
                f"The columns change their order at {place}. "
                "Put the rows from there on in a file or sheet of their own."
            ) from None
        if isinstance(reason, NotAGame):
            self._rows_read.passed_over[str(reason)] += 1
        else:
            self._rows_read.left_out.append(LeftOut(place, str(reason)))

    def _above_the_header(self, row: list[str]) -> Exception:
        if not "".join(row).strip():
            return NotAGame("blank row")
        names = [row[column.position] for column in self._layout.name_columns]
        if self._has_own_date(row) and all(kind_of(name) == "text" for name in names):
            return LeagueError("It stands above the header.")
        return NotAGame("title")

    def _fitted(self, row: list[str]) -> list[str]:
        if self._layout.grid.header_row is not None and any(map(str.strip, row[self._width :])):
            self._non_games.pass_over(row)
            raise LeagueError(
                "It has more cells than the header. A name or score with the separator in it "
                "needs quotation marks."
            )
        return self._padded(row)

    def _padded(self, row: list[str]) -> list[str]:
        return row + [""] * (min(self._width, len(self._layout.grid.columns)) - len(row))

    def _has_own_date(self, row: list[str]) -> bool:
        return bool(date_formats.written(" ".join(self._date_cells(row)), counts=True))

    def _written_names(self, cells: Cells) -> Names:
        """Empty if one of them isn't known."""
        names = [name for cell in self._parted(cells) if (name := self._text(cell))]
        if self._layout.own_export:
            return tuple(names)
        if any(cell_is("unknown", name) for name in names):
            return ()
        return tuple(n for n in names if not (RULE_LINE.fullmatch(n) or cell_is("nobody", n)))

    def _parted(self, cells: Cells) -> Cells:
        if not (separator := self._layout.separator):
            return cells
        parts = ([c] if cell_is("nobody", c) else line_ups.split(c, separator) for c in cells)
        return tuple(name for names in parts for name in names)

    def _spelled_as_before(self, names: Names) -> Names:
        spellings = self._rows_read.spellings
        spelled = (spellings.setdefault(name_key(name), checked_name(name)) for name in names)
        # One name twice is how some sheets write a single player in a pair's columns.
        return tuple(dict.fromkeys(spelled))

    def _read_flags(self, cells: Cells) -> Flags:
        return read_flags([self._text(cell) for cell in cells], self._layout)

    def _text(self, cell: str) -> str:
        """Our own CSV puts an apostrophe before text that looks like a formula."""
        is_own_csv = self._layout.own_export and not self._sheet.name
        return tidy(cell.removeprefix("'") if is_own_csv else cell)
