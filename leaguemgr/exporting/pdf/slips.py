"""Result slips on paper, two across, with dashed lines to cut along."""

from collections.abc import Iterator, Sequence
from functools import partial

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen

from leaguemgr.exporting.pdf.headings_and_text import BODY, SMALL
from leaguemgr.exporting.pdf.page_parts import PagePart
from leaguemgr.exporting.pdf.typesetting import GREY, INK, Face, Typesetter
from leaguemgr.reports.document import Slip, Slips, SlipSide

_ACROSS = 2
_MARGIN, _BOX_TITLES, _LEAST_SIDE, _SIGNATURE = 9, 12, 24, 22
_SET_BOX, _RESULT_BOX = 20, 32
_HEADING, _DETAIL = Face(9.5, bold=True), Face(8.5)


def slip_parts(setter: Typesetter, width: float, block: Slips) -> Iterator[PagePart]:
    form = _Form(setter, width / _ACROSS, block.boxes)
    for start in range(0, len(block.slips), _ACROSS):
        row = block.slips[start : start + _ACROSS]
        height = max(map(form.height, row))
        yield PagePart(height, partial(form.draw_row, row, height))


class _Form:
    def __init__(self, setter: Typesetter, width: float, boxes: Sequence[str]) -> None:
        self._setter, self._width, self._inner = setter, width, width - 2 * _MARGIN
        self._boxes = [(title, _SET_BOX) for title in boxes[:-1]] + [(boxes[-1], _RESULT_BOX)]
        self._names = self._inner - sum(wide for _, wide in self._boxes)

    def height(self, slip: Slip) -> float:
        heading = sum(self._setter.height(*line, self._inner) for line in _heading(slip))
        sides = sum(map(self._side_height, slip.sides))
        return heading + _BOX_TITLES + sides + _SIGNATURE + 2 * _MARGIN

    def draw_row(self, slips: Sequence[Slip], height: float, painter: QPainter) -> None:
        for slip in slips:
            painter.setPen(QPen(GREY, 0.5, Qt.PenStyle.DashLine))
            painter.drawRect(QRectF(0, 0, self._width, height))
            self._draw(painter, slip, height)
            painter.translate(self._width, 0)

    def _draw(self, painter: QPainter, slip: Slip, height: float) -> None:
        y = self._draw_lines(painter, _heading(slip), _MARGIN, self._inner)
        for title, box in self._cells(y, _BOX_TITLES):
            self._setter.draw(painter, box, title, SMALL, "center")
        y += _BOX_TITLES
        for side in slip.sides:
            tall = self._side_height(side)
            top = y + (tall - self._text_height(side)) / 2
            self._draw_lines(painter, _lines(side), top, self._names - 4)
            painter.setPen(QPen(INK, 0.6))
            painter.drawRects([box for _, box in self._cells(y, tall)])
            y += tall
        foot = height - _MARGIN
        self._setter.draw(painter, QRectF(_MARGIN, foot - 9, self._inner, 9), "Signed", SMALL)
        painter.setPen(QPen(GREY, 0.4))
        painter.drawLine(QLineF(_MARGIN + 30, foot, self._width - _MARGIN, foot))

    def _draw_lines(
        self, painter: QPainter, lines: list[tuple[str, Face]], y: float, width: float
    ) -> float:
        for text, face in lines:
            tall = self._setter.height(text, face, width)
            self._setter.draw(painter, QRectF(_MARGIN, y, width, tall), text, face)
            y += tall
        return y

    def _cells(self, top: float, height: float) -> Iterator[tuple[str, QRectF]]:
        x = _MARGIN + self._names
        for title, width in self._boxes:
            yield title, QRectF(x, top, width, height)
            x += width

    def _text_height(self, side: SlipSide) -> float:
        return sum(self._setter.height(*line, self._names - 4) for line in _lines(side))

    def _side_height(self, side: SlipSide) -> float:
        return max(_LEAST_SIDE, self._text_height(side) + 4)


def _heading(slip: Slip) -> list[tuple[str, Face]]:
    return [(slip.heading, _HEADING), (slip.detail, _DETAIL)]


def _lines(side: SlipSide) -> list[tuple[str, Face]]:
    return [(side.name, BODY), *([(side.detail, SMALL)] if side.detail else [])]
