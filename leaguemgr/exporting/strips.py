"""A page is a stack of strips. These are the strips for text and graphs."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from leaguemgr.exporting import marks
from leaguemgr.exporting.typesetting import GREY, RULE, Face, Typesetter
from leaguemgr.reports.graph import Graph, plot

HEADING, BODY, SMALL = Face(12, bold=True), Face(9.5), Face(7.5, colour=GREY)

_GRAPH_HEIGHT, _AXIS_WIDTH, _AXIS_HEIGHT, _WIDEST_LABEL = 150, 30, 16, 150


class Strip(NamedTuple):
    height: float
    draw: Callable[[QPainter], None] = lambda painter: None  # with the origin at its top left
    keep_with_next: bool = False
    header: "Strip | None" = None  # repeated above it when it comes first on a page


def text_strip(
    setter: Typesetter, width: float, text: str, face: Face, gap: float = 3, *, keep: bool = False
) -> Strip:
    box = QRectF(0, 0, width, setter.height(text, face, width))
    return Strip(box.height() + gap, lambda painter: setter.draw(painter, box, text, face), keep)


def graph_strip(setter: Typesetter, width: float, graph: Graph) -> Strip:
    """Lines are named at their ends, so they can be told apart in black and white."""
    face = Face(SMALL.size)
    labels = [each.label for each in graph.series] if len(graph.series) > 1 else []
    margin = (
        min(max((setter.width(label, face) for label in labels), default=0), _WIDEST_LABEL) + 16
    )
    inner = width - _AXIS_WIDTH - margin
    line_height = max((setter.height(label, face, margin - 14) for label in labels), default=0)
    layout = plot(graph, inner, _GRAPH_HEIGHT, line_height)

    def draw(painter: QPainter) -> None:
        painter.translate(_AXIS_WIDTH, 6)
        for y, text in layout.y_ticks:
            painter.setPen(QPen(RULE, 0.3))
            painter.drawLine(QLineF(0, y, inner, y))
            setter.draw(painter, QRectF(-_AXIS_WIDTH, y, _AXIS_WIDTH - 4, 0), text, SMALL, "right")
        for x, text in layout.x_ticks:
            setter.draw(
                painter, QRectF(x - 30, _GRAPH_HEIGHT, 60, _AXIS_HEIGHT), text, SMALL, "center"
            )
        for trace in layout.traces:
            colour = QColor(trace.colour)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(marks.faded(colour, 0.18))
            painter.drawPolygon(marks.polygon(trace.band))
            marks.draw_line(painter, trace.line, colour, 1.3)
            if labels:
                painter.setPen(QPen(RULE, 0.5, Qt.PenStyle.DotLine))
                painter.drawLine(QLineF(*trace.line[-1], inner + 11, trace.label_y))
                setter.draw(
                    painter,
                    QRectF(inner + 14, trace.label_y, margin - 14, 0),
                    trace.label,
                    face._replace(colour=colour.darker(125)),
                )

    return Strip(_GRAPH_HEIGHT + _AXIS_HEIGHT + 6, draw)
