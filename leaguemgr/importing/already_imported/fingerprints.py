"""Hashes by which a row is known again. They let a league remember rows without their names."""

import hashlib
import zlib
from bisect import bisect
from collections.abc import Iterator, Sequence
from functools import cache

from leaguemgr.importing.options import RowKey
from leaguemgr.importing.rows.mending import Fault
from leaguemgr.importing.rows.records import GameRecord
from leaguemgr.model.names import name_key, tidy
from leaguemgr.model.results import Result
from leaguemgr.storage.imports import FINGERPRINT_BYTES

_NO_ID = 1 << 31  # set in a hash, so that it equals neither a list's id nor UNKNOWN


def of_records(records: Sequence[GameRecord]) -> Iterator[bytes]:
    """Of each row as written, so that nothing done to its game or its players changes it."""
    side = cache(lambda names: ("\x1f".join(sorted(map(name_key, names))) + "\n").encode())
    score = cache(lambda score: str(score).encode())
    # Copying a hash that has taken in the date is faster than starting one.
    dated = cache(lambda day: hashlib.blake2s(f"{day}\n".encode(), digest_size=FINGERPRINT_BYTES))
    for day, sides, result, _, _, _, _, _, _ in records:
        digest = dated(day).copy()
        if result.placings:  # in whatever order the sides are written
            placed = sorted(zip(result.placings, map(side, sides), strict=True))
            digest.update(b"".join(b"%d %b" % each for each in placed))
        else:
            digest.update(side(sides[0]) + side(sides[1]) + score(result.score))
        yield digest.digest()


def of_faults(faults: Sequence[Fault], records: Sequence[GameRecord]) -> dict[RowKey, bytes]:
    """Of each row's cells. A row's date may be written above it, so its neighbour's is included."""
    keys = {fault.key: fault.cells for fault in faults if fault.key}
    sound = [record for record in records if record.key not in keys] if keys else []
    sound.sort(key=lambda record: record.key)
    found = {}
    for key, cells in keys.items():
        above = max(bisect(sound, key, key=lambda record: record.key) - 1, 0)
        written = "\x1f".join(map(tidy, cells)).rstrip("\x1f")
        found[key] = _hashed(f"{sound[above].date if sound else None}\n{written}".encode())
    return found


def of_origin(source_name: str, first_fingerprint: bytes) -> bytes:
    """Tells whether a file is called what an earlier one was, without keeping the name."""
    return _hashed(first_fingerprint + name_key(source_name).encode())


def of_list_name(name: str) -> int:
    return zlib.crc32(name_key(name).encode()) | _NO_ID


def of_details(result: Result, unrated: bool) -> int:
    text = str(sorted(map(float, result.points))) if result.placings else result.text
    return zlib.crc32(f"{text}\n{result.forfeit:d}{unrated:d}".encode()) | _NO_ID


def _hashed(data: bytes) -> bytes:
    return hashlib.blake2s(data, digest_size=FINGERPRINT_BYTES).digest()
