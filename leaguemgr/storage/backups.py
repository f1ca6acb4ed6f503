"""Dated copies of the league, in a folder beside it."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import datetime, timedelta
from pathlib import Path

from leaguemgr.model.errors import FileDamaged, LeagueError
from leaguemgr.storage import faults
from leaguemgr.storage.backup_folders import (
    Backup,
    Occasion,
    folder_of,
    in_own_folder,
    last_owner,
    next_path,
    real_file,
)
from leaguemgr.storage.file import LeagueFile, connect
from leaguemgr.storage.file_identity import peek, uid_of

# These were asked for, or may hold the only copy of something, so they are never thinned out.
_KEPT_FOR_GOOD = ("manual", "repair", "replaced", "upgrade")
_ALWAYS_KEPT = 5
_LAST_CHANGE = "SELECT id || ' ' || at FROM log ORDER BY id DESC LIMIT 1"


def back_up(league: Path, occasion: Occasion, now: datetime) -> Path:
    """Copy the league as last committed, so a change under way is no part of it."""
    target = next_path(league, occasion, now)
    copy(league, target)
    for backup in surplus(in_own_folder(league), now):
        with suppress(OSError):
            backup.path.unlink()
    return target


def back_up_new_work(file: LeagueFile, now: datetime) -> None:
    """Unless the newest backup has it all. None is removed, as one may be about to be restored."""
    with file.reading():
        latest = next(file.db.execute(_LAST_CHANGE), [None])[0]
    newest = max(in_own_folder(file.path), default=None)
    with suppress(sqlite3.Error):  # one that can't be read has nothing
        if latest is None or (newest and peek(newest.path, _LAST_CHANGE) == latest):
            return
    copy(file.path, next_path(file.path, "after", now))


def has_daily(league: Path, now: datetime) -> bool:
    today = in_own_folder(league, now.date().isoformat())
    return any(backup.occasion in ("daily", "import") for backup in today)


def take_over_name(league: Path, now: datetime) -> None:
    """Back up a league that has just taken another's file name. Should it be lost or become
    unreadable, the newest backup under that name is all that tells which league it was."""
    if last_owner(league) not in (None, uid_of(league)):
        with suppress(LeagueError):  # its first change will try again, and say why not
            back_up(league, "daily", now)


def surplus(backups: list[Backup], now: datetime) -> list[Backup]:
    """All but the newest few, a day's first for two weeks, a month's for a year, and a year's."""
    automatic = sorted(backup for backup in backups if backup.occasion not in _KEPT_FOR_GOOD)
    firsts: dict[str, Backup] = {}
    for backup in automatic:
        age = now - backup.made
        span = "%Y%m%d" if age < timedelta(14) else "%Y%m" if age < timedelta(366) else "%Y"
        firsts.setdefault(backup.made.strftime(span), backup)
    # Counted apart, so that those made after changes can't push out those made before.
    after = [backup for backup in automatic if backup.occasion == "after"]
    before = [backup for backup in automatic if backup.occasion != "after"]
    older = sorted(before[:-_ALWAYS_KEPT] + after[:-_ALWAYS_KEPT])
    return [backup for backup in older if backup not in firsts.values()]


def copy(league: Path, target: Path) -> None:
    with faults.explained(league), closing(connect(league, "mode=ro")) as source:
        _copy_pages(source, target)


def restore(league: Path, backup: Path, now: datetime) -> Path | None:
    """Put a backup in the league's place. Returns where the file that it replaced is kept."""
    league = real_file(league)
    if not os.path.exists(league):
        _set_aside_journal(league, None)
        copy(backup, league)
        return None
    try:
        current = LeagueFile(league)
    except FileDamaged:
        if league.suffix != ".league" and not folder_of(league).is_dir():
            raise
        kept = next_path(league, "replaced", now)
        with _whole_or_nothing(league) as partial:
            copy(backup, partial)
            league.rename(kept)
            _set_aside_journal(league, kept)
        return kept
    # Page by page under SQLite's lock: a writer can't slip in, and an open window follows along.
    with closing(current), faults.explained(league):
        current.db.execute("PRAGMA locking_mode = EXCLUSIVE")
        with current.writing():
            current.db.execute(f"PRAGMA user_version = {current.version}")
        kept = next_path(league, "replaced", now)
        _copy_pages(current.db.conn, kept)
        with closing(connect(backup, "mode=ro")) as source:
            source.backup(current.db.conn)
    return kept


def _copy_pages(source: sqlite3.Connection, target: Path) -> None:
    # Taking the read lock first, since the copying itself would wait for it for ever.
    source.execute("BEGIN")
    try:
        source.execute("PRAGMA user_version").fetchone()
        with _whole_or_nothing(target) as partial, closing(connect(partial)) as copied:
            copied.execute("PRAGMA journal_mode = OFF")
            source.backup(copied)
    finally:
        source.rollback()


def _set_aside_journal(league: Path, kept: Path | None) -> None:
    """An interrupted change's journal would be played back into the restored file."""
    journal = Path(f"{league}-journal")
    if journal.exists():
        journal.replace(f"{kept}-journal" if kept else f"{journal}.old")


@contextmanager
def _whole_or_nothing(target: Path) -> Iterator[Path]:
    """A file for SQLite to write and sync, which then takes the target's place."""
    partial = target.with_name(f".{target.name}.partial")
    try:
        partial.write_bytes(b"")
        yield partial
        partial.replace(target)
    except OSError as error:
        raise LeagueError(f"{target} can't be written: {error.strerror}.") from None
    finally:
        with suppress(OSError):
            partial.unlink()
