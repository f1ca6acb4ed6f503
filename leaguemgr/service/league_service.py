"""An open league that any thread can use: changes go in order, and long work holds none up."""

import logging
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import wait
from contextlib import ExitStack, contextmanager, suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple, Self, TypeVar

from leaguemgr.league import Change, League, Outcome
from leaguemgr.league.backups import back_up_new_work, ends_a_sitting
from leaguemgr.league.records import Clock, Records
from leaguemgr.model.errors import FileMoved, LeagueError
from leaguemgr.model.progress import Progress
from leaguemgr.reports.table import PLAIN, Style
from leaguemgr.service.jobs import Job, JobQueue
from leaguemgr.service.outputs.queue import OutputQueue
from leaguemgr.service.outputs.writing import Written
from leaguemgr.service.overview import Overview

T = TypeVar("T")

WATCH_SECONDS = 1.0
_SNAPSHOT_READERS = 3


class Notice(NamedTuple):
    """The league has changed, or with `trouble` it can no longer be read."""

    overview: Overview | None = None
    outcome: Outcome | None = None  # None for a change that another program made
    withdrawal: Job[Written] | None = None  # of any newly hidden name from what was published
    trouble: Exception | None = None
    backup: Job[str] | None = None  # gives the reason if it fails


class LeagueService:
    """Each method returns a Job at once. A job sees every change that was asked for before it.

    `before_output` is called on the outputs' thread before it writes anything.
    """

    def __init__(
        self,
        path: Path,
        clock: Clock = datetime.now,
        style: Style = PLAIN,
        before_output: Callable[[], object] = lambda: None,
    ) -> None:
        self._path, self.clock = path, clock
        self._league: League | None = None
        self._queue, self._readers = JobQueue(), JobQueue(_SNAPSHOT_READERS)
        self._subscribers: list[Callable[[Notice], object]] = []
        self._closing = threading.Event()
        self._has_changed = False
        self._users = ExitStack()
        self.outputs = OutputQueue(self._beside_the_queue, style, before_output)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def open(self, prepare: Callable[[], object] = lambda: None) -> Job[Overview]:
        """`prepare` runs first, in the queue: it may create or restore the file."""

        def work(progress: Progress) -> Overview:
            prepare()
            self._league = League.open(self._path, self.clock)
            overview = self._overview()
            threading.Thread(target=self._watch, daemon=True).start()
            return overview

        return self._queue.submit(work)

    def close(self) -> None:
        """Stop the long reads, and wait for the changes and outputs that were asked for.

        Whatever was changed is then backed up.
        """
        self._closing.set()
        self._users.close()
        self._readers.close(stop=True)
        self._queue.close(last=lambda: self._league.file.close() if self._league else None)
        self.outputs.close()
        if self._has_changed:
            self._has_changed = False
            self._back_up_on_leaving()

    def before_closing(self, stop: Callable[[], object]) -> None:
        """For what must stop with the league. It can still use the league while it stops."""
        self._users.callback(stop)
        if self._closing.is_set():
            self._users.close()

    def subscribe(self, subscriber: Callable[[Notice], object]) -> None:
        """It is called on the queue's thread, before the change's job ends, so it mustn't wait."""
        self._subscribers.append(subscriber)

    def unsubscribe(self, subscriber: Callable[[Notice], object]) -> None:
        self._subscribers.remove(subscriber)

    def apply(self, change: Change, reason: str = "") -> Job[Outcome]:
        return self.write(lambda league: league.apply(change, reason))

    def preview(self, change: Change) -> Job[Outcome]:
        return self.run(lambda league: league.apply(change, dry_run=True))

    def write(self, work: Callable[[League], Outcome]) -> Job[Outcome]:
        """Any change. It is in the file before anybody is told."""

        def announced(league: League) -> Outcome:
            outcome = work(league)
            self.announce(outcome)
            return outcome

        return self.run(announced)

    def read(self, work: Callable[[Records], T]) -> Job[T]:
        """A quick read, which takes its turn among the changes."""

        def in_transaction(league: League) -> T:
            with league.file.reading():
                return work(league)

        return self.run(in_transaction)

    def read_snapshot(self, work: Callable[[Records], T]) -> Job[T]:
        """A long read, of a private copy that later changes don't touch or wait for."""

        def on_copy(league: Records) -> T:
            with league.snapshot() as copy:
                return work(copy)

        return self._readers.submit(self._beside_the_queue(on_copy))

    def run(self, work: Callable[[League], T]) -> Job[T]:
        """Work in the queue that changes nothing, and looks after its own transactions."""

        def watched(progress: Progress) -> T:
            league = self._opened()
            league.progress = progress
            return work(league)

        return self._queue.submit(watched)

    def refresh(self) -> Job[None]:
        """Tell the subscribers how the league stands."""
        return self.run(lambda _: self.announce(None))

    def announce(self, outcome: Outcome | None) -> None:
        """From the queue, for work given to `run` that turned out to make a change."""
        withdrawal, backup = self.outputs.withdraw_hidden_names(), None
        if outcome and outcome.changed:
            self._has_changed = True
            if ends_a_sitting(outcome):
                backup = self.outputs.back_up()
        try:
            notice = Notice(self._overview(), outcome, withdrawal, backup=backup)
        except Exception as error:  # the change itself was saved
            notice = Notice(None, outcome, withdrawal, error, backup)
        self._tell(notice)

    def look_for_outside_changes(self) -> Job[None]:
        """It also happens by itself, every WATCH_SECONDS."""

        def look(league: League) -> None:
            try:
                if league.file.changed_outside():
                    self.announce(None)
            except LeagueError as error:
                self._tell(Notice(trouble=error))
                raise

        return self.run(look)

    def _back_up_on_leaving(self) -> None:
        """There is nobody left to tell of a failure. The next day's first change will."""
        with suppress(LeagueError), self._another_connection() as league:
            back_up_new_work(league)

    def _watch(self) -> None:
        while not self._closing.wait(WATCH_SECONDS):
            if isinstance(self.look_for_outside_changes().exception(), FileMoved):
                return

    def _beside_the_queue(self, work: Callable[[Records], T]) -> Callable[[Progress], T]:
        """The work for another thread, to follow the changes that are in the queue by now."""
        earlier = self._queue.submit(lambda _: None)

        def beside(progress: Progress) -> T:
            wait([earlier])
            with self._another_connection() as league:
                league.progress = progress
                return work(league)

        return beside

    @contextmanager
    def _another_connection(self) -> Iterator[League]:
        self._opened().file.check_in_place()
        with League.open(self._path, self.clock) as league:
            yield league

    def _tell(self, notice: Notice) -> None:
        for subscriber in self._subscribers.copy():
            try:
                subscriber(notice)
            except Exception:  # or a change that was saved would be reported as failed
                logging.getLogger(__name__).exception("A subscriber failed.")

    def _overview(self) -> Overview:
        league = self._opened()
        with league.file.reading():
            return Overview.of(league)

    def _opened(self) -> League:
        if not self._league:
            raise LeagueError(f"{self._path.name} isn't open.")
        return self._league
