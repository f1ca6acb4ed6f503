"""A Table on paper: a part for each row."""

from functools import cache, partial
from typing import Any

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter, QPen, QTextLayout

from leaguemgr.exporting import cell_drawing
from leaguemgr.exporting.pdf.columns import PADDING, ColumnFit, mark_ems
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

_LINES_KEPT_TOGETHER = 12
_FEWEST_ROWS, _WHOLE_GRID = 4, 20  # on a page, and of a grid that is never divided
_HANDWRITING = 18  # the least height of such a grid's rows


class PrintedTable:
    def __init__(
        self, setter: Typesetter, width: float, table: Table, style: Style, fit: ColumnFit
    ) -> None:
        self._setter, self._width, self._style, self._fit = setter, width, style, fit
        self._size, self._widths, self._roomy = fit.size, fit.widths, fit.roomy_row is not None
        self._rows, self._columns = table.rows, table.columns_for(For.PEOPLE)
        self._is_small_grid = self._roomy and len(self._rows) <= _WHOLE_GRID
        self._axes = {c.key: table.axis(c) for c in self._columns if c.kind is Kind.RANGE}
        colours = cell_drawing.CellColours(ACCENT, GREY, RISE, FALL)
        self._drawing = cell_drawing.CellDrawing(setter.font(Face(10)), self._size, colours)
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
        return below > 0 and (self._is_small_grid or min(index + 1, below) < _FEWEST_ROWS)

    def _row_parts(self, row: Any, *, striped: bool) -> list[PagePart]:
        """A tall row comes in several, so that it can run on to the next page."""
        line = self._size * LEADING
        if (
            not self._has_phrases
            and (height := self._row_height(row)) < line * _LINES_KEPT_TOGETHER
        ):
            return [PagePart(height, partial(self._draw_row, row, height, striped))]
        count = max(layout.lineCount() for layout in self._layouts(row).values())
        edge, parts = (self._fit.row - line) / 2, []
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
        for column, box in self._cells(self._fit.row):
            if column.is_prose:
                self._setter.draw_lines(painter, QPointF(box.x(), top), layouts[column.key], lines)
            elif lines.start == 0:
                self._draw_cell(painter, column, row, box)

    def _row_height(self, row: Any) -> float:
        face, padding = Face(self._size), 2 * PADDING * self._size
        tallest = max(
            (
                self._setter.height(column.full_text(row, self._style), face, width - padding)
                for column, width in zip(self._columns, self._widths, strict=True)
                if column.is_prose
            ),
            default=0,
        )
        wrapped = tallest + self._fit.row - self._size * 1.25
        least = max(self._fit.roomy_row or self._fit.row, _HANDWRITING * self._is_small_grid)
        return max(wrapped, least) if tallest > 2 * self._size else least

    def _cells(self, height: float) -> list[tuple[Column, QRectF]]:
        cells, x, padding = [], 0.0, PADDING * self._size
        for column, width in zip(self._columns, self._widths, strict=True):
            mark = mark_ems(column) * self._size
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
        padding = PADDING * self._size
        for column, box in self._cells(height):
            if self._roomy:
                painter.setPen(QPen(RULE, 0.5))
                painter.drawRect(
                    box.adjusted(-padding, 0, padding + mark_ems(column) * self._size, 0)
                )
            self._draw_cell(painter, column, row, box)

    def _draw_cell(self, painter: QPainter, column: Column, row: Any, box: QRectF) -> None:
        colour = {1: RISE, -1: FALL}.get(column.direction(row), INK)
        face = Face(self._size, column.strong, colour)
        if column.kind is Kind.RANGE:
            axis = self._axes[column.key]
            self._drawing.range(painter, box, column.value(row), axis, low_is_beside=column.beside)
        elif column.kind is Kind.FORM:
            self._drawing.form(painter, box, column.value(row))
        elif column.kind in FIGURES:
            self._setter.draw(painter, box, column.text(row, self._style), face, column.align)
            self._setter.draw(painter, box.translated(box.width(), 0), column.mark_of(row), face)
        else:
            self._setter.draw(painter, box, column.full_text(row, self._style), face, column.align)
