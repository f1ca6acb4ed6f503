"""The server and the inbox of the open league, as the interface thread sees them."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from leaguemgr.gui.session import Session
from leaguemgr.gui.worker import Worker
from leaguemgr.league import Outcome
from leaguemgr.league.phones.claims import Claim
from leaguemgr.league.phones.deciding import Automatic
from leaguemgr.model.errors import LeagueError
from leaguemgr.reports.phones.inbox import inbox_table
from leaguemgr.reports.table import Table
from leaguemgr.service.phones.choices import PhoneChoices

if TYPE_CHECKING:
    from leaguemgr.web.server import PhoneServer

_MILLISECONDS_BETWEEN_READS = 400  # however fast reports arrive


class Phones(QObject):
    changed = Signal()
    inbox_read = Signal(Table)
    refused = Signal(LeagueError)
    acted = Signal(Outcome)  # a change that phones brought about without the organiser
    _arrived = Signal()

    def __init__(self, parent: QObject, session: Session) -> None:
        super().__init__(parent)
        self._session = session
        self.choices = PhoneChoices(session.preferences, session.overview.uid)
        self.server: PhoneServer | None = None
        self.switching = False
        self.waiting = 0  # games
        self.sent: dict[int, Claim] = {}  # by open fixture
        self._soon = QTimer(self, singleShot=True, interval=_MILLISECONDS_BETWEEN_READS)
        # Garbage is collected only while the session is idle, so arrivals have their own worker.
        self._arrivals = Worker(self)
        self._soon.timeout.connect(lambda: self._read_with(self._arrivals))
        self._arrived.connect(self._read_soon, Qt.ConnectionType.QueuedConnection)
        self.acted.connect(self._announce, Qt.ConnectionType.QueuedConnection)
        session.changed.connect(self._read_inbox)
        self._read_inbox()

    def switch_on(self, ip: str) -> None:
        service, old = self._session.service, self.server
        arrived, acted = self._arrived.emit, self.acted.emit

        def start() -> "PhoneServer":
            from leaguemgr.web.server import PhoneServer

            if old:
                old.stop()
            key, automatic = self.choices.key(), self.choices.automatic
            server = PhoneServer(service, key, ip, None, automatic, arrived, acted)
            self.choices.address = ip
            return server

        self._switch(start)

    def switch_off(self) -> None:
        if self.server:
            self._switch(self.server.stop)

    def replace_key(self) -> None:
        def replaced(key: str) -> None:
            if self.server:
                self.server.use_key(key)
            self._switched(self.server)

        worker = self._session.quiet_worker
        worker.submit(self, lambda: self.choices.key(replace=True), replaced, self.refused.emit)

    def accept_automatically(self, which: Automatic) -> None:
        self.choices.automatic = which
        if self.server:
            self.server.desk.automatic = which

    def _switch(self, work: "Callable[[], PhoneServer | None]") -> None:
        def failed(error: LeagueError) -> None:
            self._switched(None)
            self.refused.emit(error)

        self.switching = True
        self.changed.emit()
        self._session.quiet_worker.submit(self, work, self._switched, failed)

    def _switched(self, server: "PhoneServer | None") -> None:
        self.server, self.switching = server, False
        self._session.show_phone_link(server.link if server else "")
        self.changed.emit()

    def _announce(self, outcome: Outcome) -> None:
        self._session.mention(outcome)

    def _read_soon(self) -> None:
        if not self._soon.isActive():
            self._soon.start()

    def _read_inbox(self) -> None:
        self._read_with(self._session.quiet_worker)

    def _read_with(self, worker: Worker) -> None:
        if worker is self._arrivals and worker.busy:  # or in a rush each read would end the last
            self._soon.start()
            return
        job, show = self._session.service.read(inbox_table), self._show_inbox
        worker.follow(self, job, show, self.refused.emit, key=show)

    def _show_inbox(self, table: Table) -> None:
        self.waiting = len({row.claim.reports[0].id for row in table.rows})
        self.sent = {at: row.claim for row in table.rows if (at := row.claim.open_fixture)}
        self.inbox_read.emit(table)
        self.changed.emit()
