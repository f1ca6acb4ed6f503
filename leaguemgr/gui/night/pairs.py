"""Making fixed pairs of those who are here."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from leaguemgr.gui.night.dialogs import named_sides
from leaguemgr.gui.session import Session
from leaguemgr.gui.widgets.basics import button, column, label, row
from leaguemgr.gui.widgets.dialog import LeagueDialog
from leaguemgr.league import Change
from leaguemgr.league.changes.nights import attendance
from leaguemgr.league.nights.tonight import night_going
from leaguemgr.model.games import Side
from leaguemgr.model.nights import Night

_SIDE = Qt.ItemDataRole.UserRole


class FixedPairs(LeagueDialog):
    """Each pair is saved as it is made."""

    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent, session, "Fixed pairs", "Done")
        self.cancel.hide()
        self.alone, self.pairs = QListWidget(), QListWidget()
        self.alone.setAccessibleName("Without a partner")
        self.pairs.setAccessibleName("Pairs")
        self.alone.setSelectionMode(QListWidget.SelectionMode.MultiSelection)
        self.alone.itemSelectionChanged.connect(self._pair_selected)
        self.even_button = button("Pair the rest evenly", self._pair_evenly)
        self.split_button = button("Split this pair", self._split)
        left = column(label("Choose two to make a pair", "heading"), self.alone, self.even_button)
        right = column(label("Pairs", "heading"), self.pairs, self.split_button)
        self.lay_out((row((left, 2), (right, 3)), 1), width=680, height=480)
        session.changed.connect(self._load)
        self._load()

    def submit(self) -> None:
        self.accept()

    def _load(self) -> None:
        self.session.read(self, night_going, self._show, self.refuse)

    def _show(self, night: Night) -> None:
        sides = night.state.sides(night.state.facts.remaining())
        self._fill(self.alone, [(player,) for player in attendance.unpartnered(night)])
        self._fill(self.pairs, [side for side in sides if len(side) > 1])
        self.pairs.setCurrentRow(0)
        self.even_button.setEnabled(self.alone.count() > 1)
        self.split_button.setEnabled(self.pairs.count() > 0)

    def _fill(self, view: QListWidget, sides: list[Side]) -> None:
        view.clear()
        for side, name in named_sides(self.session, sides):
            QListWidgetItem(name, view).setData(_SIDE, side[0])

    def _pair_selected(self) -> None:
        if len(chosen := self.alone.selectedItems()) == 2:
            self._apply(attendance.make_pairs([tuple(item.data(_SIDE) for item in chosen)]))

    def _pair_evenly(self) -> None:
        self._apply(attendance.make_even_pairs())

    def _split(self) -> None:
        if item := self.pairs.currentItem():
            self._apply(attendance.split_pair(item.data(_SIDE)))

    def _apply(self, change: Change) -> None:
        self.remark.say("")
        self.session.apply(change, failed=self.refuse, owner=self)
