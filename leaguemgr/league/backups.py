"""Checking, backing up and restoring a league file."""

import os
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from leaguemgr.league import checking
from leaguemgr.league.change import Outcome, together
from leaguemgr.league.changes.players import set_private
from leaguemgr.league.hidden_before_restore import HiddenBeforeRestore
from leaguemgr.league.league import League
from leaguemgr.league.records import Records
from leaguemgr.model.errors import FileDamaged, LeagueError
from leaguemgr.model.events.nights import NightFinished
from leaguemgr.model.wording import count, long_date, quoted
from leaguemgr.storage import backups
from leaguemgr.storage.backup_folders import Backup, backups_of, was_renamed
from leaguemgr.storage.club import Club
from leaguemgr.storage.file import LeagueFile
from leaguemgr.storage.flaws import Flaw
from leaguemgr.storage.games import StoredGames

_WHY_HIDDEN = "The name was hidden before the restore, so it stays hidden."


class CheckResult(NamedTuple):
    sound: bool
    message: str


def check(league: Records) -> CheckResult:
    """Whether the file is sound or needs a repair. Raises FileDamaged if it is beyond one."""
    league.progress("Checking the file", 0)
    with league.file.reading():
        if trouble := checking.repairable_trouble(league):
            return CheckResult(False, trouble)
    games = count(league.games.count(), "game")
    return CheckResult(
        True, f"The file is sound, and its ratings equal a rebuild from its {games}."
    )


def repair(path: Path) -> str:
    with League.open(path) as league:
        return f"{_upgrade_in_words(league)} {league.repair().summary}".strip()


def back_up(league: Records, target: Path | None = None) -> Path:
    """Copy the league to a new file, by default among its dated backups."""
    league.file.check_in_place()
    if target is None:
        return backups.back_up(league.file.path, "manual", league.clock())
    if os.path.lexists(target):
        raise LeagueError(f"{target} already exists. Choose another name for the backup.")
    backups.copy(league.file.path, target)
    return target


def ends_a_sitting(outcome: Outcome) -> bool:
    """Whether the organiser is likely to shut the laptop next."""
    return outcome.kind == "close" or any(isinstance(e, NightFinished) for e in outcome.events)


def back_up_new_work(league: Records) -> str:
    """Of the changes that no backup has yet. They stand if it fails, so it only says why."""
    try:
        if not league.file.read_only:
            league.file.check_in_place()
            backups.back_up_new_work(league.file, league.clock())
    except LeagueError as error:
        return f"The league is saved, but it wasn't backed up. {error}"
    return ""


def restore(path: Path, backup: Path, now: datetime) -> str:
    if os.path.exists(path) and os.path.exists(backup) and path.samefile(backup):
        raise LeagueError("That is the league itself. Choose one of its backups.")
    _check_backup(backup)
    hidden = HiddenBeforeRestore.at(path, now)
    kept = backups.restore(path, backup, now)
    backups.take_over_name(path, now)
    with League.open(path, lambda: now) as league:
        with league.file.reading():
            contents = f"{league.club.name}, with {count(league.games.count(), 'game')}"
            hide_again = [set_private(player, True) for player in hidden.exposed_in(league)]
        hid = hide_again and league.apply(together(*hide_again), _WHY_HIDDEN, backup=None).summary
    sentences = (
        f"Restored {contents}.",
        _upgrade_in_words(league),
        hid and f"{hid} {_WHY_HIDDEN}",
        kept and f"The file it replaced is kept as {kept}.",
    )
    return " ".join(str(each) for each in sentences if each)


def newest_good_backup(path: Path) -> Backup | None:
    """None for a league that was only renamed, since restoring it would make two of it."""
    for backup in [] if was_renamed(path) else backups_of(path):
        with suppress(LeagueError):
            if not _check_backup(backup.path):
                return backup
    return None


def compared_with(league: Records, backup: Path) -> str:
    """What restoring this backup would exchange for what."""
    with closing(LeagueFile(backup, checking.diagnose)) as file, file.reading():
        club, then = Club(file.db), count(StoredGames(file.db).count(), "game")
        comparison = (
            f"The league has {count(league.games.count(), 'game')}, and this backup has {then}."
        )
        if club.uid == league.club.uid:
            return comparison
        return f"This is a backup of another league, {quoted(club.name)}. {comparison}"


def when_made(backup: Backup) -> str:
    return f"{long_date(backup.made)} at {backup.made:%H:%M}"


def _upgrade_in_words(league: League) -> str:
    return " ".join((league.upgrade.heading, *league.upgrade.details)) if league.upgrade else ""


def _check_backup(path: Path) -> list[Flaw]:
    """The flaws that a repair would mend. A backup with any other is refused."""
    try:
        with closing(LeagueFile(path)) as file, file.reading():
            return checking.flaws_in(file)
    except FileDamaged as error:
        raise LeagueError(f"{error} Choose another backup.") from error
