"""A list of players in which to tick who is here."""

from collections.abc import Sequence

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from leaguemgr.gui.session import Session
from leaguemgr.gui.widgets.lists import is_ticked, set_ticked
from leaguemgr.gui.widgets.overrides import called_by_qt
from leaguemgr.model.names import search_key
from leaguemgr.model.players import Player

_LISTED = 200  # anyone else is found by typing


class Roster(QListWidget):
    """A click anywhere on a name ticks it. Unticking takes the box, unless `untick_by_name`."""

    ticked = Signal(int, bool)  # a player, and whether they are here

    def __init__(self, session: Session, *, untick_by_name: bool) -> None:
        super().__init__()
        self._session, self._untick_by_name = session, untick_by_name
        self._listed: list[Player] = []
        self.setAccessibleName("Who is here")
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setWordWrap(True)
        self.itemChanged.connect(self._toggled)

    @property
    def current_player(self) -> int | None:
        return self._listed[self.currentRow()].id if self.selectedItems() else None

    def forget_order(self) -> None:
        self._listed = []

    def show_players(
        self, regulars_first: Sequence[Player], present: Sequence[int], alphabetical: bool = False
    ) -> None:
        known, here = self._session.overview.name_search.players, set(present)
        # Those already listed keep their places, so that nobody moves from under the pointer.
        ids = [player.id for player in (*self._listed, *regulars_first[:_LISTED])]
        listed = [known[player] for player in dict.fromkeys([*ids, *present]) if player in known]
        if alphabetical:
            listed.sort(key=lambda player: search_key(player.name))
        with QSignalBlocker(self):
            if listed != self._listed:
                self._listed = listed
                self.clear()
                self.addItems([player.name for player in listed])
            for at, player in enumerate(listed):
                set_ticked(self.item(at), player.id in here)

    @called_by_qt
    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        item = self.itemAt(event.position().toPoint())
        if item and (self._untick_by_name or not is_ticked(item)):
            set_ticked(item, not is_ticked(item))
        else:
            super().mouseReleaseEvent(event)

    def _toggled(self, item: QListWidgetItem) -> None:
        self.ticked.emit(self._listed[self.row(item)].id, is_ticked(item))
