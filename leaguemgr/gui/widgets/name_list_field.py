"""Naming one player after another in the same field."""

from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent

from leaguemgr.gui.session import Session
from leaguemgr.gui.widgets.name_field import NameField
from leaguemgr.gui.widgets.overrides import called_by_qt
from leaguemgr.model.byes import check_is_someone
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.names import tidy


class NameListField(NameField):
    """Each name is handed on as soon as it is settled, which empties the field."""

    named = Signal(object)  # a Pick
    ended = Signal()  # Enter with no name
    taken_back = Signal()  # Backspace with no name
    marked = Signal(str)
    refused = Signal(LeagueError)

    def __init__(self, session: Session, name: str, **options: Any) -> None:
        super().__init__(session, name, **options)
        self.marks = "+"  # keys that end a name as Enter does, and aren't typed
        self.opening_marks = ""  # keys that aren't typed while there is no name
        self.settled.connect(self._hand_on)

    def check_is_empty(self) -> None:
        if tidy(self.text()):
            raise self.unsettled()

    @called_by_qt
    def keyPressEvent(self, event: QKeyEvent) -> None:
        empty, key = not tidy(self.text()), event.text()
        if key and key in self.marks + self.opening_marks * empty:
            if self.settle():
                self.marked.emit(key)
        elif event.key() == Qt.Key.Key_Backspace and not self.text():
            if not event.isAutoRepeat():  # held down to rub out one name, it spares the others
                self.taken_back.emit()
        else:
            super().keyPressEvent(event)

    def enter(self) -> None:
        if tidy(self.text()):
            self.settle()
        else:
            self.ended.emit()

    def _hand_on(self) -> None:
        pick = self.pick
        assert pick
        self.set_pick(None)
        try:
            if not pick.id:
                check_is_someone(pick.name)
        except LeagueError as error:
            self.refused.emit(error)
        else:
            self.named.emit(pick)
