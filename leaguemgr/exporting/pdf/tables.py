"""A Table on paper: fitting its columns to the page, and a part for each row."""

from functools import cache, partial
from typing import Any, NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter, QPen, QTextLayout

from leaguemgr.exporting import cell_drawing
from leaguemgr.exporting.pdf.page_parts import PagePart
from leaguemgr.exporting.pdf.typesetting import (
    ACCENT,
    FALL,
    GREY,
    INK,
    LEADING,
    RISE,
    RULE,
    STRIPE,
    Face,
    Typesetter,
)
from leaguemgr.reports.phrases import Run
from leaguemgr.reports.table import FIGURES, Column, For, Kind, Style, Table

_SIZES = (9.5, 9, 8.5, 8, 7.5, 7, 6, 5, 4, 3)
# These are in ems.
_PADDING, _WRAPPED_WIDTH, _ROOMY_CELL, _ROOMY_CELLS = 0.45, 14, 4, 36
_DRAWN_WIDTHS = {Kind.RANGE: 11, Kind.TREND: 4.5}
_MEASURED_TEXTS = 30
_WIDEST_PHRASE = 60  # ems
_LINES_KEPT_TOGETHER = 12
_FEWEST_ROWS, _WHOLE_GRID = 4, 20  # on a page, and of a grid that is never divided


class Spacing(NamedTuple):
    largest: float  # the size of the type
    row: float  # in ems
    roomy_row: float


SPACINGS = (
    Spacing(9.5, 1.75, 2.9),
    Spacing(9.5, 1.55, 2.4),
    Spacing(9, 1.4, 2.1),
    Spacing(8.5, LEADING, 1.8),
    Spacing(8, LEADING, 1.6),
)
"""The usual one, and then ever closer."""


