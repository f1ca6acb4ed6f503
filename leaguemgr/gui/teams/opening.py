"""The way to the dialog from any page, and from it to the entry row."""

from PySide6.QtWidgets import QWidget

from leaguemgr.gui.session import Session
from leaguemgr.gui.shell import pages
from leaguemgr.gui.teams.dialog import Candidates, PickTeams
from leaguemgr.model.games import Sides


def pick_teams(parent: QWidget, session: Session) -> None:
    """`parent` is the workspace, or anything in it."""

    def use(teams: Sides) -> None:
        from leaguemgr.gui.shell.workspace import Workspace  # which imports the entry row

        holder: QWidget | None = parent
        while holder and not isinstance(holder, Workspace):
            holder = holder.parentWidget()
        assert isinstance(holder, Workspace)
        holder.go(pages.RESULTS).entry.take_teams(teams)

    session.read(parent, Candidates.of, lambda found: PickTeams(parent, session, found, use).open())
