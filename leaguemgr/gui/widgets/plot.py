"""A Figure drawn by pyqtgraph, with a read-out under the pointer. Importing this is slow."""

import html
from datetime import date, timedelta

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from leaguemgr.exporting.cell_drawing import faded
from leaguemgr.gui import theme
from leaguemgr.gui.widgets.figure import Figure, Line
from leaguemgr.gui.widgets.overrides import called_by_qt
from leaguemgr.reports.graph import SERIES_COLOURS, date_ticks

# So that lines differ by more than colour.
_SYMBOLS = ("o", "s", "t1", "d", "t", "star")
_MARKS_A_LINE = 9
_PICTURE_SCALE = 2
_DAY, _EPOCH = 86_400, date(1970, 1, 1)
_PIXELS_A_DATE = 110


def _seconds(day: date) -> int:
    return (day - _EPOCH).days * _DAY


class DateAxis(pg.AxisItem):  # type: ignore[misc]
    """The dates that the printed graphs have. pyqtgraph's own can show days with no month."""

    def tickValues(self, low: float, high: float, size: float) -> list[tuple[float, list[int]]]:
        first, last = (_EPOCH + timedelta(seconds=end) for end in (low, high))
        ticks = date_ticks(first, last, most=max(2, int(size / _PIXELS_A_DATE)))
        self._texts = {_seconds(day): text for day, text in ticks}
        return [(high - low, list(self._texts))]

    def tickStrings(self, values: list[int], scale: float, spacing: float) -> list[str]:
        return [self._texts[value] for value in values]


