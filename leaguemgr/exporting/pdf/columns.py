"""Fitting a table's columns to the page: the size of the type, and each column's width."""

from typing import NamedTuple

from leaguemgr.exporting.cell_drawing import FORM_EMS, RANGE_EMS
from leaguemgr.exporting.pdf.typesetting import LEADING, Face, Typesetter
from leaguemgr.reports.table import FIGURES, Column, For, Kind, Style, Table

_SIZES = (14, 13, 12, 11, 10, 9.5, 9, 8.5, 8, 7.5, 7, 6, 5, 4, 3)
# These are in ems.
PADDING = 0.45
_WRAPPED_WIDTH, _WIDEST_PHRASE = 14, 60
_ROOMY_CELL, _ROOMY_CELLS = 4, 32  # to write in: each, and all together
_DRAWN_WIDTHS = {Kind.RANGE: RANGE_EMS, Kind.FORM: FORM_EMS}
_MEASURED_TEXTS = 30


class Spacing(NamedTuple):
    largest: float  # the size of the type
    row: float  # in ems
    roomy_row: float


LARGER = Spacing(14, 1.75, 2.6), Spacing(12, 1.75, 2.6), Spacing(11, 1.6, 2.4)
USUAL = Spacing(9.5, 1.75, 2.9)
CLOSER = (
    Spacing(9.5, 1.55, 2.4),
    Spacing(9, 1.4, 2.1),
    Spacing(8.5, LEADING, 1.8),
    Spacing(8, LEADING, 1.6),
)


class ColumnFit(NamedTuple):
    size: float
    widths: list[float]
    row: float  # the heights are in points
    roomy_row: float | None  # if it is a ruled grid


class MeasuredColumns:
    def __init__(
        self,
        setter: Typesetter,
        table: Table,
        style: Style,
        *,
        roomy: bool,
        wrapped_at: float = _WRAPPED_WIDTH,
    ) -> None:
        self._setter, self._style, self._roomy = setter, style, roomy
        self._rows, self._columns = table.rows, table.columns_for(For.PEOPLE)
        self._needed = [self._ems_needed(column) for column in self._columns]
        self._least = [
            min(ems, wrapped_at) if column.is_prose else ems
            for column, ems in zip(self._columns, self._needed, strict=True)
        ]

    def fit(self, width: float, spacing: Spacing) -> ColumnFit:
        largest = min(width / sum(self._least), spacing.largest)
        size = next((size for size in _SIZES if size <= largest), _SIZES[-1])
        widths = [each * size for each in self._share_out(width / size)]
        roomy_row = size * spacing.roomy_row if self._roomy else None
        return ColumnFit(size, widths, size * spacing.row, roomy_row)

    def _ems_needed(self, column: Column) -> float:
        texts = {column.full_text(row, self._style) for row in self._rows}
        longest = sorted(texts, key=len)[-_MEASURED_TEXTS:]
        body = max(self._setter.width(text, Face(10, column.strong)) for text in longest) / 10
        if column.kind is Kind.PHRASE:
            body = min(body * 1.1, _WIDEST_PHRASE)  # part of it is bold
        title = self._setter.width(column.title, Face(9, bold=True)) / 10
        least = _DRAWN_WIDTHS.get(column.kind, 0)
        if self._is_written_in(column):
            least = min(_ROOMY_CELL, _ROOMY_CELLS / sum(map(self._is_written_in, self._columns)))
        return max(max(body, title) + mark_ems(column), least) + 2.2 * PADDING

    def _is_written_in(self, column: Column) -> bool:
        return self._roomy and column.kind is Kind.RESULT

    def _share_out(self, room: float) -> list[float]:
        needed, least = self._needed, self._least
        if sum(needed) > room:
            given = max(0, room - sum(least)) / ((sum(needed) - sum(least)) or 1)
            return [low + (high - low) * given for low, high in zip(least, needed, strict=True)]
        takes = list(map(self._share_of_spare_room, self._columns))
        spare = (room - sum(needed)) / sum(takes)
        return [own + spare * share for own, share in zip(needed, takes, strict=True)]

    def _share_of_spare_room(self, column: Column) -> float:
        if column.kind is Kind.RANGE or self._is_written_in(column):
            return 4
        return 2 if column.is_prose else 0.5


def mark_ems(column: Column) -> float:
    return 0.6 if column.mark and column.kind in FIGURES else 0
