"""Who is here tonight."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QObject, QSignalBlocker, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from leaguemgr.gui.session import Session
from leaguemgr.gui.widgets.basics import column, label
from leaguemgr.gui.widgets.name_field import NameField
from leaguemgr.gui.widgets.overrides import called_by_qt
from leaguemgr.league.changes import nights
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.players import Player

_LISTED = 200  # anyone else is found by typing


class CheckIn(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._listed: list[Player] = []
        self._present: Sequence[int] = ()
        self.name = NameField(
            session, "Check in, or add a guest…", may_add=True, excluded=lambda: self._present
        )
        self.name.entered.connect(self._check_in_typed)
        self.roster = QListWidget()
        self.roster.setAccessibleName("Who is here")
        self.roster.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.roster.setWordWrap(True)
        self.roster.viewport().installEventFilter(self)
        self.roster.itemChanged.connect(self._toggled)
        self._count = label(role="quiet")
        self.setLayout(column(self.name, (self.roster, 1), self._count))

    def show_roster(self, regulars_first: list[Player], present: Sequence[int]) -> None:
        known, here = self._session.overview.name_search.players, set(present)
        # Those already listed keep their places, so that nobody moves from under the pointer.
        ids = [player.id for player in (*self._listed, *regulars_first[:_LISTED])]
        listed = [known[player] for player in dict.fromkeys([*ids, *present]) if player in known]
        self._present = present
        self._count.setText(f"{len(present)} here. Untick anyone who leaves.")
        with QSignalBlocker(self.roster):
            if listed != self._listed:
                self._listed = listed
                self.roster.clear()
                self.roster.addItems([player.name for player in listed])
            for at, player in enumerate(listed):
                state = Qt.CheckState.Checked if player.id in here else Qt.CheckState.Unchecked
                self.roster.item(at).setCheckState(state)

    @called_by_qt
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A click anywhere on a name ticks it. Unticking drops a board, so that takes the box."""
        if isinstance(event, QMouseEvent) and event.type() == QEvent.Type.MouseButtonRelease:
            item = self.roster.itemAt(event.position().toPoint())
            if item and item.checkState() == Qt.CheckState.Unchecked:
                item.setCheckState(Qt.CheckState.Checked)
                return True
        return False

    def _check_in_typed(self) -> None:
        if pick := self.name.pick:
            self.name.set_pick(None)
            self._session.apply(
                nights.check_in([pick.id])
                if pick.id
                else nights.check_in_guest(pick.name, pick.rating)
            )

    def _toggled(self, item: QListWidgetItem) -> None:
        player, here = (
            self._listed[self.roster.row(item)].id,
            item.checkState() == Qt.CheckState.Checked,
        )
        self._session.apply(
            nights.check_in([player]) if here else nights.check_out(player), failed=self._put_back
        )

    def _put_back(self, error: LeagueError) -> None:
        self.show_roster([], self._present)
        self._session.refused.emit(error)
