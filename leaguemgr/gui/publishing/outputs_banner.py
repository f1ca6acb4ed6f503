"""Keeping what is published in step with the open league."""

from collections.abc import Callable

from PySide6.QtCore import Signal

from leaguemgr.gui import local_formats
from leaguemgr.gui.session import Session
from leaguemgr.gui.widgets.messages import Banner
from leaguemgr.service.outputs import on_close
from leaguemgr.service.outputs.hidden_names import withdraw_hidden_names
from leaguemgr.service.outputs.writing import Written


class OutputsBanner(Banner):
    """It shows while the outputs on closing are out of date. A hidden name doesn't wait for a
    click."""

    written = Signal(Written)

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        # Queued as soon as a change is saved, so that quitting straight away can't skip it.
        session.write_ended.connect(self._withdraw_names)
        session.changed.connect(self._follow_league)
        session.outputs_chosen.connect(self._check)
        self._follow_league()

    def write_outputs(self, done: Callable[[Written], object] | None = None) -> None:
        style = local_formats.style()
        self.hide()
        self._session.run(
            self, lambda league: on_close.write_outputs(league, style), done or self.written.emit
        )
        self._check()

    def _follow_league(self) -> None:
        self._withdraw_names()
        self._check()

    def _withdraw_names(self) -> None:
        style = local_formats.style()
        self._session.run(
            self, lambda league: withdraw_hidden_names(league, style), self.written.emit
        )

    def _check(self) -> None:
        self._session.read(self, on_close.due, self._show_due, lambda _: self.hide())

    def _show_due(self, due: str) -> None:
        if due:
            self.tell(due, offers=[("Update now", self.write_outputs)])
        else:
            self.hide()
