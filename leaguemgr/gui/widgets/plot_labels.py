"""The names at the ends of a plot's lines. They are painted, so they are never taken as markup."""

from collections.abc import Sequence

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen, QTextOption

from leaguemgr.exporting.phrase_layout import laid_out
from leaguemgr.gui.widgets.figure import Line
from leaguemgr.gui.widgets.overrides import called_by_qt
from leaguemgr.reports.graph_layout import spread
from leaguemgr.reports.phrases import Run

_LEADER = 12  # pixels between a line's end and its name
_MOST_OF_THE_WIDTH, _MOST_LINES = 0.28, 3


class EndLabels(pg.GraphicsWidget):  # type: ignore[misc]
    """It goes in the plot's layout, to the right of the view."""

    def __init__(self, view: pg.ViewBox) -> None:
        super().__init__()
        self._view = view
        self._lines: Sequence[tuple[Line, QColor]] = []
        self._wrapping = QTextOption(Qt.AlignmentFlag.AlignAbsolute | Qt.AlignmentFlag.AlignVCenter)
        self._wrapping.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        view.sigTransformChanged.connect(lambda: self.update())

    def show_lines(self, lines: Sequence[tuple[Line, QColor]]) -> None:
        self._lines = lines
        self.update()

    def fit(self, plot_width: float) -> None:
        measure = QFontMetricsF(self.font()).horizontalAdvance
        widest = max((measure(line.label) for line, _ in self._lines), default=0)
        self.setFixedWidth(_LEADER + min(widest + 2, plot_width * _MOST_OF_THE_WIDTH))

    def placed(self) -> list[tuple[str, float, QRectF]]:
        """Each name as it is shown, the height at which its line ends, and its box."""
        metrics, size = QFontMetricsF(self.font()), self.size()
        width = max(1, size.width() - _LEADER)
        most = int(min(_MOST_LINES, size.height() / metrics.height() / max(1, len(self._lines))))
        room = width * max(1, most - 0.5)
        texts = [
            metrics.elidedText(line.label, Qt.TextElideMode.ElideRight, room)
            for line, _ in self._lines
        ]
        tall = metrics.lineSpacing() * max((self._line_count(t, width) for t in texts), default=1)
        ends = [self._end_of(line) for line, _ in self._lines]
        tops = spread([end - tall / 2 for end in ends], tall, size.height() - tall)
        boxes = [QRectF(_LEADER, top, width, tall) for top in tops]
        return list(zip(texts, ends, boxes, strict=True))

    @called_by_qt
    def paint(self, painter: QPainter, *_: object) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setFont(self.font())
        for (text, end, box), (_line, colour) in zip(self.placed(), self._lines, strict=True):
            painter.setPen(QPen(colour, 1, Qt.PenStyle.DotLine))
            painter.drawLine(QLineF(0, end, _LEADER - 3, box.center().y()))
            painter.setPen(colour)
            painter.drawText(box, text, self._wrapping)

    def _line_count(self, text: str, width: float) -> int:
        return laid_out([Run(text, breaks=True)], self.font(), width, 1).lineCount()

    def _end_of(self, line: Line) -> float:
        """Where it leaves the view, which may have been zoomed."""
        x = self._view.viewRect().right()
        point = self._view.mapViewToScene(QPointF(x, float(np.interp(x, line.x, line.y))))
        return float(np.clip(self.mapFromScene(point).y(), 0, self.size().height()))
