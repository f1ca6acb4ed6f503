"""A Figure drawn by pyqtgraph, with a read-out under the pointer. Importing this is slow."""

import html
from datetime import date, timedelta
from itertools import pairwise

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QImage, QPainter, QPen, QResizeEvent
from PySide6.QtWidgets import QGraphicsPathItem

from leaguemgr.exporting.cell_drawing import faded
from leaguemgr.gui import theme
from leaguemgr.gui.widgets.figure import Figure, Line
from leaguemgr.gui.widgets.overrides import called_by_qt
from leaguemgr.gui.widgets.plot_labels import EndLabels
from leaguemgr.reports.graph_layout import SERIES_COLOURS, date_ticks, year_once

# So that lines differ by more than colour.
_SYMBOLS = ("o", "s", "t1", "d", "t", "star")
_MARKS_A_LINE = 9
_MARKER, _SYMBOL = 5, 7  # pixels
_PICTURE_SCALE = 2
_DAY, _EPOCH = 86_400, date(1970, 1, 1)
_LEAST_PIXELS_A_DATE = 32


def _seconds(day: date) -> int:
    return (day - _EPOCH).days * _DAY


class DateAxis(pg.AxisItem):  # type: ignore[misc]
    """The dates that the printed graphs have. pyqtgraph's own can show days with no month."""

    def tickValues(self, low: float, high: float, size: float) -> list[tuple[float, list[int]]]:
        first, last = (_EPOCH + timedelta(seconds=end) for end in (low, high))
        for most in range(max(1, int(size / _LEAST_PIXELS_A_DATE)), 0, -1):
            ticks = year_once(date_ticks(first, last, most))
            self._texts = {_seconds(day): text for day, text in ticks}
            if self._are_apart(size / (high - low)):
                break
        return [(high - low, list(self._texts))]

    def tickStrings(self, values: list[int], scale: float, spacing: float) -> list[str]:
        return [self._texts[value] for value in values]

    def _are_apart(self, pixels_a_second: float) -> bool:
        width = QFontMetricsF(self.font()).horizontalAdvance
        return all(
            (right - left) * pixels_a_second > width(f"{one}    {other}") / 2
            for (left, one), (right, other) in pairwise(self._texts.items())
        )


