"""Checking, backing up and restoring a league file."""

from contextlib import closing
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from leaguemgr.league import rerating
from leaguemgr.league.league import League
from leaguemgr.league.records import Records
from leaguemgr.model.errors import FileDamaged, LeagueError
from leaguemgr.model.wording import count, listing, long_date
from leaguemgr.storage import backups, faults
from leaguemgr.storage.backups import Backup
from leaguemgr.storage.file import LeagueFile
from leaguemgr.storage.games import Games


class Verdict(NamedTuple):
    sound: bool
    message: str


def check(league: Records) -> Verdict:
    """Whether the stored ratings equal a rebuild. Raises FileDamaged if the file itself is."""
    league.progress("Checking the file", 0)
    _check_structure(league.file)
    if stale := rerating.stale_lists(league):
        return Verdict(
            False,
            f"The stored ratings of {listing(stale)} differ from a rebuild. "
            "The games are intact, so the ratings can be repaired.",
        )
    games = count(league.games.count(), "game")
    return Verdict(True, f"The file is sound, and its ratings equal a rebuild from its {games}.")


def back_up(league: Records, target: Path | None = None) -> Path:
    """Copy the league to a new file, by default among its dated backups."""
    league.file.check_in_place()
    if target is None:
        return backups.back_up(league.file.path, "manual", league.clock())
    if target.exists():
        raise LeagueError(f"{target} already exists. Choose another name for the backup.")
    backups.copy(league.file.path, target)
    return target


def restore(path: Path, backup: Path, now: datetime) -> str:
    if path.exists() and backup.exists() and path.samefile(backup):
        raise LeagueError("That is the league itself. Choose one of its backups.")
    _check_backup(backup)
    kept = backups.restore(path, backup, now)
    with League.open(path) as league, league.file.reading():
        contents = f"{league.club.name}, with {count(league.games.count(), 'game')}"
    return f"Restored {contents}." + (f" The file it replaced is kept as {kept}." if kept else "")


def newest_good_backup(path: Path) -> Backup | None:
    for backup in backups.backups_of(path):
        try:
            _check_backup(backup.path)
        except LeagueError:
            continue
        return backup
    return None


def games_in(backup: Path) -> int:
    with closing(LeagueFile(backup)) as file, file.reading():
        return Games(file.db).count()


def when_made(backup: Backup) -> str:
    return f"{long_date(backup.made)} at {backup.made:%H:%M}"


def _check_backup(path: Path) -> None:
    try:
        with closing(LeagueFile(path)) as file:
            _check_structure(file)
    except FileDamaged as error:
        raise LeagueError(f"{error} Choose another backup.") from error


def _check_structure(file: LeagueFile) -> None:
    with file.reading():
        if problems := file.problems():
            raise faults.damaged(file.path, " ".join(problems[0].split()))
