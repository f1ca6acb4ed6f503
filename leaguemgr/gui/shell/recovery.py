"""Saying what is wrong with a league's file, and offering the ways out."""

import os
from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path

import shiboken6
from PySide6.QtWidgets import QDialog

from leaguemgr.gui.shell.leagues import Leagues
from leaguemgr.gui.widgets import choosers
from leaguemgr.gui.widgets.messages import Offer
from leaguemgr.league import backups, checking
from leaguemgr.model.errors import FileDamaged, FileMoved, LeagueError
from leaguemgr.storage.backup_folders import Backup
from leaguemgr.storage.faults import FileMissing, FileRepairable


class Recovery:
    def __init__(self, leagues: Leagues) -> None:
        self._leagues = leagues

    def explain(self, path: Path, error: LeagueError, failure: str = "") -> None:
        """`failure` tells of an attempt to put it right, and comes first."""
        leagues, offers = self._leagues, self._offers(path, error)
        heading, details = (failure, [str(error)]) if failure else (str(error), [])

        def tell(backup: Backup | None = None) -> None:
            if backup:
                offers.append(("Restore it", partial(self.restore, path, backup.path)))
                details.append(f"The newest good backup is from {backups.when_made(backup)}.")
                if not isinstance(error, FileMissing):
                    details.append("The damaged file would be kept.")
            leagues.banner.tell(heading, " ".join(details), offers, trouble=True)

        tell()
        if isinstance(error, FileDamaged):
            find = partial(backups.newest_good_backup, path)
            leagues.spare.worker.submit(leagues, find, tell, lambda _: None)

    def suspect_file(self, apology: QDialog) -> None:
        """After an unexpected error: if the file is to blame, put it away and say that instead."""
        if not (workspace := self._leagues.workspace):
            return
        path = workspace.session.overview.path

        def blamed(error: LeagueError) -> None:
            if isinstance(error, FileDamaged):
                if shiboken6.isValid(apology):
                    apology.reject()
                self._leagues.without_league(partial(self.explain, path, error))

        workspace.session.read(
            workspace, lambda league: checking.diagnose(league.file), lambda _: None, blamed
        )

    def restore(self, path: Path, backup: Path) -> None:
        self._attempt(
            path, lambda: backups.restore(path, backup, datetime.now()), "Nothing was restored."
        )

    def _offers(self, path: Path, error: LeagueError) -> list[Offer]:
        if isinstance(error, FileRepairable):
            repair = partial(backups.repair, path)
            return [("Repair", partial(self._attempt, path, repair, "Nothing was repaired."))]
        if isinstance(error, FileMoved) and os.path.exists(path):
            return [("Open it again", partial(self._leagues.open_league, path))]
        if isinstance(error, FileMoved | FileMissing):
            return [("Find it…", self._leagues.choose_league)]
        if isinstance(error, FileDamaged) and path.suffix.lower() == ".league":
            return [("Choose a backup…", partial(self._choose_backup, path))]
        return []

    def _choose_backup(self, path: Path) -> None:
        leagues = self._leagues
        if backup := choosers.file_to_read(
            leagues, leagues.preferences, "Restore", choosers.LEAGUES
        ):
            self.restore(path, backup)

    def _attempt(self, path: Path, work: Callable[[], str], if_refused: str) -> None:
        """The league is let go first, since Windows can't set aside a file that is open. It is
        then opened again, and the outcome is told whether or not that succeeds."""
        leagues, outcome, refused = self._leagues, "", False

        def attempt() -> None:
            nonlocal outcome, refused
            try:
                outcome = work()
            except LeagueError as error:
                outcome, refused = f"{if_refused} {error}", True

        def opened() -> None:
            leagues.banner.tell(outcome, trouble=refused)
            leagues.activateWindow()  # two dialogs closing at once can leave no window active

        def unopened(error: LeagueError) -> None:
            self.explain(path, error, outcome)

        leagues.without_league(partial(leagues.open_league, path, attempt, opened, unopened))
