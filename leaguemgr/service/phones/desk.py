"""Everything that a phone can ask of an open league. Any thread can use it."""

import threading
from collections.abc import Callable
from concurrent.futures import wait
from datetime import timedelta
from functools import partial
from typing import Any, NamedTuple, TypeVar

from leaguemgr.league import Change, League, Outcome
from leaguemgr.league.phones import deciding, receiving
from leaguemgr.league.phones.checking_in import check_in_by_phone, check_out_by_phone
from leaguemgr.league.phones.claims import Claim
from leaguemgr.league.phones.deciding import Automatic
from leaguemgr.league.phones.inbox import Inbox
from leaguemgr.league.records import Records
from leaguemgr.model.games import Game
from leaguemgr.model.phone_reports import PhoneReport, Seen
from leaguemgr.reports.phones.noticeboard import Noticeboard, noticeboard
from leaguemgr.reports.phones.receipts import Receipt, receipts
from leaguemgr.service.jobs import Job
from leaguemgr.service.league_service import LeagueService
from leaguemgr.storage.phone_reports import PhoneReports

T = TypeVar("T")

SECONDS_BETWEEN_ROUNDS = 1.0  # of accepting automatically, so that the pages reload only so often
_MOST_A_ROUND = 20  # so that the organiser's own next change needn't wait long
_TIME_TO_REDO = timedelta(minutes=1)


class Checked(NamedTuple):
    """What a member should know before sending a report."""

    earlier: Claim | Game | None  # what seems to be the same game
    seen: Seen
    oddity: str


class Desk:
    """What phones read is kept until it changes, so that asking again costs the league nothing."""

    def __init__(
        self,
        service: LeagueService,
        automatic: Automatic = "none",
        arrived: Callable[[], object] = lambda: None,
        acted: Callable[[Outcome], object] = lambda _: None,
    ) -> None:
        """`arrived` is called after each report, and `acted` after each change that phones bring
        about unaided. Both are called on the queue's thread, so they mustn't wait."""
        self.service, self.automatic = service, automatic
        self._arrived, self._acted = arrived, acted
        self._lock = threading.Lock()
        self._read: dict[int | None, Job[Any]] = {}  # receipts by player, and the noticeboard
        self._day = service.clock().date()
        self._closed = threading.Event()
        self._accepter = threading.Thread(target=self._keep_accepting, daemon=True)
        self._looked_with: Automatic | None = None  # None if the inbox has changed since
        service.subscribe(self._forget)
        service.run(deciding.file_overtaken)
        self._accepter.start()

    def close(self) -> None:
        self._closed.set()
        self._accepter.join()
        self.service.unsubscribe(self._forget)

    def noticeboard(self) -> Job[Noticeboard]:
        """The same job until the league changes."""
        return self._kept(None, noticeboard)

    def receipts(self, player: int) -> Job[list[Receipt]]:
        return self._kept(player, partial(receipts, player=player))

    def check(self, report: PhoneReport) -> Job[Checked]:
        def work(league: Records) -> Checked:
            earlier, inbox = receiving.check(league, report), Inbox(league)
            return Checked(earlier, inbox.reports.latest(), inbox.oddity(report))

        return self.service.read(work)

    def has(self, token: str) -> Job[bool]:
        return self.service.read(lambda lg: bool(PhoneReports(lg.file.db).with_token(token)))

    def send(self, report: PhoneReport) -> Job[None]:
        """It is in the file when the job ends."""

        def work(league: League) -> None:
            receiving.receive(league, report)
            with self._lock:
                for player in report.players:
                    self._read.pop(player, None)
            self._looked_with = None
            self._arrived()

        return self.service.run(work)

    def check_in(self, player: int) -> Job[Outcome]:
        return self._apply(check_in_by_phone(player))

    def check_out(self, player: int) -> Job[Outcome]:
        return self._apply(check_out_by_phone(player))

    def _apply(self, change: Change) -> Job[Outcome]:
        return self.service.run(lambda league: self._announced(league.apply(change)))

    def _announced(self, outcome: Outcome) -> Outcome:
        if outcome.changed:
            self.service.announce(outcome)
            self._acted(outcome)
        return outcome

    def _kept(self, key: int | None, work: Callable[[Records], T]) -> Job[T]:
        with self._lock:
            if self._day != (today := self.service.clock().date()):
                self._day, self._read = today, {}
            job = self._read.get(key)
            if not job or (job.done() and job.exception()):
                job = self._read[key] = self.service.read(work)
            return job

    def _forget(self, _notice: object) -> None:
        with self._lock:
            self._read = {}
        self._looked_with = None

    def _keep_accepting(self) -> None:
        while not self._closed.wait(SECONDS_BETWEEN_ROUNDS):
            if self.automatic not in ("none", self._looked_with):
                wait([self.service.run(self._accept_what_is_due)])

    def _accept_what_is_due(self, league: League) -> None:
        with league.file.reading():
            if _is_undoing(league):
                return
            self._looked_with = self.automatic
            due = deciding.due_automatically(league, self.automatic)
        self._announced(deciding.accept_each(league, due, automatically=True, most=_MOST_A_ROUND))


def _is_undoing(league: Records) -> bool:
    """Any change would end the organiser's chance to redo, so they are given a moment."""
    if not league.log.to_redo():
        return False
    return abs(league.clock() - league.log.latest(1)[0].at) < _TIME_TO_REDO
