"""What a league remembers of its imports, so that importing a row again adds nothing."""

import struct
from collections.abc import Iterable
from itertools import starmap
from typing import NamedTuple

from sqlite_utils import Database

FINGERPRINT_BYTES = 8
UNKNOWN = 0
"""For a row's list or details, which format 1 didn't keep."""

_ROW = struct.Struct(f"<{FINGERPRINT_BYTES}sqIII?")


class ImportedRow(NamedTuple):
    fingerprint: bytes
    game: int
    list_key: int  # the list's id, or a hash of the name that the row gave it
    details: int  # a hash of the result's figures, and of whether it is rated
    day: int  # the ordinal of the date given to a row that had none, or else 0
    mended: bool  # whether it had to be mended before it could be read


class Import(NamedTuple):
    id: int
    origin: bytes | None  # a hash that the same file would give again; None from format 1
    rows: list[ImportedRow]


class Imports:
    def __init__(self, db: Database) -> None:
        self._db = db

    def all(self) -> list[Import]:
        """Oldest first. One that has been cut short is passed over."""
        return [
            Import(each["id"], each["origin"], _unpacked(each["rows"]))
            for each in self._db.table("imports").rows_where(order_by="id")
            if each["rows"] and not len(each["rows"]) % _ROW.size
        ]

    def add(self, origin: bytes, rows: Iterable[tuple[bytes, int, int, int, int, bool]]) -> None:
        """The rows have the fields of ImportedRow."""
        packed = b"".join(starmap(_ROW.pack, rows))
        self._db.execute("INSERT INTO imports (origin, rows) VALUES (?, ?)", [origin, packed])


def _unpacked(packed: bytes) -> list[ImportedRow]:
    return list(map(ImportedRow._make, _ROW.iter_unpack(packed)))
