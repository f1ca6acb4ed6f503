"""SQLite's errors, as sentences that name the cause and the remedy."""

import sqlite3
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from leaguemgr.model.errors import FileDamaged, FileLocked, LeagueError

# What code raises on meeting a stored value that it was entitled not to expect.
SURPRISES = (
    ArithmeticError,
    AssertionError,
    AttributeError,
    LookupError,
    MemoryError,
    RecursionError,
    StopIteration,
    TypeError,
    ValueError,
    sqlite3.Error,
)


class FileMissing(FileDamaged):
    """There is nothing at that path, though there may be backups of what was."""


class FileRepairable(FileDamaged):
    """A repair would put the file right."""


@contextmanager
def explained(path: Path) -> Iterator[None]:
    try:
        yield
    except UnicodeDecodeError as error:  # SQLite's complaint quoted the garbled bytes
        raise damaged(path, "some of its text can't be read") from error
    except sqlite3.Error as error:
        if refusal := _refusal(error, path):
            raise refusal from error
        raise


def is_surprise(error: Exception) -> bool:
    """The engine's complaints about its input count too, though they arrive as refusals."""
    if type(error) is LeagueError:
        return isinstance(error.__cause__, ValueError)
    return isinstance(error, SURPRISES)


def release_cursors(error: BaseException | None) -> None:
    """A half-read cursor keeps the file locked for as long as a traceback holds on to it."""
    while error:
        traceback.clear_frames(error.__traceback__)
        error = error.__context__


def damaged(path: Path, how: str) -> FileDamaged:
    return FileDamaged(f"{path.name} is damaged: {how}. It was left as it is.")


def read_only(path: Path) -> LeagueError:
    return LeagueError(
        f"{path.name} or its folder is read-only, so nothing was changed. "
        "Allow writing to it, or work on a copy."
    )


def _refusal(error: sqlite3.Error, path: Path) -> LeagueError | None:
    # Python raises this one itself, with no code, on text that a bad sector has garbled.
    if str(error).startswith("Could not decode"):
        return damaged(path, "some of its text can't be read")
    match getattr(error, "sqlite_errorcode", 0) & 0xFF:
        case sqlite3.SQLITE_BUSY | sqlite3.SQLITE_LOCKED:
            return FileLocked(
                f"{path.name} is locked by another program, such as a second window or a sync "
                "client. Nothing was changed. Try again in a moment."
            )
        case sqlite3.SQLITE_FULL:
            return LeagueError(
                "The disk is full, so nothing was changed. Free some space and try again."
            )
        case sqlite3.SQLITE_IOERR:
            return LeagueError(
                f"{path.name} couldn't be read or written, so nothing was changed. "
                "The disk may be full or unplugged."
            )
        case sqlite3.SQLITE_READONLY:
            return read_only(path)
        case sqlite3.SQLITE_CANTOPEN | sqlite3.SQLITE_PERM:
            return LeagueError(f"{path} can't be opened. Check that you may use it and its folder.")
        case sqlite3.SQLITE_CORRUPT:
            return damaged(path, "it is cut short or corrupt")
        case sqlite3.SQLITE_NOTADB:
            return FileDamaged(f"{path.name} isn't a league file, or its beginning is damaged.")
    return None
