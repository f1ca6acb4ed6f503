"""Telling what a file is, without locking or changing it.

It is all asked through SQLite, because closing a plain handle on a file drops every lock that
the process holds on it, even in the middle of a change.
"""

import re
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import Any

from leaguemgr.model.errors import FileDamaged, LeagueError
from leaguemgr.storage import faults, migrations

OLDEST_SQLITE = (3, 37)  # the first with STRICT tables


def uri(path: Path, options: str) -> str:
    # SQLite takes no host name, so a Windows share goes into the path.
    return f"{re.sub('^file://(?!/)', 'file:////', path.absolute().as_uri())}?{options}"


def peek(path: Path, query: str) -> Any:
    """One value, read as far as a damaged file allows."""
    # Immutable, because merely opening another program's database can rewrite it.
    with closing(sqlite3.connect(uri(path, "mode=ro&immutable=1"), uri=True)) as connection:
        connection.execute("PRAGMA writable_schema = ON")  # overlooks missing pages
        return next(connection.execute(query), [None])[0]


def uid_of(path: Path) -> str | None:
    """Which league this is. None if it is missing, too damaged to tell, or no league."""
    check_sqlite()
    try:
        uid = peek(path, "SELECT uid FROM league") if path.is_file() else None
    except (OSError, sqlite3.Error, UnicodeDecodeError):
        return None
    return uid if isinstance(uid, str) else None


def check_sqlite() -> None:
    """An older one would report every league as corrupt."""
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise LeagueError(
            f"leaguemgr needs SQLite {'.'.join(map(str, OLDEST_SQLITE))} or later, and this Python "
            f"has {sqlite3.sqlite_version}. Install a newer Python or SQLite. No file was touched."
        )


def check_is_league(path: Path) -> None:
    check_sqlite()
    _check_has_content(path)
    try:
        application = peek(path, "PRAGMA application_id")
    except sqlite3.DatabaseError as error:
        # A commit under way or interrupted looks like this too. Opening it properly tells.
        if error.sqlite_errorcode == sqlite3.SQLITE_CORRUPT:
            return
        raise
    if application != migrations.APPLICATION_ID:
        raise FileDamaged(f"{path.name} is another program's database, not a league file.")


def _check_has_content(path: Path) -> None:
    try:
        size = path.stat().st_size
    except FileNotFoundError:
        raise faults.FileMissing(
            f"There is no file {path}. Check the name, or create a new league."
        ) from None
    except OSError as error:
        raise LeagueError(f"{path} can't be opened: {error.strerror}.") from None
    if not path.is_file():
        raise LeagueError(f"{path} isn't a league file.")
    if not size:
        raise FileDamaged(f"{path.name} is empty, so it isn't a league file.")
