"""One night, going on or finished: its players, its games and its table."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QTabWidget, QWidget

from leaguemgr.gui.night.check_in import CheckIn
from leaguemgr.gui.night.games import NightGames
from leaguemgr.gui.night.heading import NightHeading
from leaguemgr.gui.night.pairing_bar import PairingBar
from leaguemgr.gui.night.shown import ShownNight
from leaguemgr.gui.session import Session
from leaguemgr.gui.widgets.basics import boxed, column, label, shortcut, split
from leaguemgr.gui.widgets.overrides import called_by_qt
from leaguemgr.gui.widgets.table_view import TableView
from leaguemgr.model.errors import LeagueError

if TYPE_CHECKING:
    from leaguemgr.league.phones.claims import Claim

_SHORTCUT_KEYS = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.MetaModifier


class NightView(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._came_from_games = False
        self.heading, self.check_in = NightHeading(session), CheckIn(session)
        self.games = NightGames(session)
        self.bar = PairingBar(session, lambda: self.games.selected_player)
        self.table, self.grids = TableView(session, "Tonight's table"), TableView(session, "Grids")
        self._winners, self._note = label(role="title", wrap=True), label(role="quiet", wrap=True)
        self.tabs = QTabWidget()
        self.tabs.addTab(self.games, "Games")
        self.tabs.addTab(boxed(column((self.table, 1), self._note)), "Table")
        self.tabs.addTab(self.grids, "Grids")
        self.tabs.setCornerWidget(self.games.round)
        self.tabs.currentChanged.connect(lambda at: self.games.round.setVisible(at == 0))
        playing = boxed(column(self._winners, self.bar, (self.tabs, 1)))
        self.setLayout(
            column(self.heading, (split(self.check_in, playing, (1, 3), across=True), 1))
        )
        self.bar.paired.connect(self._show_new_games)
        self.bar.refused.connect(self._refuse)
        self.check_in.typed.connect(self._after_typing)
        for widget in (self.games.fixtures.table, self.check_in.roster, self.table, self.grids):
            widget.installEventFilter(self)
        shortcut(self, "Ctrl+K", self.check_in.name.setFocus)
        shortcut(self, "Ctrl+R", self.bar.pair_button.click)
        shortcut(self, "Ctrl+Shift+R", self.bar.again_button.click)

    def show_night(self, shown: ShownNight, *, afresh: bool) -> None:
        going = not shown.is_finished
        for part in (self.check_in, self.bar):
            part.setVisible(going)
            part.setEnabled(going)
            part.show_night(shown)
        self.heading.show_night(shown)
        self.games.show_night(shown)
        self.table.show_table(shown.table)
        self._note.setText(shown.table.note)
        self.tabs.setTabVisible(self.tabs.indexOf(self.grids), bool(shown.grids))
        if shown.grids:
            self.grids.show_table(shown.grids)
        self._winners.setText(" ".join(shown.winners))
        self._winners.setVisible(bool(shown.winners))
        if afresh:
            self.tabs.setCurrentIndex(1 if shown.winners else 0)
        at_work = self.games if shown.night.games else self.check_in.name
        self.setFocusProxy(at_work if going else self.heading)

    def show_sent(self, sent: Mapping[int, "Claim"]) -> None:
        """What phones have sent, by fixture. Nothing is read again for it."""
        self.games.show_sent(sent)
        self.bar.show_sent(set(sent))

    @called_by_qt
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            return self._begins_a_name(event)
        return False

    @called_by_qt
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self._begins_a_name(event):
            super().keyPressEvent(event)

    def _begins_a_name(self, event: QKeyEvent) -> bool:
        """A letter, wherever it is typed, goes to the check-in."""
        name = self.check_in.name
        if not (event.text().isalpha() and name.isVisible()) or event.modifiers() & _SHORTCUT_KEYS:
            return False
        self._came_from_games = self.games.fixtures.table.hasFocus()
        name.setFocus()
        name.clear()
        QApplication.sendEvent(name, event)
        return True

    def _after_typing(self) -> None:
        if self._came_from_games:
            self._came_from_games = False
            self.games.setFocus()

    def _show_new_games(self) -> None:
        self.tabs.setCurrentWidget(self.games)
        self.games.show_new_games()

    def _refuse(self, error: LeagueError) -> None:
        self.tabs.setCurrentWidget(self.games)
        self.games.fixtures.remark.refuse(error)
