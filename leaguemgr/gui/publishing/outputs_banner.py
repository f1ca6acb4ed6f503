"""Saying when the outputs on closing are out of date."""

from collections.abc import Callable

from PySide6.QtCore import QTimer

from leaguemgr.gui.session import Session
from leaguemgr.gui.widgets.messages import Banner
from leaguemgr.service.outputs.writing import Written


class OutputsBanner(Banner):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        session.changed.connect(self._check)
        session.outputs_chosen.connect(self._check)
        # Queued behind the withdrawal of names that follows opening, which may settle it.
        QTimer.singleShot(0, self, self._check)

    def write_outputs(self, done: Callable[[Written], object] | None = None) -> None:
        session = self._session
        self.hide()
        session.output(session.service.outputs.write_chosen(), done or session.outputs_written.emit)
        self._check()

    def _check(self) -> None:
        job = self._session.service.outputs.due()
        self._session.quiet_worker.follow(
            self, job, self._show_due, lambda _: self.hide(), key=self
        )

    def _show_due(self, due: str) -> None:
        if due:
            self.tell(due, offers=[("Update now", self.write_outputs)])
        else:
            self.hide()
