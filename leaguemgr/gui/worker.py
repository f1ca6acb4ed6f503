"""Jobs as the interface sees them: answers on its own thread, with one progress bar and Cancel."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import Any, NamedTuple, TypeVar

import shiboken6
from PySide6.QtCore import QObject, Qt, Signal

from leaguemgr.model.errors import LeagueError
from leaguemgr.service.jobs import Job, JobQueue

T = TypeVar("T")
Failed = Callable[[LeagueError], object]


class _Followed(NamedTuple):
    owner: QObject
    done: Callable[[Any], object]
    failed: Failed
    key: object
    job: Job[Any]


class Worker(QObject):
    progressed = Signal(str, float)
    busy_changed = Signal(bool)
    _finished = Signal(object)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._queue = JobQueue()
        self._followed: list[_Followed] = []
        self._finished.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    @property
    def busy(self) -> bool:
        return bool(self._followed)

    def follow(
        self,
        owner: QObject,
        job: Job[T],
        done: Callable[[T], object],
        failed: Failed,
        key: object = None,
    ) -> None:
        """The callbacks run on the interface thread, if `owner` is still there. A later job with
        the same `key` makes this one pointless, so it is stopped and its answer dropped."""
        if any(each.job is job for each in self._followed):
            return
        was_busy = self.busy
        for stale in [each for each in self._followed if key is not None and each.key == key]:
            stale.job.stop()
            self._followed.remove(stale)
        self._followed.append(_Followed(owner, done, failed, key, job))
        job.watcher = self.progressed.emit
        job.add_done_callback(self._finished.emit)
        if not was_busy:
            self.busy_changed.emit(True)

    def submit(
        self,
        owner: QObject,
        work: Callable[[], T],
        done: Callable[[T], object],
        failed: Failed,
        key: object = None,
    ) -> None:
        """Do and follow some work that needs no league."""
        self.follow(owner, self._queue.submit(lambda _: work()), done, failed, key)

    def cancel(self) -> None:
        """Stop what is running. What waits behind it may be a result to save, so it stays."""
        for each in self._followed.copy():
            if each.job.running():
                each.job.stop()

    def abandon(self, owner: QObject | None = None) -> None:
        """Stop all the jobs, or all of one owner's."""
        for each in self._followed:
            if owner in (None, each.owner):
                each.job.stop()

    def shut_down(self) -> None:
        """No more answers are delivered."""
        self._followed = []
        self._queue.close()

    def _deliver(self, future: Future[Any]) -> None:
        followed = next((each for each in self._followed if each.job is future), None)
        if followed is None:
            return
        self._followed.remove(followed)
        try:
            error, wanted = future.exception(), shiboken6.isValid(followed.owner)
            if error:
                report(error, followed.failed if wanted else lambda _: None)
            elif wanted:
                followed.done(future.result())
        finally:
            if not self.busy and shiboken6.isValid(self):
                self.busy_changed.emit(False)


def report(error: BaseException, failed: Failed) -> None:
    """Anything but a refusal is also raised, for the crash report."""
    if isinstance(error, LeagueError):
        failed(error)
    else:
        failed(LeagueError("Something unexpected went wrong."))
        raise error
