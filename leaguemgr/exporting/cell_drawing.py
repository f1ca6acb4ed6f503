"""A table's cells: their alignment and small drawings, the same on the screen and on paper."""

from collections.abc import Iterable
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen, QPolygonF

from leaguemgr.league.tables.standings import FORM_GAMES

# Absolute, or a name in Arabic or Hebrew would move to the other edge of its cell.
_LEVEL = Qt.AlignmentFlag.AlignAbsolute | Qt.AlignmentFlag.AlignVCenter
ALIGN = {
    "left": Qt.AlignmentFlag.AlignLeft | _LEVEL,
    "center": Qt.AlignmentFlag.AlignCenter,
    "right": Qt.AlignmentFlag.AlignRight | _LEVEL,
}


# A font's size is whole pixels, so small labels are set at this size and scaled.
_LABEL_PIXELS = 100
# These are in ems of the table's text.
_LABEL, _BAR, _DISC, _DISC_STEP = 0.8, 0.36, 0.33, 0.95
RANGE_EMS, FORM_EMS = 10, FORM_GAMES * _DISC_STEP


class CellColours(NamedTuple):
    accent: QColor
    quiet: QColor
    rise: QColor
    fall: QColor


class CellDrawing:
    """Bars and discs to go with text whose size is `em`."""

    def __init__(self, font: QFont, em: float, colours: CellColours) -> None:
        self._font, self._em, self._colours = QFont(font), em, colours
        self._font.setPixelSize(_LABEL_PIXELS)
        self._font.setBold(False)
        self._metrics, self._scale = QFontMetricsF(self._font), _LABEL * em / _LABEL_PIXELS

    def range(
        self,
        painter: QPainter,
        box: QRectF,
        values: tuple[float, float, float],
        axis: tuple[float, float],
        *,
        low_is_beside: bool,
    ) -> None:
        """A bar from low to high with a dot at the rating, on an axis that its column shares.
        A low end that has the column before it is joined to that by a dotted line."""
        thickness, y = _BAR * self._em, box.center().y()
        to = "to " * low_is_beside
        widest = max(self._metrics.horizontalAdvance(f"{to}{end:z.0f}") for end in axis)
        margin = widest * self._scale + thickness
        left = box.left() + margin * (not low_is_beside)
        scale = (box.right() - margin - left) / ((axis[1] - axis[0]) or 1)
        low, middle, high = (left + (value - axis[0]) * scale for value in values)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        ends = [(high + thickness, f"{to}{values[2]:z.0f}", "left")]
        if not low_is_beside:
            ends.append((low - thickness, f"{values[0]:z.0f}", "right"))
        elif low > left:
            faint = faded(self._colours.quiet, 0.6)
            painter.setPen(QPen(faint, thickness / 5, Qt.PenStyle.DotLine))
            painter.drawLine(QPointF(left, y), QPointF(low, y))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(faded(self._colours.accent, 0.3))
        painter.drawRect(QRectF(low, y - thickness / 2, high - low, thickness))
        painter.setBrush(self._colours.accent)
        painter.drawRect(QRectF(low, y - thickness * 1.2, thickness / 2.5, 2.4 * thickness))
        painter.drawEllipse(QPointF(middle, y), thickness * 0.7, thickness * 0.7)
        painter.setFont(self._font)
        painter.setPen(self._colours.quiet)
        painter.scale(self._scale, self._scale)
        for x, text, align in ends:
            flags = int(ALIGN[align]) | int(Qt.TextFlag.TextDontClip)
            painter.drawText(QRectF(x / self._scale, y / self._scale, 0, 0), flags, text)
        painter.restore()

    def form(self, painter: QPainter, box: QRectF, letters: str) -> None:
        """A full disc for a win, a half for a draw and an empty one for a loss."""
        radius, colours = _DISC * self._em, self._colours
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for place, letter in enumerate(letters, start=FORM_GAMES - len(letters)):
            colour = {"W": colours.rise, "L": colours.fall}.get(letter, colours.quiet)
            left = box.left() + place * _DISC_STEP * self._em
            disc = QRectF(left, box.center().y() - radius, 2 * radius, 2 * radius)
            painter.setPen(QPen(colour, radius / 3.5))
            painter.setBrush(colour if letter == "W" else Qt.BrushStyle.NoBrush)
            painter.drawEllipse(disc)
            if letter == "D":
                painter.setBrush(colour)
                painter.drawChord(disc, 90 * 16, 180 * 16)  # in sixteenths of a degree
        painter.restore()


def polygon(points: Iterable[tuple[float, float]]) -> QPolygonF:
    return QPolygonF([QPointF(x, y) for x, y in points])


def faded(colour: QColor, opacity: float) -> QColor:
    faint = QColor(colour)
    faint.setAlphaF(opacity)
    return faint
