"""The window's side of the LeagueService: its jobs and notices, as callbacks and signals."""

from collections.abc import Callable
from datetime import datetime
from pathlib import Path
from typing import TypeVar

import shiboken6
from PySide6.QtCore import QObject, Qt, Signal

from leaguemgr.gui import local_formats
from leaguemgr.gui.garbage_collection import load_for_good
from leaguemgr.gui.qt_types import QtTypes
from leaguemgr.gui.worker import Failed, Worker, report
from leaguemgr.league import Change, League, Outcome
from leaguemgr.league.records import Records
from leaguemgr.model.errors import LeagueError
from leaguemgr.service.jobs import Job
from leaguemgr.service.league_service import LeagueService, Notice
from leaguemgr.service.outputs.writing import Written
from leaguemgr.service.overview import Overview
from leaguemgr.service.preferences import Preferences

T = TypeVar("T")


class Session(QObject):
    changed = Signal()  # the overview is new, and whatever is shown is out of date
    said = Signal(str)  # a passing confirmation
    wrote = Signal(Path)  # a file that the user may want to open
    applied = Signal(Outcome)  # a change to announce
    write_ended = Signal(bool)  # whether it was saved
    outputs_chosen = Signal()
    outputs_written = Signal(Written)
    imported = Signal(Outcome)
    teams_picked = Signal(object)  # Sides, for the entry row
    refused = Signal(LeagueError)  # a refusal that has no form to stand beside
    phone_link_changed = Signal(str)
    _noticed = Signal(object)

    overview: Overview
    service: LeagueService

    def __init__(self, parent: QObject, preferences: Preferences) -> None:
        super().__init__(parent)
        self.preferences = preferences
        self.worker = Worker(self)  # changes and quick reads
        self.side_worker = Worker(self)  # long reads
        self.output_worker = Worker(self)
        self.quiet_worker = Worker(self)  # what nobody asked for, so it shows no progress
        self._qt_types = QtTypes(self)
        self.has_league = self._closed = False
        self.phone_link = ""  # while members' phones are being served
        self._writing = 0
        self._noticed.connect(self._follow, Qt.ConnectionType.QueuedConnection)

    @property
    def writing(self) -> bool:
        return self._writing > 0

    @property
    def busy(self) -> bool:
        return any(worker.busy for worker in self._workers)

    def open(
        self, path: Path, prepare: Callable[[], object], done: Callable[[], object], failed: Failed
    ) -> None:
        """`prepare` runs first, off the interface thread: it may create or restore the file."""

        def opened(overview: Overview) -> None:
            self.overview = overview
            done()
            self._follow_withdrawal(self.service.outputs.withdraw_hidden_names())

        self.service = LeagueService(path, datetime.now, local_formats.style(), self._qt_types.wait)
        self.has_league = True
        self.service.subscribe(self._noticed.emit)
        self.worker.follow(self, self.service.open(prepare), opened, failed)

    def close(self) -> None:
        self._closed = True
        self.quiet_worker.abandon()
        self._qt_types.finish()
        if self.has_league:
            self.service.close()
        for worker in self._workers:
            worker.shut_down()
        self.deleteLater()

    def run(
        self,
        owner: QObject,
        work: Callable[[League], T],
        done: Callable[[T], object],
        failed: Failed | None = None,
    ) -> None:
        """Quick work that changes nothing, and looks after its own transactions."""
        self._await(self.worker, owner, self.service.run(work), done, failed)

    def read(
        self,
        owner: QObject,
        work: Callable[[Records], T],
        done: Callable[[T], object],
        failed: Failed | None = None,
    ) -> None:
        """Of several reads for the same `done`, only the latest counts."""
        self._await(self.worker, owner, self.service.read(work), done, failed, key=done)

    def read_snapshot(
        self,
        owner: QObject,
        work: Callable[[Records], T],
        done: Callable[[T], object],
        failed: Failed | None = None,
    ) -> None:
        """Like `read`, for work that is too long for a result to wait behind."""
        job = self.service.read_snapshot(work)
        self._await(self.side_worker, owner, job, done, failed, key=done)

    def output(self, job: Job[T], done: Callable[[T], object]) -> None:
        """Follow one of the service's outputs. Leaving the league waits for it."""
        self._await(self.output_worker, self, job, done)

    def load_code(self, owner: QObject, load: Callable[[], T], done: Callable[[T], object]) -> None:
        """Import modules that use Qt, without holding the window up."""

        def work() -> T:
            self._qt_types.wait()
            return load_for_good(load)

        self.quiet_worker.submit(owner, work, done, self.refused.emit, key=done)

    def preview(
        self,
        owner: QObject,
        change: Change,
        done: Callable[[Outcome], object],
        failed: Failed | None = None,
    ) -> None:
        self._await(self.worker, owner, self.service.preview(change), done, failed)

    def apply(
        self,
        change: Change,
        reason: str = "",
        done: Callable[[], object] | None = None,
        failed: Failed | None = None,
        owner: QObject | None = None,
    ) -> None:
        """Make a change and announce it."""

        def applied(outcome: Outcome) -> None:
            if done and shiboken6.isValid(owner or self):
                done()
            self.applied.emit(outcome)

        self.write(lambda league: league.apply(change, reason), applied, failed, owner)

    def write(
        self,
        work: Callable[[League], Outcome],
        done: Callable[[Outcome], object] | None = None,
        failed: Failed | None = None,
        owner: QObject | None = None,
    ) -> None:
        """Any change. With `done`, announcing it is left to the caller. A refusal is never lost:
        if the `owner` of `failed` has gone, it is announced instead."""

        def written(outcome: Outcome) -> None:
            self._writing -= 1
            (done or self.applied.emit)(outcome)
            self.write_ended.emit(True)

        def refused(error: LeagueError) -> None:
            self._writing -= 1
            (failed if failed and shiboken6.isValid(owner or self) else self.refused.emit)(error)
            self.write_ended.emit(False)

        self._writing += 1
        self._await(self.worker, self, self.service.write(work), written, refused)

    def mention(self, outcome: Outcome) -> None:
        """Announce a change in passing, where a banner would get in the way of the next."""
        self.said.emit(f"{outcome.summary or 'Nothing was changed.'} {outcome.effect}")

    def show_phone_link(self, link: str) -> None:
        self.phone_link = link
        self.phone_link_changed.emit(link)

    def refresh(self) -> None:
        self._await(self.worker, self, self.service.refresh(), lambda _: None)

    @property
    def _workers(self) -> tuple[Worker, ...]:
        return self.worker, self.side_worker, self.output_worker, self.quiet_worker

    def _await(
        self,
        worker: Worker,
        owner: QObject,
        job: Job[T],
        done: Callable[[T], object],
        failed: Failed | None = None,
        key: object = None,
    ) -> None:
        if not self._closed:
            worker.follow(owner, job, done, failed or self.refused.emit, key)

    def _follow(self, notice: Notice) -> None:
        if self._closed:
            return
        if notice.withdrawal:
            self._follow_withdrawal(notice.withdrawal)
        if notice.backup:
            self._await(self.quiet_worker, self, notice.backup, self._tell_of_failed_backup)
        if notice.overview:
            self.overview = notice.overview
            self.changed.emit()
        if notice.trouble:
            report(notice.trouble, self.refused.emit)

    def _follow_withdrawal(self, job: Job[Written]) -> None:
        self.output(job, self.outputs_written.emit)

    def _tell_of_failed_backup(self, reason: str) -> None:
        if reason:
            self.refused.emit(LeagueError(reason))
