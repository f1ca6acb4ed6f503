"""Rows among the games that are something else: titles, headers, totals and byes."""

from leaguemgr.importing.columns.cells import RULE_LINE, has_figures, is_bye, is_total, kind_of
from leaguemgr.importing.columns.layout import Layout
from leaguemgr.importing.columns.vocabulary import read_header
from leaguemgr.importing.formats.sheet import Sheet
from leaguemgr.model.names import name_key

_SIDE_TITLES = ("player", "winner", "loser", "white", "black", "home", "away")


class NotAGame(Exception):
    """Its argument is what the row is instead."""


class AnotherHeader(Exception):
    """The columns below this row are not those above it."""


class NonGames:
    def __init__(self, sheet: Sheet, layout: Layout) -> None:
        header_row = layout.grid.header_row
        self._header = [] if header_row is None else list(map(name_key, sheet.rows[header_row]))
        self._titles = set(self._header) - {""}
        self._used = layout.positions(*(layout.roles.keys() - {"competition"}))
        self._dates = layout.positions("date")
        self._names = [column.position for column in layout.name_columns]
        numbered = any(column.holds("number") for column in layout.name_columns)
        self._kinds_of_name = {"text", "number"} if numbered else {"text"}

    def may_begin_one(self, name: str) -> bool:
        """Whether a row with this in place of a name needs a closer look."""
        if name_key(name) in self._titles or read_header(name).means(*_SIDE_TITLES):
            return True
        return is_bye(name) or is_total(name) or kind_of(name) not in self._kinds_of_name

    def pass_over(self, row: list[str]) -> None:
        """Raise if the row is plainly no game."""
        if RULE_LINE.fullmatch(text := "".join(row)):
            raise NotAGame("rule line" if text.strip() else "blank row")
        if self._repeats_the_header(row):
            raise NotAGame("repeated header")
        if self._is_another_header(row):
            raise AnotherHeader
        names = [row[at] for at in self._names]
        if not all(kind_of(name) == "text" for name in names) and any(map(is_total, row)):
            raise NotAGame("total")

    def _repeats_the_header(self, row: list[str]) -> bool:
        titled = [at for at in self._used if at < len(self._header)]
        return bool(titled) and all(name_key(row[at]) == self._header[at] for at in titled)

    def _is_another_header(self, row: list[str]) -> bool:
        if not self._header or has_figures(row):
            return False
        if {name_key(cell) for cell in row} >= self._titles:
            return True
        has_side_titles = all(read_header(row[at]).means(*_SIDE_TITLES) for at in self._names)
        return has_side_titles and all(read_header(row[at]).understood for at in self._dates)
