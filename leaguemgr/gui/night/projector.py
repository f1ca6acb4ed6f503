"""The pairings or the standings, full screen, for the room to read."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from leaguemgr.gui.session import Session
from leaguemgr.gui.widgets.basics import button, column, row, shortcut
from leaguemgr.gui.widgets.messages import OneLine
from leaguemgr.gui.widgets.overrides import called_by_qt
from leaguemgr.gui.widgets.table_view import TableView
from leaguemgr.league.records import Records
from leaguemgr.reports.nights import current_boards
from leaguemgr.reports.standings import standings_report
from leaguemgr.reports.table import Table

_PAGE_MILLISECONDS = 8000
_LINES_ON_SCREEN, _MARGIN = 30, 32
_LEFT_OFF = ("trend", "high", "record")


class Projector(QWidget):
    """It follows the league as results come in, and turns its own pages."""

    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent.window(), Qt.WindowType.Window)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle("Projector")
        self._session, self._standings = session, False
        self.title, self.table = OneLine("display"), TableView(session, "Projected table")
        self.table.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.table.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        buttons = (
            button("Pairings or standings (Space)", self.switch, "link"),
            button("Close (Esc)", self.close, "link"),
        )
        self.setLayout(column(row((self.title, 1), *buttons), (self.table, 1), margin=_MARGIN))
        shortcut(self, "Space", self.switch)
        shortcut(self, "Esc", self.close)
        pages = QTimer(self, interval=_PAGE_MILLISECONDS)
        pages.timeout.connect(self.turn_page)
        pages.start()
        session.changed.connect(self._load)
        session.destroyed.connect(self.close)
        # The other screen, if there is one, is the projector.
        self.setGeometry(
            next(
                (s for s in self.screen().virtualSiblings() if s != parent.screen()),
                parent.screen(),
            ).geometry()
        )
        self._load()

    def switch(self) -> None:
        self._standings = not self._standings
        self.table.scrollToTop()
        self._load()

    def turn_page(self) -> None:
        bar = self.table.verticalScrollBar()
        bar.setValue(0 if bar.value() == bar.maximum() else bar.value() + bar.pageStep())

    @called_by_qt
    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_text()

    def _fit_text(self) -> None:
        """As large as the screen allows, and smaller if the longest names need it."""

        def set_size(pixels: float) -> None:
            self.table.setStyleSheet(
                f"QTableView, QHeaderView {{ font-size: {max(12, int(pixels))}px; }}"
            )

        set_size(largest := self.height() / _LINES_ON_SCREEN)
        if (needed := self.table.width_needed) > (room := self.width() - 2 * _MARGIN):
            set_size(0.95 * largest * room / needed)

    def _load(self) -> None:
        standings = self._standings

        def load(league: Records) -> Table:
            night = league.nights.current()
            if night and not standings:
                return current_boards(league, night)
            table = standings_report(
                league, league.list_with_id(night and night.list_id).id, live=True
            )
            return table.without(*_LEFT_OFF)

        self._session.read(self, load, self._show)

    def _show(self, table: Table) -> None:
        self.title.say(table.heading)
        self.table.show_table(table)
        self._fit_text()