class Plot(pg.PlotWidget):  # type: ignore[misc]
    def __init__(self, *, dates: bool) -> None:
        super().__init__(
            axisItems={"bottom": DateAxis("bottom")} if dates else None, enableMenu=False
        )
        self.figure = Figure([], lambda line, point: "")
        self.hideButtons()
        self._dates = dates
        self.setMouseEnabled(y=False)
        self.getViewBox().setAutoVisible(y=True)
        self._legend = pg.LegendItem(colCount=len(SERIES_COLOURS), verSpacing=-4, horSpacing=0)
        self.getPlotItem().layout.removeItem(self.getPlotItem().titleLabel)
        self._legend.layout.setContentsMargins(0, 0, 0, 2)
        self.getPlotItem().layout.addItem(self._legend, 0, 1, Qt.AlignmentFlag.AlignLeft)
        self._legend.setSizePolicy(
            pg.QtWidgets.QSizePolicy.Policy.Fixed, pg.QtWidgets.QSizePolicy.Policy.Fixed
        )
        self.read_out, self._dot = pg.TextItem(), pg.ScatterPlotItem(size=9)
        self.scene().sigMouseMoved.connect(self.point_at)

    def draw(self, figure: Figure) -> None:
        self.figure, colours = figure, theme.colours()
        self.clear()
        self._legend.clear()
        self.setBackground(colours["page"])
        for side, text in (("bottom", figure.x_label), ("left", figure.y_label)):
            axis = self.getAxis(side)
            axis.enableAutoSIPrefix(False)
            axis.setPen(colours["border"])
            axis.setTextPen(colours["quiet"])
            axis.setStyle(
                tickLength=0 if side == "left" else 4, maxTickLevel=0 if side == "left" else 1
            )
            axis.setLabel(html.escape(text) or None)
        self.showAxis("left", bool(figure.y_label))
        self.showGrid(y=True, alpha=0.35)
        self._legend.setLabelTextColor(colours["ink"])
        for index, line in enumerate(figure.lines):
            self._add(line, index, colours["quiet"] if line.guide else self._colour(index))
        self.read_out.setColor(colours["ink"])
        self.read_out.fill, self.read_out.border = (
            pg.mkBrush(colours["field"]),
            pg.mkPen(colours["border"]),
        )
        for item in (self._dot, self.read_out):
            self.addItem(item, ignoreBounds=True)
            item.hide()
        if self._dates:
            x = np.concatenate([line.x for line in figure.lines])
            margin = max(np.ptp(x) / 10, 7 * _DAY)
            self.setLimits(xMin=x.min() - margin, xMax=x.max() + margin, minXRange=14 * _DAY)
        self.enableAutoRange()

    def point_at(self, position: QPointF) -> None:
        """Show the read-out for the nearest point."""
        box = self.getViewBox()
        at, (wide, high) = box.mapSceneToView(position), box.viewPixelSize()
        nearest = []
        for index, line in enumerate(self.figure.lines):
            point = int(np.abs(line.x - at.x()).argmin())
            distance = np.hypot((line.x[point] - at.x()) / wide, (line.y[point] - at.y()) / high)
            nearest += [] if line.guide else [(distance, index, point)]
        inside = bool(nearest) and box.sceneBoundingRect().contains(position)
        if inside:
            _, index, point = min(nearest)
            x, y = self.figure.lines[index].x[point], self.figure.lines[index].y[point]
            self._dot.setData([x], [y], brush=self._colour(index), pen=theme.colours()["page"])
            self.read_out.setText(self.figure.read_out(index, point))
            on_the_right = x > box.viewRect().center().x()
            self.read_out.setAnchor((1.04 if on_the_right else -0.04, 0))
            self.read_out.setPos(x, box.viewRect().bottom() - 2 * high)
        self._dot.setVisible(inside)
        self.read_out.setVisible(inside)

    def picture(self) -> QImage:
        self.point_at(QPointF(-1, -1))
        image = QImage(self.size() * _PICTURE_SCALE, QImage.Format.Format_RGB32)
        image.setDevicePixelRatio(_PICTURE_SCALE)
        with QPainter(image) as painter:
            pg.QtWidgets.QWidget.render(self, painter, pg.QtCore.QPoint())
        return image

    @called_by_qt
    def leaveEvent(self, event: QEvent) -> None:
        self.point_at(QPointF(-1, -1))
        super().leaveEvent(event)

    def _add(self, line: Line, index: int, colour: QColor) -> None:
        several = len(self.figure.lines) > 1
        if line.band:
            edges = (pg.PlotCurveItem(line.x, edge) for edge in line.band)
            band = pg.FillBetweenItem(*edges, brush=faded(colour, 0.09 if several else 0.18))
            # A newcomer's wide band would flatten the other lines, so only its end must fit.
            self.addItem(band, ignoreBounds=several)
            self.addItem(
                pg.PlotCurveItem(
                    line.x[[-1, -1]], np.array([edge[-1] for edge in line.band]), pen=None
                )
            )
        pen = pg.mkPen(
            colour,
            width=(1 if line.guide else 2) * self.devicePixelRatio(),
            style=Qt.PenStyle.DashLine if line.guide else Qt.PenStyle.SolidLine,
        )
        curve = pg.PlotCurveItem(line.x, line.y, pen=pen, antialias=True)
        # Qt takes minutes over a long, wide, smooth line unless it comes in pieces.
        curve.setSegmentedLineMode("off" if line.guide else "on")
        self.addItem(curve)
        look = {"symbol": _SYMBOLS[index % len(_SYMBOLS)], "size": 7, "brush": colour, "pen": None}
        if line.dotted or (several and not line.guide):
            step = 1 if line.dotted else max(1, len(line.x) // _MARKS_A_LINE)
            self.addItem(pg.ScatterPlotItem(line.x[::-step], line.y[::-step], **look))
        if line.label:
            sample = pg.PlotDataItem(pen=pen) if line.guide else pg.ScatterPlotItem(**look)
            self._legend.addItem(sample, html.escape(line.label) + "&nbsp;" * 4)

    @staticmethod
    def _colour(index: int) -> QColor:
        colour = QColor(SERIES_COLOURS[index % len(SERIES_COLOURS)])
        return colour.lighter(125) if theme.colours()["page"].lightness() < 128 else colour