class PrintedTable:
    def __init__(
        self,
        setter: Typesetter,
        width: float,
        table: Table,
        style: Style,
        spacing: Spacing,
        *,
        roomy: bool,
    ) -> None:
        self._setter, self._width, self._style, self._roomy = setter, width, style, roomy
        self._spacing = spacing
        self._rows, self._columns = table.rows, table.columns_for(For.PEOPLE)
        self._axes = {c.key: table.axis(c) for c in self._columns if c.kind is Kind.RANGE}
        needed = [self._ems_needed(column) for column in self._columns]
        least = [
            min(ems, _WRAPPED_WIDTH) if column.is_prose else ems
            for column, ems in zip(self._columns, needed, strict=True)
        ]
        largest = min(width / sum(least), spacing.largest)
        self._size = next((size for size in _SIZES if size <= largest), _SIZES[-1])
        self._widths = self._share_out(needed, least)
        self._has_phrases = any(column.kind is Kind.PHRASE for column in self._columns)

    def parts(self) -> list[PagePart]:
        titled = any(column.title for column in self._columns)
        header = (
            PagePart(self._size * 2, self._draw_header, keep_with_next=True) if titled else None
        )
        parts = [header] if header else []
        for index, row in enumerate(self._rows):
            *earlier, last = self._row_parts(row, striped=index % 2 == 1)
            keep = self._stays_with_next(index)
            parts += [PagePart(part.height, part.draw, False, header) for part in earlier]
            parts.append(PagePart(last.height, last.draw, keep, header))
        return parts

    def _stays_with_next(self, index: int) -> bool:
        """No page ends with a table's first few rows, or begins with its last few."""
        below = len(self._rows) - 1 - index
        whole = self._roomy and len(self._rows) <= _WHOLE_GRID
        return below > 0 and (whole or min(index + 1, below) < _FEWEST_ROWS)

    def _row_parts(self, row: Any, *, striped: bool) -> list[PagePart]:
        """A tall row comes in several, so that it can run on to the next page."""
        line = self._size * LEADING
        if (
            not self._has_phrases
            and (height := self._row_height(row)) < line * _LINES_KEPT_TOGETHER
        ):
            return [PagePart(height, partial(self._draw_row, row, height, striped))]
        count = max(layout.lineCount() for layout in self._layouts(row).values())
        edge, parts = self._size * (self._spacing.row - LEADING) / 2, []
        layouts = cache(lambda: self._layouts(row))
        for start in range(0, count, _LINES_KEPT_TOGETHER):
            lines = range(start, min(start + _LINES_KEPT_TOGETHER, count))
            above, is_last = edge * (start == 0), lines.stop == count
            height = above + len(lines) * line + edge * is_last

            def draw(
                painter: QPainter,
                lines: range = lines,
                above: float = above,
                height: float = height,
            ) -> None:
                if striped:
                    painter.fillRect(QRectF(0, 0, self._width, height), STRIPE)
                self._draw_lines(painter, row, layouts(), lines, above - lines.start * line)
                if lines.stop == count:
                    layouts.cache_clear()  # a long table's would take much memory

            parts.append(PagePart(height, draw))
        return parts

    def _layouts(self, row: Any) -> dict[str, QTextLayout]:
        return {
            column.key: self._setter.lay_out(
                column.value(row)
                if column.kind is Kind.PHRASE
                else [Run(column.full_text(row, self._style), breaks=True)],
                Face(self._size, column.strong),
                box.width(),
            )
            for column, box in self._cells(0)
            if column.is_prose
        }

    def _draw_lines(
        self, painter: QPainter, row: Any, layouts: dict[str, QTextLayout], lines: range, top: float
    ) -> None:
        for column, box in self._cells(self._size * self._spacing.row):
            if column.is_prose:
                self._setter.draw_lines(painter, QPointF(box.x(), top), layouts[column.key], lines)
            elif lines.start == 0:
                self._draw_cell(painter, column, row, box)

    def _ems_needed(self, column: Column) -> float:
        texts = {column.full_text(row, self._style) for row in self._rows}
        longest = sorted(texts, key=len)[-_MEASURED_TEXTS:]
        body = max(self._setter.width(text, Face(10, column.strong)) for text in longest) / 10
        if column.kind is Kind.PHRASE:
            body = min(body * 1.1, _WIDEST_PHRASE)  # part of it is bold
        title = self._setter.width(column.title, Face(9, bold=True)) / 10
        least = self._writing_ems() if self._roomy and column.kind is Kind.RESULT else 0
        mark = self._mark_ems(column)
        return (
            max(body + mark, title + mark, least, _DRAWN_WIDTHS.get(column.kind, 0))
            + 2.2 * _PADDING
        )

    def _writing_ems(self) -> float:
        cells = sum(column.kind is Kind.RESULT for column in self._columns)
        return min(_ROOMY_CELL, _ROOMY_CELLS / cells)

    def _share_out(self, needed: list[float], least: list[float]) -> list[float]:
        room = self._width / self._size
        if sum(needed) > room:
            given = max(0, room - sum(least)) / ((sum(needed) - sum(least)) or 1)
            ems = [low + (high - low) * given for low, high in zip(least, needed, strict=True)]
        else:
            bars = [column.kind is Kind.RANGE for column in self._columns]
            takes = [
                4.0 if bar else 2.0 if c.is_prose else 0.5
                for bar, c in zip(bars, self._columns, strict=True)
            ]
            spare = (room - sum(needed)) / sum(takes)
            ems = [own + spare * share for own, share in zip(needed, takes, strict=True)]
        return [each * self._size for each in ems]

    def _row_height(self, row: Any) -> float:
        face, padding = Face(self._size), 2 * _PADDING * self._size
        tallest = max(
            (
                self._setter.height(column.full_text(row, self._style), face, width - padding)
                for column, width in zip(self._columns, self._widths, strict=True)
                if column.is_prose
            ),
            default=0,
        )
        wrapped = tallest + self._size * (self._spacing.row - 1.25)
        least = self._size * (self._spacing.roomy_row if self._roomy else self._spacing.row)
        return max(wrapped, least) if tallest > 2 * self._size else least

    def _cells(self, height: float) -> list[tuple[Column, QRectF]]:
        cells, x, padding = [], 0.0, _PADDING * self._size
        for column, width in zip(self._columns, self._widths, strict=True):
            mark = self._mark_ems(column) * self._size
            cells.append((column, QRectF(x + padding, 0, width - 2 * padding - mark, height)))
            x += width
        return cells

    def _draw_header(self, painter: QPainter) -> None:
        height, face = self._size * 2, Face(self._size * 0.9, True, GREY)
        for column, box in self._cells(height):
            self._setter.draw(painter, box, column.title, face, column.align)
        painter.setPen(QPen(INK, 0.7))
        painter.drawLine(QLineF(0, height - 0.4, self._width, height - 0.4))

    def _draw_row(self, row: Any, height: float, striped: bool, painter: QPainter) -> None:
        if striped and not self._roomy:
            painter.fillRect(QRectF(0, 0, self._width, height), STRIPE)
        padding = _PADDING * self._size
        for column, box in self._cells(height):
            if self._roomy:
                painter.setPen(QPen(RULE, 0.5))
                painter.drawRect(
                    box.adjusted(-padding, 0, padding + self._mark_ems(column) * self._size, 0)
                )
            self._draw_cell(painter, column, row, box)

    def _draw_cell(self, painter: QPainter, column: Column, row: Any, box: QRectF) -> None:
        inset = (box.height() - self._size * self._spacing.row) / 2
        line = box.adjusted(0, inset, 0, -inset)
        colour = {1: RISE, -1: FALL}.get(column.direction(row), INK)
        face = Face(self._size, column.strong, colour)
        if column.kind is Kind.RANGE:
            cell_drawing.draw_range(
                painter, line, column.value(row), self._axes[column.key], ACCENT
            )
        elif column.kind is Kind.TREND:
            cell_drawing.draw_trend(painter, line, column.value(row), ACCENT)
        elif column.kind in FIGURES:
            self._setter.draw(painter, box, column.text(row, self._style), face, column.align)
            self._setter.draw(painter, box.translated(box.width(), 0), column.mark_of(row), face)
        else:
            self._setter.draw(painter, box, column.full_text(row, self._style), face, column.align)

    @staticmethod
    def _mark_ems(column: Column) -> float:
        return 0.6 if column.mark and column.kind in FIGURES else 0
