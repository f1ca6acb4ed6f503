"""A thread that does jobs in order, so that the interface never waits for one."""

import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, NamedTuple, TypeVar

import shiboken6
from PySide6.QtCore import QObject, Qt, Signal

from leaguemgr.model.errors import Cancelled, LeagueError

T = TypeVar("T")
Failed = Callable[[LeagueError], object]

_SECONDS_BETWEEN_REPORTS = 0.015


class _Job(NamedTuple):
    owner: QObject
    done: Callable[[Any], object]
    failed: Failed
    key: object
    future: Future[Any]


class Worker(QObject):
    progressed = Signal(str, float)
    busy_changed = Signal(bool)
    _finished = Signal(object)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._pool = ThreadPoolExecutor(max_workers=1)
        self._jobs: list[_Job] = []
        self._cancelled = threading.Event()
        self._reported, self._shut = 0.0, False
        self._finished.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    @property
    def busy(self) -> bool:
        return bool(self._jobs)

    def submit(
        self,
        owner: QObject,
        work: Callable[[], T],
        done: Callable[[T], object],
        failed: Failed,
        key: object = None,
    ) -> None:
        """The callbacks run on the interface thread, if `owner` is still there. A later job with
        the same `key` makes this one pointless, so it is skipped or its answer dropped."""

        def run() -> T:
            self._cancelled.clear()
            return work()

        if self._shut:
            return
        stale = [job for job in self._jobs if key is not None and job.key == key]
        job = _Job(owner, done, failed, key, self._pool.submit(run))
        was_busy, self._jobs = self.busy, [*(each for each in self._jobs if each not in stale), job]
        for each in stale:
            each.future.cancel()
        job.future.add_done_callback(lambda future: self._finished.emit(future))
        if not was_busy:
            self.busy_changed.emit(True)

    def progress(self, task: str, done: float) -> None:
        """The Progress for jobs to call."""
        if self._cancelled.is_set():
            raise Cancelled
        if (now := time.monotonic()) - self._reported > _SECONDS_BETWEEN_REPORTS:
            self._reported = now
            self.progressed.emit(task, done)
            # numpy lets go of Python's lock and takes it back too fast for the window to get it.
            time.sleep(0.0005)

    def cancel(self) -> None:
        """Stop the running job, the next time it reports."""
        self._cancelled.set()

    def shut_down(self, last: Callable[[], object] = lambda: None) -> None:
        """Waits for the jobs in hand, since one may be saving a result."""
        self._jobs = []
        if not self._shut:
            self._shut = True
            self._pool.submit(last)
            self._pool.shutdown()

    def _deliver(self, future: Future[Any]) -> None:
        job = next((job for job in self._jobs if job.future is future), None)
        if job is None:
            return
        self._jobs.remove(job)
        try:
            if isinstance(error := future.exception(), LeagueError):
                if shiboken6.isValid(job.owner):
                    job.failed(error)
            elif error:
                if shiboken6.isValid(job.owner):
                    job.failed(LeagueError("Something unexpected went wrong."))
                raise error
            elif shiboken6.isValid(job.owner):
                job.done(future.result())
        finally:
            if not self.busy and shiboken6.isValid(self):
                self.busy_changed.emit(False)
