"""A knockout's bracket, drawn as it is on paper."""

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QScrollArea, QWidget

from leaguemgr.exporting.bracket_drawing import BracketColours, BracketDrawing
from leaguemgr.gui import theme
from leaguemgr.gui.competitions import printouts
from leaguemgr.gui.competitions.shown import Shown
from leaguemgr.gui.competitions.tab import Tab
from leaguemgr.gui.session import Session
from leaguemgr.gui.widgets.basics import label
from leaguemgr.gui.widgets.exports import Report
from leaguemgr.gui.widgets.overrides import called_by_qt
from leaguemgr.reports.bracket import Bracket
from leaguemgr.reports.competitions import bracket_report


class _Canvas(QWidget):
    opened = Signal(int)  # a fixture

    def __init__(self) -> None:
        super().__init__()
        self.drawing: BracketDrawing | None = None

    @called_by_qt
    def paintEvent(self, event: QPaintEvent) -> None:
        if self.drawing:
            named = theme.colours()
            colours = (named[each] for each in ("ink", "quiet", "border", "selected", "fall"))
            with QPainter(self) as painter:
                self.drawing.paint(painter, BracketColours(*colours), QRectF(event.rect()))

    @called_by_qt
    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        tie = self.drawing.tie_at(event.position()) if self.drawing else None
        if tie and tie.fixture:
            self.opened.emit(tie.fixture)


class BracketTab(Tab):
    def __init__(self, session: Session) -> None:
        super().__init__(session, "Bracket")
        self._bracket: Bracket | None = None
        self.canvas, self._area = _Canvas(), QScrollArea()
        self._area.setWidget(self.canvas)
        self._area.setAccessibleName("Bracket")
        self._area.setAccessibleDescription("The Fixtures tab lists the same games.")
        self.lay_out((self._area, 1), label("Double-click a game to give its result.", "quiet"))
        self.setFocusProxy(self._area)

    def applies_to(self, shown: Shown) -> bool:
        return shown.state.in_knockout

    def start_afresh(self) -> None:
        self._show(None)

    def refresh(self) -> None:
        state = self.shown.state
        self.session.read(self, lambda league: bracket_report(league, state), self._show)

    def report(self) -> Report:
        return printouts.bracket(self.shown)

    @called_by_qt
    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._show(self._bracket)

    def _show(self, bracket: Bracket | None) -> None:
        self._bracket, self.canvas.drawing = bracket, None
        if bracket and bracket.rounds:
            room = self.width() - self._area.verticalScrollBar().sizeHint().width() - 2
            self.canvas.drawing = drawing = BracketDrawing(bracket, self.font(), room)
            self.canvas.resize(drawing.size.toSize())
        self.canvas.update()
