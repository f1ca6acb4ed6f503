"""A lock between programs. SQLite's works on every system, and ends if its holder is killed."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

_SECONDS_A_TRY = 0.05


@contextmanager
def exclusive(path: Path, waiting: Callable[[], object]) -> Iterator[None]:
    """`waiting` is called while another holds it, and may raise to give up. Where the file can't
    be made nobody can hold it, so the work goes ahead."""
    with ExitStack() as stack:
        with suppress(OSError, sqlite3.Error):
            path.parent.mkdir(parents=True, exist_ok=True)
            connection = sqlite3.connect(path, timeout=_SECONDS_A_TRY, isolation_level=None)
            stack.enter_context(closing(connection))
            while not _locked(connection):
                waiting()
        yield


def _locked(connection: sqlite3.Connection) -> bool:
    try:
        connection.execute("BEGIN IMMEDIATE")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            return False
        raise
    return True
