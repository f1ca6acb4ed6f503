"""A short text that changes when the closed periods do, whichever program changed them."""

import hashlib

from sqlite_utils import Database

from leaguemgr.storage.seats import has_any_of

_CLOSED = "date <= (SELECT closed_through FROM league)"
# The rows that count. A waiting result, or a newcomer who has only those, isn't official yet.
_OFFICIAL = {
    "league": "true",
    "settings": "true",
    "seasons": "true",
    "games": f"+{_CLOSED}",
    "lists": f"EXISTS (SELECT 1 FROM games WHERE list = lists.id AND {_CLOSED})",
    "seats": f"EXISTS (SELECT 1 FROM games WHERE games.id = game AND {_CLOSED})",
    "players": f"EXISTS (SELECT 1 FROM games WHERE {has_any_of('= players.id')} AND {_CLOSED})",
}


def fingerprint(db: Database) -> str:
    digest = hashlib.sha256()
    for table, official in _OFFICIAL.items():
        columns = ", ".join(f'"{column.name}"' for column in db.table(table).columns)
        query = f"SELECT group_concat(json_array({columns})) FROM {table} WHERE {official}"
        digest.update(f"{table} {db.execute(query).fetchone()[0]}".encode())
    # These follow starting ratings, a repair and new rating rules.
    totals = db.execute("SELECT total(rating), total(rd) FROM ratings").fetchone()
    digest.update(repr(tuple(totals)).encode())
    return digest.hexdigest()
