"""Undo, which asks first if the step is one that the organiser didn't take."""

from PySide6.QtWidgets import QWidget

from leaguemgr.gui.session import Session
from leaguemgr.gui.widgets.dialog import ask
from leaguemgr.gui.worker import Failed
from leaguemgr.league import League, Outcome
from leaguemgr.model.errors import LeagueError
from leaguemgr.storage.log import LogEntry


class _FromAPhone(LeagueError):
    def __init__(self, entry: LogEntry) -> None:
        super().__init__(
            f"The latest change came from a member's phone, and not from you.\n\n{entry.summary}"
        )
        self.entry = entry.id


def undo(parent: QWidget, session: Session, failed: Failed | None = None, agreed: int = 0) -> None:
    """`agreed` is the entry that was asked about. Another may arrive while the question is open."""

    def work(league: League) -> Outcome:
        with league.file.reading():
            entry = league.log.to_undo()
            if entry and entry.id != agreed and _came_unaided(league, entry):
                raise _FromAPhone(entry)
        return league.undo()

    def refused(error: LeagueError) -> None:
        if isinstance(error, _FromAPhone):
            ask(parent, str(error), "Undo it", lambda: undo(parent, session, failed, error.entry))
        else:
            (failed or session.refused.emit)(error)

    session.write(work, failed=refused, owner=parent)


def _came_unaided(league: League, entry: LogEntry) -> bool:
    from leaguemgr.model.events.phones import AskedByPhone, SentByPhone  # not at launch

    account = league.log.account(entry.id)
    return any(
        isinstance(event, AskedByPhone) or (isinstance(event, SentByPhone) and event.automatically)
        for event in (account.events if account else ())
    )
