"""A sheet's header row, and what each column holds."""

import itertools
import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from leaguemgr.importing import dates
from leaguemgr.importing.options import Options
from leaguemgr.importing.sheet import Sheet
from leaguemgr.importing.words import Header, cell_is, read_header
from leaguemgr.model.names import search_key
from leaguemgr.model.results import UnreadableResult, parse_result

CellKind = Literal["blank", "number", "date", "result", "flag", "text"]

_SEARCHED_ROWS, _SAMPLED_ROWS, _WIDEST = 50, 300, 300
_NUMBER = re.compile(r"-?\d+([.,]\d+)?|\d*½|1/2")
RULE_LINE = re.compile(r"[-=_*~+:|—–─\s]*")


class Column(NamedTuple):
    position: int
    header: Header
    cells: list[str]  # of the sampled rows
    kinds: Counter[CellKind]

    @property
    def filled(self) -> int:
        return len(self.cells) - self.kinds["blank"]

    @property
    def values(self) -> set[str]:
        return {search_key(cell) for cell in self.cells if kind_of(cell) != "blank"}

    @property
    def label(self) -> str:
        return self.header.text or f"column {self.position + 1}"

    def holds(self, *kinds: CellKind) -> bool:
        """Mostly, among the cells that aren't blank."""
        return 2 * sum(self.kinds[kind] for kind in kinds) > self.filled


class Grid(NamedTuple):
    header_row: int | None
    columns: list[Column]

    @property
    def first_row(self) -> int:
        return 0 if self.header_row is None else self.header_row + 1


def survey(sheet: Sheet, options: Options) -> Grid:
    header_row = _find_header(sheet.rows, options)
    titles = [] if header_row is None else sheet.rows[header_row]
    body = sheet.rows[0 if header_row is None else header_row + 1 :]
    step = max(1, len(body) // _SAMPLED_ROWS)
    # Both ends in full, so that a column which began late or stopped early is seen.
    spread = body if step == 1 else [*body[:20], *body[20:-20:step], *body[-20:]]
    sample = [row for row in spread if row != titles and (options.roster or _is_wide(row))]
    columns = []
    for position in range(min(_WIDEST, max(map(len, [titles, *sample])))):
        cells = [row[position].strip() if position < len(row) else "" for row in sample]
        header = read_header(titles[position]) if position < len(titles) else Header()
        columns.append(Column(position, header, cells, Counter(map(kind_of, cells))))
    return Grid(header_row, columns)


@lru_cache(maxsize=20_000)
def kind_of(cell: str) -> CellKind:
    cell = cell.strip()
    if RULE_LINE.fullmatch(cell) and cell not in ("+", "+-", "-+", "+:-", "-:+", "="):
        return "blank"
    if dates.written(cell):
        return "date"
    if _NUMBER.fullmatch(cell):
        return "number"
    if len(cell) > 3 and (cell_is("yes", cell) or cell_is("no", cell)):
        return "flag"
    if cell.isalpha():
        return "text"
    try:
        parse_result(cell.removeprefix("'"))
    except UnreadableResult as error:
        return "result" if error.forfeit or re.match(r"\d+[-:]\d+ ", cell) else "text"
    return "result"


def _find_header(rows: Sequence[list[str]], options: Options) -> int | None:
    named = {search_key(column) for _, column in options.columns if not column.isdecimal()}
    best, most = None, 0 if options.roster else 1
    top = [(i, row[:_WIDEST]) for i, row in enumerate(rows[:_SEARCHED_ROWS]) if any(row)]
    for index, row in top:
        kinds = {kind_of(cell) for cell in row}
        if named and named <= set(map(search_key, row)):
            return index
        if kinds & {"date", "result"} and best is not None:
            break
        known = sum(read_header(cell).understood and kind_of(cell) == "text" for cell in row)
        if known > most and "date" not in kinds:
            best, most = index, known
    if best is not None:
        return best
    # With no word that we know, a header is a row of words above the first that has figures.
    for (index, row), (_, below) in itertools.pairwise(top):
        if _has_figures(row) and _is_wide(row):
            return None
        if _is_wide(row) and _has_figures(below) and len(row) >= len(below) - 1:
            filled = sum(map(bool, row)), sum(map(bool, below))
            return index if filled[0] >= filled[1] - 1 else None
    return None


def _is_wide(row: Sequence[str]) -> bool:
    return sum(kind_of(cell) != "blank" for cell in row[:_WIDEST]) > 1


def _has_figures(row: Sequence[str]) -> bool:
    return any(kind_of(cell) in ("number", "date", "result") for cell in row)
