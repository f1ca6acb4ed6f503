"""Opening and leaving leagues. It shows the open one's workspace, or else the welcome page."""

import os
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QStackedWidget

from leaguemgr.gui.session import Session
from leaguemgr.gui.shell.leaving import wait_for_writes
from leaguemgr.gui.shell.new_league import NewLeague
from leaguemgr.gui.shell.welcome import Welcome
from leaguemgr.gui.shell.workspace import Workspace
from leaguemgr.gui.widgets import choosers
from leaguemgr.gui.widgets.dialog import ask
from leaguemgr.gui.widgets.messages import Banner
from leaguemgr.gui.worker import Failed
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.wording import listing
from leaguemgr.service.preferences import Preferences
from leaguemgr.storage.file import is_database

if TYPE_CHECKING:
    from leaguemgr.importing.formats.sources import Source


class Leagues(QStackedWidget):
    changed = Signal()  # another league is open, or none, or the open one has changed
    file_trouble = Signal(Path, LeagueError)

    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self.preferences = preferences
        self.workspace: Workspace | None = None
        self.spare = Session(self, preferences)  # for work that needs no league
        self.opening: Session | None = None
        self.welcome = Welcome(
            [
                ("New league…", self.new_league),
                ("Start from a spreadsheet…", self.import_file),
                ("Open a league…", self.choose_league),
                ("Try the demo club", self.open_demo),
            ],
            self.open_league,
        )
        self.addWidget(self.welcome)
        self._show_welcome()

    @property
    def banner(self) -> Banner:
        return self.workspace.banner if self.workspace else self.welcome.banner

    @property
    def busy(self) -> bool:
        sessions = self.spare, self.opening, self.workspace.session if self.workspace else None
        return any(session.busy for session in sessions if session)

    def new_league(self, then: Callable[[], object] = lambda: None) -> None:
        NewLeague(self, self.preferences, lambda path: self.open_league(path, then=then)).open()

    def choose_league(self) -> None:
        if path := choosers.file_to_read(self, self.preferences, "Open a league", choosers.LEAGUES):
            self.open_league(path)

    def open_demo(self) -> None:
        path = self.preferences.folder / "demo" / f"Demo club {date.today()}.league"

        def create() -> None:
            from leaguemgr.league.demo.club import create_demo

            if not os.path.exists(path):
                with suppress(OSError):  # creating the file then says why not
                    path.parent.mkdir(parents=True, exist_ok=True)
                create_demo(path)

        self.open_league(path, create)

    def open_league(
        self,
        path: Path,
        prepare: Callable[[], object] = lambda: None,
        then: Callable[[], object] = lambda: None,
        otherwise: Failed | None = None,
    ) -> None:
        """The present league stays until this one has opened."""
        if self._wait_for_writes(lambda: self.open_league(path, prepare, then, otherwise)):
            return
        self._stop_opening()
        self.opening = session = Session(self, self.preferences)

        def failed(error: LeagueError) -> None:
            self._stop_opening()
            (otherwise or partial(self.file_trouble.emit, path))(error)

        def opened() -> None:
            self.opening, previous = None, self.workspace
            self.workspace = workspace = Workspace(session)
            if previous:
                workspace.take_over_from(previous)
                self._dispose(previous)
            workspace.file_trouble.connect(lambda error: self.file_trouble.emit(path, error))
            session.changed.connect(self.changed)
            self.addWidget(workspace)
            self.setCurrentWidget(workspace)
            workspace.page.setFocus()
            self.preferences.note_opened(path)
            self.changed.emit()
            then()

        session.open(path, prepare, opened, failed)

    def close_league(self) -> None:
        if self.may_leave(self.close_league):
            self._put_away()
            self._show_welcome()
            self.changed.emit()

    def without_league(self, work: Callable[[], object]) -> None:
        """Close the league, and then do this."""
        if self.may_leave(partial(self.without_league, work)):
            self.close_league()
            work()

    def import_file(self, path: Path | None = None) -> None:
        from leaguemgr.importing.formats.sources import Source

        path = path or choosers.file_to_read(self, self.preferences, "Import", choosers.RESULTS)
        if path and is_database(path):
            kind = f"{path.name} is a league or another database, so it can't be imported."
            self._refuse(LeagueError(f"{kind} Open it, or export its games first."))
        elif path:
            self.spare.worker.submit(self, lambda: Source.at(path), self._import, self._refuse)

    def import_clipboard(self) -> None:
        from leaguemgr.importing.formats.sources import Source

        self._import(
            Source("the pasted cells", QGuiApplication.clipboard().text().encode("utf-8-sig"))
        )

    def take(self, path: Path) -> None:
        """Open a league, or import anything else."""
        if path.suffix.lower() == ".league" or is_database(path) or not os.path.isfile(path):
            self.open_league(path)
        else:
            self.import_file(path)

    def shut_down(self) -> None:
        self._stop_opening()
        self._put_away()
        self.spare.close()

    def may_leave(self, leave: Callable[[], object]) -> bool:
        """If not yet, `leave` is called again once nothing would be lost."""
        return not (self._wait_for_writes(leave) or self._ask_about_unsaved(leave))

    def _wait_for_writes(self, leave: Callable[[], object]) -> bool:
        """If a change or an output is being written, leave once it has been."""
        return bool(self.workspace and wait_for_writes(self.workspace, leave))

    def _ask_about_unsaved(self, leave: Callable[[], object]) -> bool:
        workspace = self.workspace
        if not (workspace and (unsaved := workspace.unsaved())):
            return False

        def discard() -> None:
            workspace.discard_unsaved()
            QTimer.singleShot(0, self, leave)

        ask(self, f"Not saved yet: {listing(unsaved)}.", "Leave without saving", discard)
        return True

    def _stop_opening(self) -> None:
        if self.opening:
            self.opening.close()
            self.opening = None

    def _import(self, source: "Source") -> None:
        from leaguemgr.gui.importing.dialog import ImportDialog

        if self.workspace:
            ImportDialog(self, self.workspace.session, source).open()
        else:
            self.new_league(then=lambda: self._import(source))

    def _put_away(self) -> None:
        workspace, self.workspace = self.workspace, None
        if workspace:
            self._dispose(workspace)

    def _dispose(self, workspace: Workspace) -> None:
        workspace.session.close()
        self.removeWidget(workspace)
        workspace.deleteLater()

    def _show_welcome(self) -> None:
        self.welcome.banner.hide()
        self.welcome.show_recent(self.preferences.recent())

    def _refuse(self, error: LeagueError) -> None:
        self.banner.tell(str(error), trouble=True)
