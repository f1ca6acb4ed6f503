"""A graph on paper."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from leaguemgr.exporting import cell_drawing
from leaguemgr.exporting.pdf.headings_and_text import SMALL
from leaguemgr.exporting.pdf.page_parts import PagePart
from leaguemgr.exporting.pdf.typesetting import RULE, Face, Typesetter
from leaguemgr.reports.graph import Graph
from leaguemgr.reports.graph_layout import plot

_GRAPH_HEIGHT, _AXIS_WIDTH, _AXIS_HEIGHT, _WIDEST_LABEL = 150, 30, 16, 150


def graph_part(setter: Typesetter, width: float, graph: Graph) -> PagePart:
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
            painter.setBrush(cell_drawing.faded(colour, 0.18))
            painter.drawPolygon(cell_drawing.polygon(trace.band.tolist()))
            painter.setPen(QPen(colour, 1.3, j=Qt.PenJoinStyle.RoundJoin))
            painter.drawPolyline(cell_drawing.polygon(trace.line.tolist()))
            painter.setBrush(colour)
            for marker in trace.markers.tolist():
                painter.drawEllipse(QPointF(*marker), 1.1, 1.1)
            if labels:
                painter.setPen(QPen(RULE, 0.5, Qt.PenStyle.DotLine))
                x, y = trace.line[-1].tolist()
                painter.drawLine(QLineF(x, y, inner + 11, trace.label_y))
                setter.draw(
                    painter,
                    QRectF(inner + 14, trace.label_y, margin - 14, 0),
                    trace.label,
                    face._replace(colour=colour.darker(125)),
                )

    return PagePart(_GRAPH_HEIGHT + _AXIS_HEIGHT + 6, draw)
