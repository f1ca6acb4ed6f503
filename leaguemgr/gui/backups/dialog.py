"""Backing up, and going back to a backup."""

from collections.abc import Callable
from dataclasses import replace
from operator import attrgetter
from pathlib import Path

from PySide6.QtWidgets import QWidget

from leaguemgr.gui.session import Session
from leaguemgr.gui.widgets import choosers
from leaguemgr.gui.widgets.basics import STRETCH, button, label, row
from leaguemgr.gui.widgets.dialog import LeagueDialog, ask
from leaguemgr.gui.widgets.table_view import TableView
from leaguemgr.league import backups
from leaguemgr.model.errors import LeagueError
from leaguemgr.reports.backups import backups_report, with_games
from leaguemgr.reports.table import Table


class Backups(LeagueDialog):
    def __init__(
        self, parent: QWidget, session: Session, restore: Callable[[Path], object]
    ) -> None:
        super().__init__(parent, session, "Backups", "Restore the selected backup")
        self._restore = restore
        self.cancel.setText("Close")
        self.table = TableView(session, "Backups", attrgetter("path"), single=True)
        about = (
            "A backup is made beside the league before each day's first change, after "
            "closing a period or a club night, and when you leave. Restoring one keeps the "
            "present file among the backups. Save a copy on another disk now and then."
        )
        tools = row(
            button("Back up now", lambda: self.back_up(None)),
            button("Save a copy…", self._save_copy),
            STRETCH,
            button("Restore from a file…", self._restore_other),
        )
        self.lay_out(label(about, wrap=True), tools, (self.table, 1), width=600, height=460)
        self._list()

    def submit(self) -> None:
        if not self.table.selected:
            raise LeagueError("Select the backup to restore.")
        self._finish(self.table.selected[0].path)

    def back_up(self, target: Path | None) -> None:
        def done(path: Path) -> None:
            self.remark.say(f"Backed up to {path}.")
            self._list()

        self.session.run(self, lambda league: backups.back_up(league, target), done, self.refuse)

    def _save_copy(self) -> None:
        name = f"{self.session.overview.path.stem} copy"
        if path := choosers.file_to_write(self, self.session.preferences, name, [".league"]):
            self.back_up(path)

    def _restore_other(self) -> None:
        if path := choosers.file_to_read(
            self, self.session.preferences, "Restore", choosers.LEAGUES
        ):
            self._finish(path)

    def _finish(self, backup: Path) -> None:
        def restore() -> None:
            self.accept()
            self._restore(backup)

        def confirm(comparison: str) -> None:
            self.ok.setEnabled(True)
            ask(self, f"{comparison} Go back to the backup?", "Restore", restore)

        self.session.read(
            self, lambda league: backups.compared_with(league, backup), confirm, self.refuse
        )

    def _list(self) -> None:
        def show(table: Table) -> None:
            listed, shown = replace(table, columns=table.columns[:2]), self.table.show_table
            shown(listed)
            self.session.side_worker.submit(
                self, lambda: with_games(listed), shown, self.refuse, key=shown
            )

        self.session.run(self, lambda league: backups_report(league.file.path), show, self.refuse)
