"""What each of a sheet's columns holds, going by a sample of its rows."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from leaguemgr.importing.columns.cells import CellKind, is_flag, is_total, is_wide, kind_of
from leaguemgr.importing.columns.headers import WIDEST, find_header
from leaguemgr.importing.columns.vocabulary import Header, read_header
from leaguemgr.importing.formats.sheet import Sheet, cell_at
from leaguemgr.importing.options import Options
from leaguemgr.model.names import search_key
from leaguemgr.model.wording import listing, quoted

ROWS_AT_EACH_END = 20
"""So many are sampled one after another."""

_SAMPLED_ROWS, _RARE_ROWS = 300, 5
_RARE_COLUMNS = 12


class SheetColumn(NamedTuple):
    position: int
    header: Header
    cells: list[str]  # of the sampled rows
    kinds: Counter[CellKind]
    values: frozenset[str]

    @property
    def filled(self) -> int:
        return len(self.cells) - self.kinds["blank"]

    @property
    def label(self) -> str:
        return self.header.text or f"column {self.position + 1}"

    @property
    def has_repeats(self) -> bool:
        return len(self.values) < self.filled

    def holds(self, *kinds: CellKind) -> bool:
        """Mostly, among the cells that aren't blank."""
        return 2 * sum(self.kinds[kind] for kind in kinds) > self.filled

    @property
    def holds_flags(self) -> bool:
        """Mostly. It counts such as "x", which `holds` takes for text, as they may be names."""
        return 2 * sum(map(is_flag, self.cells)) > self.filled


Roles = dict[str, list[SheetColumn]]
Sides = tuple[list[SheetColumn], list[SheetColumn]]


def labels(columns: Sequence[SheetColumn], last: str = "and") -> str:
    return listing([quoted(column.label) for column in columns], most=4, last=last)


class Grid(NamedTuple):
    header_row: int | None
    columns: list[SheetColumn]

    @property
    def titles(self) -> list[str]:
        return [search_key(column.header.text) for column in self.columns if column.header.text]

    @property
    def first_row(self) -> int:
        return 0 if self.header_row is None else self.header_row + 1


def survey(sheet: Sheet, options: Options) -> Grid:
    header_row, titles = find_header(sheet.rows, options)
    header = [] if header_row is None else sheet.rows[header_row]
    body = list(filter(any, sheet.rows[0 if header_row is None else header_row + 1 :]))
    sample = [
        row[:WIDEST]
        for row in _sampled(body, titles[:WIDEST])
        if row != header and (options.roster or _may_be_a_game(row[:WIDEST]))
    ]
    width = max(map(len, [titles[:WIDEST], *sample]))
    return Grid(header_row, [_column(at, cell_at(titles, at), sample) for at in range(width)])


def _sampled(body: list[list[str]], titles: list[str]) -> Iterator[list[str]]:
    """Rows from all over, and some for each column that those miss, such as a rare partner."""
    step, end = len(body) // _SAMPLED_ROWS, ROWS_AT_EACH_END
    if step < 2:
        yield from body
        return
    spread = [*body[:end], *body[end:-end:step], *body[-end:]]
    yield from spread
    missed = [at for at in range(len(titles)) if not any(cell_at(row, at) for row in spread)]
    for at in missed[:_RARE_COLUMNS]:
        yield from islice((row for row in body if at < len(row) and row[at]), _RARE_ROWS)


def _may_be_a_game(row: list[str]) -> bool:
    words = [cell for cell in row if kind_of(cell) == "text"]
    return is_wide(row) and not (len(words) == 1 and is_total(words[0]))


def _column(position: int, title: str, sample: list[list[str]]) -> SheetColumn:
    cells = [cell_at(row, position) for row in sample]
    values = frozenset(search_key(cell) for cell in cells if kind_of(cell) != "blank")
    return SheetColumn(position, read_header(title), cells, Counter(map(kind_of, cells)), values)
