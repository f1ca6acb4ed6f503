"""Waiting, with the window still usable, for what must be written before a league is left."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer

from leaguemgr.gui.shell.workspace import Workspace


def wait_for_writes(workspace: Workspace, leave: Callable[[], object]) -> bool:
    """Whether there is anything to wait for. If so, `leave` is called once it has been written.
    If it fails, the league stays open to show why."""
    session = workspace.session
    if not (session.writing or session.output_worker.busy):
        return False
    for earlier in workspace.findChildren(_Departure):
        earlier.call_off()
    _Departure(workspace, leave)
    workspace.status.say("The league will close as soon as everything has been written.")
    return True


class _Departure(QObject):
    def __init__(self, workspace: Workspace, leave: Callable[[], object]) -> None:
        super().__init__(workspace)
        self._workspace, self._leave, self._wanted = workspace, leave, True
        workspace.session.write_ended.connect(self._write_ended)
        workspace.session.output_worker.busy_changed.connect(self._look_again)
        workspace.banner.told_trouble.connect(self._stay)

    def call_off(self) -> None:
        self._wanted = False
        self.deleteLater()

    def _stay(self) -> None:
        self._workspace.status.say("")
        self.call_off()

    def _write_ended(self, saved: bool) -> None:
        if saved:
            self._look_again()
        else:
            self._stay()

    def _look_again(self) -> None:
        QTimer.singleShot(0, self, self._leave_if_done)

    def _leave_if_done(self) -> None:
        session = self._workspace.session
        if self._wanted and not (session.writing or session.output_worker.busy):
            self._stay()
            self._leave()
