"""The projector: who is playing where, who is next, and tonight's table."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from leaguemgr.gui.night.projector.clock import RoundClock
from leaguemgr.gui.night.projector.panel import PanelView
from leaguemgr.gui.night.projector.phones_corner import PhonesCorner
from leaguemgr.gui.session import Session
from leaguemgr.gui.widgets.basics import STRETCH, button, column, row, shortcut
from leaguemgr.gui.widgets.messages import OneLine
from leaguemgr.gui.widgets.overrides import called_by_qt
from leaguemgr.league.nights.tonight import todays_night
from leaguemgr.reports.nights.room import Room, room

_PAGE_MILLISECONDS = 8000
_MARGIN = 28
_TITLES_IN_THE_HEIGHT = 18


class Projector(QWidget):
    """It follows the league as results come in, and each panel turns its own pages."""

    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent.window(), Qt.WindowType.Window)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle("Projector")
        self._session, self._round = session, 0
        self.title, self.clock = OneLine("display"), RoundClock()
        self.on_now, self.next, self.table = self._panels = PanelView(), PanelView(), PanelView()
        self._games = column(self.on_now, self.next, gap=_MARGIN)
        self.phones = PhonesCorner(self, session)
        self._beside = column((self.table, 1), self.phones, gap=_MARGIN)
        self._across = row(self._games, self._beside, gap=2 * _MARGIN)
        controls = row(
            self.clock,
            STRETCH,
            button("Turn the page (Space)", self.turn_page, "link"),
            button("Close (Esc)", self.close, "link"),
        )
        heading = row((self.title, 1), self.clock.face)
        self.setLayout(column(heading, (self._across, 1), controls, margin=_MARGIN))
        shortcut(self, "Space", self.turn_page)
        shortcut(self, "C", self.clock.start_button.click)
        shortcut(self, "Esc", self.close)
        self.setFocus()
        self._pages = QTimer(self, interval=_PAGE_MILLISECONDS)
        self._pages.timeout.connect(self.turn_page)
        self._pages.start()
        session.changed.connect(self._load)
        session.destroyed.connect(self.close)
        # The other screen, if there is one, is the projector.
        others = (each for each in self.screen().virtualSiblings() if each != parent.screen())
        self.setGeometry(next(others, parent.screen()).geometry())
        self._load()

    def turn_page(self) -> None:
        self._pages.start()
        for panel in self._panels:
            panel.turn_page()

    @called_by_qt
    def resizeEvent(self, event: QResizeEvent) -> None:
        for text in (self.title, self.clock.face):
            text.setStyleSheet(f"font-size: {self.height() // _TITLES_IN_THE_HEIGHT}px;")
        self.phones.fit(self.height())

    def _load(self) -> None:
        self._session.read(self, lambda league: room(league, todays_night(league)), self._show)

    def _show(self, room: Room) -> None:
        self.title.say(room.title)
        for view, panel in zip(self._panels, (room.on_now, room.next, room.table), strict=True):
            view.show_panel(panel)
        # The games that are on get most of the height, since that is what people look for.
        self._games.setStretchFactor(self.on_now, self.on_now.rows_wanted)
        self._games.setStretchFactor(self.next, min(self.next.rows_wanted, 5))
        self._across.setStretchFactor(self._games, 2 if room.on_now or room.next else 0)
        self._across.setStretchFactor(self._beside, 1 if room.table else 0)
        if room.round != self._round:
            self._round = room.round
            self.clock.reset_if_run_out()
