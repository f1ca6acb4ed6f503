"""A night that was never finished mustn't lend its date to the next one's games."""

from collections.abc import Callable
from datetime import date, timedelta

from PySide6.QtWidgets import QMessageBox, QWidget

from leaguemgr.gui import local_formats
from leaguemgr.gui.session import Session
from leaguemgr.gui.widgets.dialog import message
from leaguemgr.league import Change
from leaguemgr.league.changes.nights.starting import replace_night
from leaguemgr.model.nights import Night

_SMALL_HOURS = timedelta(hours=6)  # these still belong to the evening before


class OldNightQuestion:
    def __init__(self, parent: QWidget, session: Session) -> None:
        self._parent, self._session = parent, session
        self._carried_on: tuple[int, date] | None = None

    def before_pairing(self, night: Night, go: Callable[[Change | None], None]) -> None:
        """`go` is given the change that starts a new night, if the organiser says this is over."""

        def carry_on() -> None:
            self._carried_on = night.id, evening
            go(None)

        evening = (self._session.overview.clock() - _SMALL_HOURS).date()
        if night.date >= evening or self._carried_on == (night.id, evening):
            go(None)
            return
        written = local_formats.style().write_date(night.date)
        box = message(self._parent, f"This is the night of {written}. When are the new games?")
        today = box.addButton("Today, in a new night", QMessageBox.ButtonRole.AcceptRole)
        today.clicked.connect(lambda: go(replace_night()))
        box.addButton(f"On {written}", QMessageBox.ButtonRole.ActionRole).clicked.connect(carry_on)
        box.addButton("Cancel", QMessageBox.ButtonRole.RejectRole)
        box.setDefaultButton(today)
        box.open()
