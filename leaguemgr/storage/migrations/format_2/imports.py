"""An imported row remembers its list and the date given to it."""

import struct
from datetime import date

from sqlite_utils import Database


def migrate(db: Database) -> None:
    earlier = list(db.table("imports").rows_where(order_by="id"))
    db.table("imports").drop()
    db.execute(
        "CREATE TABLE imports (id INTEGER PRIMARY KEY AUTOINCREMENT, origin BLOB,"
        " rows BLOB NOT NULL) STRICT"
    )
    db.table("imports").insert_all(
        {"rows": _widened(db, each["fingerprints"], each["first_game"])} for each in earlier
    )


def _widened(db: Database, fingerprints: bytes, first_game: int) -> bytes:
    """Format 1 kept neither a row's list nor the date given to it, so its game's stand in."""
    ids = range(first_game, first_game + len(fingerprints) // 8)
    # The day is as date.toordinal() gives it, or null for a date that is damaged.
    query = (
        "SELECT id, list, CAST(julianday(date) - julianday('0001-01-01') + 1 AS INTEGER)"
        " FROM games WHERE id >= ? AND id < ?"
    )
    found = db.execute(query, [ids.start, ids.stop])
    games = {game: (list_id, day) for game, list_id, day in found if day}
    deleted = 0, next((day for _, day in games.values()), date.min.toordinal())
    rows = []
    for at, game in enumerate(ids):
        list_id, day = games.get(game, deleted)
        fingerprint = fingerprints[8 * at : 8 * at + 8]
        rows.append(struct.pack("<8sqIII?", fingerprint, game, list_id, 0, day, False))
    return b"".join(rows)