class Plot(pg.PlotWidget):  # type: ignore[misc]
    """Lines over `dates` are named at their ends, and show one band at a time."""

    labels: EndLabels | None = None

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
        self.bands: dict[int, QGraphicsPathItem] = {}  # by line
        if dates:
            self._legend.hide()
            self.labels = EndLabels(self.getViewBox())
            self.getPlotItem().layout.addItem(self.labels, 2, 3)
        self.read_out, self._dot = pg.TextItem(), pg.ScatterPlotItem(size=9)
        self.read_out.setParentItem(self.getPlotItem())  # so that a narrow view doesn't cut it
        self.scene().sigMouseMoved.connect(self.point_at)

    def draw(self, figure: Figure) -> None:
        self.figure, colours = figure, theme.colours()
        self.clear()
        self._legend.clear()
        self.bands.clear()
        self.setBackground(colours["page"])
        for side, text in (("bottom", figure.x_label), ("left", figure.y_label)):
            axis = self.getAxis(side)
            axis.enableAutoSIPrefix(False)
            axis.setPen(colours["border"])
            axis.setTextPen(colours["quiet"])
            axis.setStyle(
                tickLength=0 if side == "left" else 4, maxTickLevel=0 if side == "left" else 1
            )
            axis.setLabel(html.escape(text) if text and not self._dates else None)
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
        self.addItem(self._dot, ignoreBounds=True)
        self._dot.hide()
        self.read_out.hide()
        if self._dates:
            self._frame_history()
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
            self._place_read_out(box.mapViewToScene(QPointF(x, y)))
        self._show_band(min(nearest)[1] if inside else None)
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

    @called_by_qt
    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self.labels:
            self.labels.fit(self.width())

    def _place_read_out(self, point: QPointF) -> None:
        """Clear of the point, and within the plot."""
        size, view = self.read_out.boundingRect().size(), self.getViewBox().sceneBoundingRect()
        left = max(0, min(point.x() - size.width() / 2, self.width() - size.width() - 2))
        is_in_the_way = point.y() < view.top() + size.height() + _SYMBOL
        self.read_out.setPos(left, view.bottom() - size.height() if is_in_the_way else view.top())

    def _frame_history(self) -> None:
        lines, scale = self.figure.lines, self.figure.scale
        x = np.concatenate([line.x for line in lines])
        first, margin = min(x.min(), x.max() - 14 * _DAY), max(np.ptp(x) / 80, _DAY / 2)
        self.setLimits(xMin=first - margin, xMax=x.max() + margin, minXRange=14 * _DAY)
        if scale:
            self.addItem(pg.PlotCurveItem(np.full(2, x.max()), np.array(scale), pen=None))
        if self.labels:
            self.labels.show_lines([(line, self._ink(at)) for at, line in enumerate(lines)])
            self.labels.fit(self.width())
        self._show_band(None)

    def _show_band(self, pointed_at: int | None) -> None:
        for index, band in self.bands.items():
            band.setVisible(not self._dates or len(self.bands) == 1 or index == pointed_at)

    def _add(self, line: Line, index: int, colour: QColor) -> None:
        several = len(self.figure.lines) > 1 and not self._dates
        if line.band:
            lower, upper = line.band
            outline = pg.arrayToQPath(np.r_[line.x, line.x[::-1]], np.r_[lower, upper[::-1]])
            band = QGraphicsPathItem(outline)
            band.setPen(Qt.PenStyle.NoPen)
            band.setBrush(faded(colour, 0.09 if several else 0.16))
            band.setZValue(-1)
            # A newcomer's wide band would flatten the lines.
            self.addItem(band, ignoreBounds=True)
            self.bands[index] = band
        pen = pg.mkPen(
            colour,
            width=(1 if line.guide else 2) * self.devicePixelRatio(),
            style=Qt.PenStyle.DashLine if line.guide else Qt.PenStyle.SolidLine,
        )
        # Pieces overlap where they meet, which along a level stretch would look like markers.
        bends = (np.diff(line.y, prepend=np.nan) != 0) | (np.diff(line.y, append=np.nan) != 0)
        curve = pg.PlotCurveItem(line.x[bends], line.y[bends], pen=pen, antialias=True)
        # Qt takes minutes over a long, wide, smooth line unless it comes in pieces.
        curve.setSegmentedLineMode("off" if line.guide else "on")
        self.addItem(curve)
        if line.marked is not None:
            x, y = line.x[line.marked], line.y[line.marked]
            self.addItem(pg.ScatterPlotItem(x, y, size=_MARKER, brush=colour, pen=None))
        else:
            self._add_to_legend(line, index, colour, pen)

    def _add_to_legend(self, line: Line, index: int, colour: QColor, pen: QPen) -> None:
        symbol, several = _SYMBOLS[index % len(_SYMBOLS)], len(self.figure.lines) > 1
        look = {"symbol": symbol, "size": _SYMBOL, "brush": colour, "pen": None}
        if line.dotted or (several and not line.guide):
            step = 1 if line.dotted else max(1, len(line.x) // _MARKS_A_LINE)
            self.addItem(pg.ScatterPlotItem(line.x[::-step], line.y[::-step], **look))
        if line.label:
            sample = pg.PlotDataItem(pen=pen) if line.guide else pg.ScatterPlotItem(**look)
            self._legend.addItem(sample, html.escape(line.label) + "&nbsp;" * 4)

    def _ink(self, index: int) -> QColor:
        """A line's colour, deepened to be read as text on a light page."""
        colour = self._colour(index)
        return colour if theme.colours()["page"].lightness() < 128 else colour.darker(135)

    @staticmethod
    def _colour(index: int) -> QColor:
        colour = QColor(SERIES_COLOURS[index % len(SERIES_COLOURS)])
        return colour.lighter(125) if theme.colours()["page"].lightness() < 128 else colour
