"""Two teams of any size."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QSize, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from leaguemgr.gui import theme
from leaguemgr.gui.session import Session
from leaguemgr.gui.widgets.basics import STRETCH, column, label, row, tooltip
from leaguemgr.gui.widgets.name_field import Pick, PickedSides
from leaguemgr.gui.widgets.name_list_field import NameListField
from leaguemgr.gui.widgets.overrides import called_by_qt
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.placings import check_side_size
from leaguemgr.model.settings import SIDE_LABELS

_MOST_ROWS = 5


class Members(QListWidget):
    """Names side by side, as tall as they need. A click or Delete takes one out."""

    take_out = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.hide()
        self.setFlow(QListWidget.Flow.LeftToRight)
        self.setWrapping(True)
        self.setIconSize(QSize(12, 12))
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setSelectionMode(QListWidget.SelectionMode.NoSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setToolTip(tooltip("Click a name to take it out."))
        self.clicked.connect(lambda index: self.take_out.emit(index.row()))

    def show_picks(self, picks: Sequence[Pick]) -> None:
        self.clear()
        icon = theme.icon("dismiss")
        for pick in picks:
            self.addItem(QListWidgetItem(icon, pick.name))
        self.setVisible(bool(picks))
        self._fit()

    @called_by_qt
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace) and self.currentRow() >= 0:
            self.take_out.emit(self.currentRow())
        else:
            super().keyPressEvent(event)

    @called_by_qt
    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            QTimer.singleShot(0, self, self._fit)  # a layout that is under way ignores a new height

    def _fit(self) -> None:
        if self.count():
            self.doItemsLayout()
            first, last = (self.visualItemRect(self.item(at)) for at in (0, self.count() - 1))
            needed, most = last.bottom() - first.top() + 1, _MOST_ROWS * first.height()
            self.setFixedHeight(min(needed, most) + 2 * self.frameWidth() + 2)
            bar = Qt.ScrollBarPolicy
            self.setVerticalScrollBarPolicy(
                bar.ScrollBarAlwaysOn if needed > most else bar.ScrollBarAlwaysOff
            )


class TeamFields(QWidget):
    """Enter adds a name to a team, and Enter with no name moves on."""

    edited = Signal()
    finished = Signal()
    refused = Signal(LeagueError)

    def __init__(self, session: Session, *, may_add: bool) -> None:
        super().__init__()
        self._teams: list[list[Pick]] = [[], []]
        self.fields = [
            NameListField(session, "", may_add=may_add, excluded=self._picked) for _ in self._teams
        ]
        self.members = [Members() for _ in self._teams]
        for at, (field, members) in enumerate(zip(self.fields, self.members, strict=True)):
            field.named.connect(partial(self._add, at))
            field.taken_back.connect(partial(self._take_out, at, -1))
            field.ended.connect(partial(self._move_on, at))
            field.refused.connect(self.refused)
            field.picked.connect(self.edited)
            members.take_out.connect(partial(self._take_out, at))
        first, second = (
            column(*parts, STRETCH, gap=4) for parts in zip(self.fields, self.members, strict=True)
        )
        versus = label("v", "quiet")
        versus.setContentsMargins(0, 6, 0, 0)
        self.setLayout(row((first, 1), column(versus, STRETCH), (second, 1)))
        self.setFocusProxy(self.fields[0])

    def set_meaning(self, sides: str) -> None:
        words = ("One", "Other") if sides == "none" else SIDE_LABELS[sides]
        for field, members, word in zip(self.fields, self.members, words, strict=True):
            field.setPlaceholderText(f"{word} team: add a player")
            field.setAccessibleName(f"{word} team: add a player")
            members.setAccessibleName(f"{word} team")

    def fill(self, sides: PickedSides) -> None:
        self._teams = [list(side) for side in sides]
        for field in self.fields:
            field.set_pick(None)
        self._show()

    def named(self) -> PickedSides:
        return [list(team) for team in self._teams]

    def sides(self, *, point: bool = False) -> PickedSides:
        """Raises if a name is missing. With `point`, the cursor goes to it."""
        for field, team in zip(self.fields, self._teams, strict=True):
            if point and (field.text() or not team):
                field.setFocus()
            field.check_is_empty()
            if not team:
                raise LeagueError("Name at least one player on each team.")
        return self.named()

    def is_empty(self) -> bool:
        return not any((*self._teams, *(field.text() for field in self.fields)))

    def _add(self, at: int, pick: Pick) -> None:
        try:
            if any(map(pick.is_among, self._teams)):
                raise pick.named_twice()
            check_side_size(len(self._teams[at]) + 1, at + 1)
        except LeagueError as error:
            self.refused.emit(error)
            return
        self._teams[at].append(pick)
        self._show()

    def _take_out(self, at: int, position: int) -> None:
        if self._teams[at]:
            del self._teams[at][position]
            self.fields[at].setFocus()
            self._show()

    def _move_on(self, at: int) -> None:
        if self._teams[at] and at == 0:
            self.fields[1].setFocus()
        elif self._teams[at]:
            self.finished.emit()

    def _picked(self) -> set[int]:
        return {pick.id for team in self._teams for pick in team if pick.id}

    def _show(self) -> None:
        for members, team in zip(self.members, self._teams, strict=True):
            members.show_picks(team)
        self.edited.emit()
