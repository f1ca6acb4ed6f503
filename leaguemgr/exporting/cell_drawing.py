"""A table's cells: their alignment and small drawings, the same on the screen and on paper."""

from collections.abc import Iterable

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from leaguemgr.rating.values import Floats
from leaguemgr.reports.graph import trend_points

# Absolute, or a name in Arabic or Hebrew would move to the other edge of its cell.
_LEVEL = Qt.AlignmentFlag.AlignAbsolute | Qt.AlignmentFlag.AlignVCenter
ALIGN = {
    "left": Qt.AlignmentFlag.AlignLeft | _LEVEL,
    "center": Qt.AlignmentFlag.AlignCenter,
    "right": Qt.AlignmentFlag.AlignRight | _LEVEL,
}


def draw_range(
    painter: QPainter,
    box: QRectF,
    values: tuple[float, float, float],
    axis: tuple[float, float],
    colour: QColor,
) -> None:
    """A bar from low to high with a dot at the rating, on an axis that its column shares."""
    scale = box.width() / ((axis[1] - axis[0]) or 1)
    low, middle, high = (box.left() + (value - axis[0]) * scale for value in values)
    y, thickness = box.center().y(), box.height() * 0.22
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(faded(colour, 0.3))
    bar = QRectF(low, y - thickness / 2, high - low, thickness)
    painter.drawRoundedRect(bar, thickness / 2, thickness / 2)
    painter.setBrush(colour)
    painter.drawRect(QRectF(low, y - thickness, thickness / 3, 2 * thickness))
    painter.drawEllipse(QPointF(middle, y), thickness * 0.65, thickness * 0.65)
    painter.restore()


def draw_trend(painter: QPainter, box: QRectF, values: Floats, colour: QColor) -> None:
    points = trend_points(values, box.width(), box.height() * 0.6)
    top = box.top() + box.height() * 0.2
    draw_line(painter, ((box.left() + x, top + y) for x, y in points), colour, box.height() / 22)


def draw_line(
    painter: QPainter, points: Iterable[tuple[float, float]], colour: QColor, width: float
) -> None:
    """With a dot at its end, which is all there is of a line with one point."""
    line = polygon(points)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(colour, width, j=Qt.PenJoinStyle.RoundJoin))
    painter.drawPolyline(line)
    painter.setBrush(colour)
    painter.drawEllipse(line.last(), width, width)
    painter.restore()


def polygon(points: Iterable[tuple[float, float]]) -> QPolygonF:
    return QPolygonF([QPointF(x, y) for x, y in points])


def faded(colour: QColor, opacity: float) -> QColor:
    faint = QColor(colour)
    faint.setAlphaF(opacity)
    return faint
