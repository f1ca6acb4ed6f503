"""A sheet's rows as records of games: those read, those left out, and those passed over."""

from datetime import date
from functools import cache

from leaguemgr.importing.columns.cells import RULE_LINE, is_bye, is_padded_number, is_wide, kind_of
from leaguemgr.importing.columns.layout import FLAG_ROLES, Layout
from leaguemgr.importing.columns.scores import without_negatives
from leaguemgr.importing.columns.vocabulary import cell_is
from leaguemgr.importing.formats.sheet import Cells, LeftOut, Sheet, picker
from leaguemgr.importing.rows import date_formats
from leaguemgr.importing.rows.dates import GameDates, heading_text
from leaguemgr.importing.rows.flags import Flags, read_flags
from leaguemgr.importing.rows.non_games import AnotherHeader, NonGames, NotAGame
from leaguemgr.importing.rows.records import GameRecord, Names, RowsRead
from leaguemgr.importing.rows.results import ResultReader
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.names import checked_name, name_key, tidy
from leaguemgr.model.notation import UnreadableResult
from leaguemgr.model.progress import Progress
from leaguemgr.model.wording import quoted

_ROWS_BETWEEN_REPORTS = 5000


class RowReader:
    """Cells repeat endlessly in a long history, so each distinct one is interpreted once."""

    def __init__(
        self, sheet: Sheet, layout: Layout, order: str, today: date, rows_read: RowsRead
    ) -> None:
        self._sheet, self._layout, self._rows_read = sheet, layout, rows_read
        self._non_games, self._results = NonGames(sheet, layout), ResultReader(layout)
        self._dates = GameDates(sheet, layout, order, today)
        header_row = layout.grid.header_row
        header = [] if header_row is None else sheet.rows[header_row]
        self._width = max(len(header), *(at + 1 for at in layout.positions(*layout.roles)))
        self._first, self._second = (picker([c.position for c in side]) for side in layout.sides)
        self._date_cells = picker(layout.positions("date"))
        self._flag_cells = picker(layout.positions(*FLAG_ROLES))
        self._plain_names, self._flags = cache(self._read_plain_names), cache(self._read_flags)

    def read(self, progress: Progress) -> None:
        rows, start = self._sheet.rows, self._layout.grid.first_row
        self._rows_read.left_out += self._sheet.left_out
        for index, row in enumerate(rows):
            if not index % _ROWS_BETWEEN_REPORTS:
                progress("Reading", index / len(rows))
            if not any(row) and index != start - 1:  # a sheet may end in a million of these
                self._rows_read.passed_over["blank row"] += 1
                continue
            try:
                if index >= start:
                    self._rows_read.records.append(self._record(row, index))
                elif index < start - 1:
                    raise self._above_the_header(self._padded(row))
            except (NotAGame, AnotherHeader, LeagueError) as reason:
                self._set_aside(index, reason)
                self._dates.notice(row, index)
        self._rows_read.dates_carried += self._dates.carried

    def _record(self, row: list[str], index: int) -> GameRecord:
        if len(row) != self._width:
            row = self._fitted(row)
        first, second = self._plain_names(self._first(row)), self._plain_names(self._second(row))
        if not (first and second):
            first, second = self._doubtful_names(row)
        flags = self._flags(self._flag_cells(row))
        try:
            result = self._results.result(row, first, second, flags)
        except UnreadableResult:
            result = self._results.result(
                without_negatives(row, self._layout), first, second, flags
            )
        if result is None:
            raise NotAGame("unplayed fixture")
        day = self._dates.date_of_game(self._date_cells(row))
        unrated = flags.unrated and not result.forfeit
        return GameRecord(
            day,
            (first, second),
            result,
            flags.list_name,
            unrated,
            flags.neutral,
            self._sheet,
            index,
        )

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
        names = self._first(row)[0], self._second(row)[0]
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

    def _read_plain_names(self, cells: Cells) -> Names:
        """Empty unless the cells hold names and could be nothing else."""
        written = self._written_names(cells)
        if not self._layout.own_export and any(map(self._non_games.may_begin_one, written)):
            return ()
        return self._spelled_as_before(written)

    def _doubtful_names(self, row: list[str]) -> tuple[Names, Names]:
        """The sides, if it is a game after all: a player can be called White, Total or 007."""
        self._non_games.pass_over(row)
        first, second = (
            self._written_names(self._first(row)),
            self._written_names(self._second(row)),
        )
        if any(map(is_bye, (*first, *second, self._results.score_text(row)))):
            raise self._bye(row, first, second)
        if any(map(_is_a_written_date, first + second)) and heading_text(row):
            raise NotAGame("title")
        if not (first and second):
            raise self._without_both_sides(row, first + second)
        for name in first + second:
            self._check_not_a_figure(name, row)
        return self._spelled_as_before(first), self._spelled_as_before(second)

    def _bye(self, row: list[str], first: Names, second: Names) -> Exception:
        byes = [name for name in first + second if is_bye(name)]
        if first and second and byes and self._results.shows_play(row, first, second, byes[0]):
            return LeagueError(
                f"{quoted(byes[0])} is taken to mean no opponent, but has scored. "
                "If it is a player, add an initial to the name in every row."
            )
        return NotAGame("bye")

    def _without_both_sides(self, row: list[str], names: Names) -> Exception:
        named = [name for name in names if kind_of(name) == "text"]
        is_known = any(name_key(name) in self._rows_read.spellings for name in named)
        if not is_wide(row) and not (is_known and self._layout.winner_first):
            return NotAGame("title")
        if not self._results.has_outcome(row):
            return NotAGame("unplayed fixture" if named else "note")
        unknown = [c for c in (*self._first(row), *self._second(row)) if cell_is("unknown", c)]
        if unknown and (named or self._has_own_date(row)):
            return LeagueError(f"A name is missing: {quoted(tidy(unknown[0]))} is in its place.")
        if named:
            return LeagueError("One side's name is missing.")
        if self._has_own_date(row) and not self._layout.winner_first:
            return LeagueError("Both names are missing.")
        return NotAGame("note")

    def _check_not_a_figure(self, name: str, row: list[str]) -> None:
        """As in standings below the games, or a formula's 0 for an empty cell."""
        if name_key(name) in self._rows_read.spellings or is_padded_number(name):
            return
        others_are_words = all(side[0].holds("text") for side in self._layout.sides)
        is_figure = others_are_words and kind_of(name) in ("number", "result")
        if is_figure and (name == "0" or not self._has_own_date(row)):
            raise LeagueError(f"It has {quoted(name)} in place of a name.")

    def _has_own_date(self, row: list[str]) -> bool:
        return bool(date_formats.written(" ".join(self._date_cells(row)), counts=True))

    def _written_names(self, cells: Cells) -> Names:
        names = [name for cell in cells if (name := self._text(cell))]
        if self._layout.own_export:
            return tuple(names)
        if any(cell_is("unknown", name) for name in names):
            return ()
        return tuple(n for n in names if not (RULE_LINE.fullmatch(n) or cell_is("nobody", n)))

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


def _is_a_written_date(name: str) -> bool:
    return kind_of(name) == "date" and not name.isdecimal()
