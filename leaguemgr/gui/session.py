"""The window's hold on a league. The file is only ever touched from the worker's thread."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import shiboken6
from PySide6.QtCore import QObject, QTimer, Signal

from leaguemgr.gui.worker import Failed, Worker
from leaguemgr.league import Change, League, Outcome
from leaguemgr.league.records import Records
from leaguemgr.model.errors import FileMoved, LeagueError
from leaguemgr.service.overview import Overview
from leaguemgr.service.preferences import Preferences

T = TypeVar("T")

WATCH_MILLISECONDS = 1000


class Session(QObject):
    changed = Signal()  # the overview is new, and whatever is shown is out of date
    said = Signal(str)  # a passing confirmation
    wrote = Signal(Path)  # a file that the user may want to open
    applied = Signal(Outcome)  # a change to announce
    write_ended = Signal(bool)  # whether it was saved
    outputs_chosen = Signal()
    imported = Signal(Outcome)
    refused = Signal(LeagueError)  # a refusal that has no form to stand beside

    overview: Overview

    def __init__(self, parent: QObject, preferences: Preferences) -> None:
        super().__init__(parent)
        self.preferences = preferences
        self.worker = Worker(self)
        self.side_worker = Worker(self)  # for long work that doesn't need the file
        self._league: League | None = None
        self._writing = 0
        self._watch = QTimer(self, interval=WATCH_MILLISECONDS)
        self._watch.timeout.connect(self._look_for_outside_changes)

    @property
    def has_league(self) -> bool:
        return self._league is not None

    @property
    def writing(self) -> bool:
        return self._writing > 0

    @property
    def busy(self) -> bool:
        return self.worker.busy or self.side_worker.busy

    def open(
        self, path: Path, prepare: Callable[[], object], done: Callable[[], object], failed: Failed
    ) -> None:
        """`prepare` runs first, on the worker: it may create or restore the file."""

        def work() -> Overview:
            prepare()
            self._league = league = League.open(path)
            league.progress = self.worker.progress
            return self._overview()

        def opened(overview: Overview) -> None:
            self.overview = overview
            self._watch.start()
            done()

        self.worker.submit(self, work, opened, failed)

    def close(self) -> None:
        self._watch.stop()
        self.side_worker.cancel()
        self.side_worker.shut_down()
        self.worker.shut_down(lambda: self._league.file.close() if self._league else None)
        self.deleteLater()

    def run(
        self,
        owner: QObject,
        work: Callable[[League], T],
        done: Callable[[T], object],
        failed: Failed | None = None,
        key: object = None,
    ) -> None:
        """Work that looks after its own transactions."""
        self.worker.submit(
            owner, lambda: work(self._opened()), done, failed or self.refused.emit, key
        )

    def read(
        self,
        owner: QObject,
        work: Callable[[Records], T],
        done: Callable[[T], object],
        failed: Failed | None = None,
    ) -> None:
        """Of several reads for the same `done`, only the latest counts."""

        def in_transaction(league: League) -> T:
            with league.file.reading():
                return work(league)

        self.run(owner, in_transaction, done, failed, key=done)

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
            self.refresh(then=lambda: (done or self.applied.emit)(outcome))
            self._writing -= 1
            self.write_ended.emit(True)

        def refused(error: LeagueError) -> None:
            self._writing -= 1
            (failed if failed and shiboken6.isValid(owner or self) else self.refused.emit)(error)
            self.write_ended.emit(False)

        self._writing += 1
        self.run(self, work, written, refused)

    def mention(self, outcome: Outcome) -> None:
        """Announce a change in passing, where a banner would get in the way of the next."""
        self.said.emit(f"{outcome.summary or 'Nothing was changed.'} {outcome.effect}")

    def refresh(self, then: Callable[[], object] = lambda: None) -> None:
        def shown(overview: Overview) -> None:
            self.overview = overview
            self.changed.emit()
            then()

        def unread(error: LeagueError) -> None:
            then()  # the change itself was saved
            self.refused.emit(error)

        self.run(self, lambda _: self._overview(), shown, unread)

    def _opened(self) -> League:
        assert self._league
        return self._league

    def _overview(self) -> Overview:
        league = self._opened()
        with league.file.reading():
            return Overview.of(league)

    def _look_for_outside_changes(self) -> None:
        def gone(error: LeagueError) -> None:
            if isinstance(error, FileMoved):
                self._watch.stop()
            self.refused.emit(error)

        if not self.worker.busy:
            self.run(
                self,
                lambda league: league.file.changed_outside(),
                lambda changed: self.refresh() if changed else None,
                gone,
            )
