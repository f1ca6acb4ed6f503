"""A small SQLite file of JSON values by key, which several programs may use at once."""

import json
import sqlite3
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from leaguemgr.model.errors import LeagueError
from leaguemgr.storage.file import LOCK_WAIT_SECONDS


class StoreDamaged(LeagueError):
    """The file will never be readable, so it can only be started afresh."""


class KeyValues:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection

    def get(self, key: str, default: Any = None) -> Any:
        found = self._connection.execute("SELECT value FROM entries WHERE key = ?", [key])
        return next((json.loads(value) for (value,) in found), default)

    def starting_with(self, prefix: str) -> dict[str, Any]:
        query = "SELECT key, value FROM entries WHERE instr(key, ?) = 1"
        return {key: json.loads(value) for key, value in self._connection.execute(query, [prefix])}

    def set(self, key: str, value: Any) -> None:
        if self.get(key) != json.loads(text := json.dumps(value, default=str)):
            self._connection.execute("REPLACE INTO entries VALUES (?, ?)", [key, text])

    def remove(self, key: str) -> None:
        self._connection.execute("DELETE FROM entries WHERE key = ?", [key])


@contextmanager
def transaction(path: Path, first_values: Callable[[], Mapping[str, Any]]) -> Iterator[KeyValues]:
    """No other thread or program uses the file meanwhile. A new one begins with `first_values`."""
    with _explained(path), closing(_connect(path, LOCK_WAIT_SECONDS)) as connection:
        connection.execute("BEGIN IMMEDIATE")
        values = KeyValues(connection)
        if not connection.execute("SELECT count(*) FROM sqlite_master").fetchone()[0]:
            connection.execute("CREATE TABLE entries (key TEXT PRIMARY KEY, value TEXT NOT NULL)")
            for key, value in first_values().items():
                values.set(key, value)
        yield values
        connection.commit()


def _connect(path: Path, wait_seconds: float) -> sqlite3.Connection:
    with suppress(OSError):  # connecting then fails
        path.parent.mkdir(parents=True, exist_ok=True)
    connection = sqlite3.connect(path, timeout=wait_seconds, isolation_level=None)
    connection.execute("PRAGMA fullfsync = ON")
    return connection


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.OperationalError as error:
        raise LeagueError(f"{path} can't be used: {error}.") from None
    except (sqlite3.DatabaseError, json.JSONDecodeError):
        raise StoreDamaged(f"{path} is damaged.") from None
