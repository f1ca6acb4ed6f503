"""One list on the projector, in the largest type that fits, a page at a time."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from leaguemgr.gui import theme
from leaguemgr.gui.widgets.overrides import called_by_qt
from leaguemgr.reports.nights.room import Panel, PanelLine

# The height of the type, as shares of the screen's. It is read from across a hall.
_LARGEST, _SMALLEST, _TITLE = 1 / 16, 1 / 28, 1 / 32
_LARGEST_NAMES, _FOR_LONG_NAMES = 1 / 22, 1 / 38
_LEADING, _GAP, _PADDING = 1.3, 0.6, 0.2  # these are in heights of the type
_MOST_SPREAD = 1.4  # of the rows, where there is height to spare
_VERSUS = "v"
_NAME_SHAPES = [(False, columns) for columns in (1, 2, 3, 4)]
_LEFT, _RIGHT = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignRight


class Fit(NamedTuple):
    pixels: int
    stacked: bool  # a game's sides are one above the other
    columns: int
    per_column: int
    cut: float  # the width that the longest line lacks

    def pages(self, lines: int) -> int:
        return max(1, ceil(lines / (self.columns * self.per_column)))

    @property
    def row_height(self) -> float:
        return self.pixels * (_LEADING * (1 + self.stacked) + _PADDING)


class PanelView(QWidget):
    def __init__(self) -> None:
        super().__init__(visible=False)
        self.panel, self._page = Panel("", ()), 0

    @property
    def rows_wanted(self) -> int:
        """A rough measure of the height that it could use, for sharing a screen out."""
        lines = self.panel.lines
        games = any(len(line.texts) > 1 for line in lines)
        doubles = any(len(text) > 22 for line in lines for text in line.texts)
        return 1 + (len(lines) * (1 + doubles) if games else ceil(len(lines) / 2))

    def show_panel(self, panel: Panel | None) -> None:
        self.setVisible(bool(panel))
        self.panel = panel or Panel("", ())
        self.setAccessibleName(self.panel.title)
        self.update()

    def turn_page(self) -> None:
        self._page += 1
        self.update()

    def page(self) -> tuple[Sequence[PanelLine], int, int]:
        """The lines that are showing, the page's number, and how many there are."""
        fit, lines = self.fit(), self.panel.lines
        pages = fit.pages(len(lines))
        each, at = ceil(len(lines) / pages), self._page % pages
        return lines[at * each : (at + 1) * each], at + 1, pages

    def fit(self) -> Fit:
        """Whole names first, then type that can be read, then the fewest pages."""
        screen, count = self.window().height(), len(self.panel.lines)
        games = any(len(line.texts) > 1 for line in self.panel.lines)
        largest, usual = screen * (_LARGEST if games else _LARGEST_NAMES), round(screen * _SMALLEST)
        sizes = range(round(largest), round(screen * _FOR_LONG_NAMES) - 1, -1)
        shapes = [(False, 1), (False, 2), (True, 1), (True, 2)] if games else _NAME_SHAPES
        needs = {stacked: self._width_needed(stacked) for stacked, _ in shapes}
        fits = [self._fit(size, *shape, needs[shape[0]]) for size in sizes for shape in shapes]
        return min(fits, key=lambda it: (it.cut, max(0, usual - it.pixels), it.pages(count)))

    @called_by_qt
    def paintEvent(self, event: QPaintEvent) -> None:
        fit, (lines, page, pages) = self.fit(), self.page()
        width, deep = self._column_width(fit.pixels, fit.columns), ceil(len(lines) / fit.columns)
        with QPainter(self) as painter:
            top = QRectF(0, 0, self.width(), self._title_height)
            size = round(self.window().height() * _TITLE)
            self._write(painter, top, self.panel.title, size, "quiet")
            self._write(painter, top, f"{page} of {pages}" * (pages > 1), size, "quiet", _RIGHT)
            tall = min(_MOST_SPREAD * fit.row_height, (self.height() - top.bottom()) / max(1, deep))
            for at, line in enumerate(lines):
                left = at // deep * (width + 2 * _GAP * fit.pixels)
                place = QRectF(left, top.bottom() + at % deep * tall, width, fit.row_height)
                painter.fillRect(QRectF(left, place.top(), width, 1), theme.colours()["border"])
                place.translate(0, (tall - fit.row_height) / 2)
                self._paint_line(painter, place, line, fit)

    @property
    def _title_height(self) -> float:
        return self.window().height() * _TITLE * 1.6

    def _fit(self, pixels: int, stacked: bool, columns: int, needed: float) -> Fit:
        cut = max(0.0, needed * pixels - self._column_width(pixels, columns))
        fit = Fit(pixels, stacked, columns, 1, cut)
        return fit._replace(
            per_column=max(1, int((self.height() - self._title_height) / fit.row_height))
        )

    def _column_width(self, pixels: int, columns: int) -> float:
        return (self.width() - (columns - 1) * 2 * _GAP * pixels) / columns

    def _width_needed(self, stacked: bool) -> float:
        """In heights of the type."""
        lines = self.panel.lines
        first, second = (
            self._widest([t for each in lines for t in each.texts[at : at + 1]]) for at in (0, 1)
        )
        versus = self._widest([_VERSUS])
        names = max(first, second) + versus if stacked else first + second + versus * bool(second)
        return self._marks_width + names + self._widest([each.figure for each in lines])

    @property
    def _marks_width(self) -> float:
        return self._widest([line.mark for line in self.panel.lines if line.texts], strong=True)

    def _widest(self, texts: Sequence[str], *, strong: bool = False) -> float:
        """With the gap after it, in heights of the type."""
        metrics = QFontMetricsF(self._font(100, strong))
        widest = max(map(metrics.horizontalAdvance, texts), default=0) / 100
        return widest and widest + _GAP

    def _paint_line(self, painter: QPainter, place: QRectF, line: PanelLine, fit: Fit) -> None:
        size = fit.pixels
        self._write(painter, place, line.mark, size, "accent", strong=True)
        self._write(painter, place, line.figure, size, "ink", _RIGHT)
        figures = self._widest([each.figure for each in self.panel.lines]) * size
        names = place.adjusted(self._marks_width * size, 0, -figures, 0)
        if len(line.texts) < 2:
            self._write(painter, names, "".join(line.texts), size)
            return
        versus = self._widest([_VERSUS]) * size
        if fit.stacked:
            first = names.adjusted(versus, _PADDING * size / 2, 0, -place.height() / 2)
            second = first.translated(0, first.height())
        else:
            first = QRectF(names)
            first.setWidth(self._widest([each.texts[0] for each in self.panel.lines]) * size)
            second = names.adjusted(first.width() + versus, 0, 0, 0)
        self._write(painter, first, line.texts[0], size)
        self._write(painter, second.translated(-versus, 0), _VERSUS, size, "quiet")
        self._write(painter, second, line.texts[1], size)

    def _write(
        self,
        painter: QPainter,
        place: QRectF,
        text: str,
        pixels: int,
        colour: str = "ink",
        side: Qt.AlignmentFlag = _LEFT,
        *,
        strong: bool = False,
    ) -> None:
        painter.setFont(font := self._font(pixels, strong))
        painter.setPen(theme.colours()[colour])
        short = QFontMetricsF(font).elidedText(text, Qt.TextElideMode.ElideRight, place.width())
        painter.drawText(place, int(side | Qt.AlignmentFlag.AlignVCenter), short)

    def _font(self, pixels: int, strong: bool) -> QFont:
        font = QFont(self.font())
        font.setPixelSize(max(1, pixels))
        font.setBold(strong)
        return font
