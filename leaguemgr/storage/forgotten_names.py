"""Keyed hashes of the names that anonymising took out, by which an import knows them again."""

import hmac
from collections.abc import Iterable
from functools import cached_property

from sqlite_utils import Database

from leaguemgr.model.names import name_key


class ForgottenNames:
    """As they stood when first asked about. `player` is None for someone who has been deleted."""

    def __init__(self, db: Database) -> None:
        self._db = db

    def __contains__(self, name: str) -> bool:
        return bool(self._players) and self._digest(name) in self._players

    def player(self, name: str) -> int | None:
        return self._players.get(self._digest(name)) if self._players else None

    def add(self, names: Iterable[str], player: int | None) -> None:
        for digest in sorted(set(map(self._digest, names))):
            self._db.execute("DELETE FROM forgotten_names WHERE digest = ?", [digest])
            self._db.table("forgotten_names").insert({"digest": digest, "player": player})

    @cached_property
    def _players(self) -> dict[bytes, int | None]:
        return dict(self._db.execute("SELECT digest, player FROM forgotten_names").fetchall())

    @cached_property
    def _key(self) -> bytes:
        return str(self._db.execute("SELECT uid FROM league").fetchone()[0]).encode()

    def _digest(self, name: str) -> bytes:
        return hmac.digest(self._key, f"name {name_key(name)}".encode(), "sha256")
