"""Work done on other threads, which any thread can wait for, watch or stop."""

import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

from leaguemgr.model.errors import Cancelled, LeagueError
from leaguemgr.model.progress import Progress, unwatched

T = TypeVar("T")

_SECONDS_BETWEEN_REPORTS = 0.015


class Closed(LeagueError):
    def __init__(self) -> None:
        super().__init__("The league has been closed, so nothing was changed.")


class Job(Future[T]):
    """A Future that tells its `watcher` how far it has got, and can be stopped while it runs."""

    def __init__(self) -> None:
        super().__init__()
        self.watcher: Progress = unwatched
        self._stopped = False
        self._reported = 0.0

    def stop(self) -> None:
        """It ends in Cancelled when it starts or next reports, unless it finishes first."""
        self._stopped = True

    def run(self, work: Callable[[Progress], T]) -> None:
        if not self.set_running_or_notify_cancel():
            return
        try:
            if self._stopped:
                raise Cancelled
            result = work(self._report)
        except BaseException as error:
            self.set_exception(error)
        else:
            self.set_result(result)

    def _report(self, task: str, done: float) -> None:
        if self._stopped:
            raise Cancelled
        if (now := time.monotonic()) - self._reported > _SECONDS_BETWEEN_REPORTS:
            self._reported = now
            self.watcher(task, done)
            # numpy lets go of Python's lock and takes it back too fast for others to get it.
            time.sleep(0.0005)


class JobQueue:
    """It starts jobs in order. With one thread, each also ends before the next begins."""

    def __init__(self, threads: int = 1) -> None:
        self._pool = ThreadPoolExecutor(threads)
        self._lock = threading.Lock()
        self._unfinished: set[Job[Any]] = set()
        self._closed = False

    def submit(self, work: Callable[[Progress], T]) -> Job[T]:
        job: Job[T] = Job()
        with self._lock:
            if self._closed:
                job.set_exception(Closed())
                return job
            self._unfinished.add(job)
            job.add_done_callback(self._forget)
            self._pool.submit(job.run, work)
        return job

    def close(self, *, stop: bool = False, last: Callable[[], object] = lambda: None) -> None:
        """Refuse new jobs, and wait for those in hand, after stopping them if asked."""
        with self._lock:
            if not self._closed:
                self._closed = True
                self._pool.submit(last)
            for job in self._unfinished if stop else ():
                job.stop()
        self._pool.shutdown()

    def _forget(self, job: Future[Any]) -> None:
        with self._lock:
            self._unfinished -= {job}
