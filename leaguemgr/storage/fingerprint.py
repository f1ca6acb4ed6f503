"""Short texts that change when what is published does, whichever program changed it."""

import hashlib
from collections.abc import Mapping, Sequence

from sqlite_utils import Database

from leaguemgr.model.competitions import NIGHT_TYPES
from leaguemgr.storage.closed_days import CLOSED, ClosedDay, closed_days
from leaguemgr.storage.decided_nights import DecidedNight, decided_nights
from leaguemgr.storage.seats import has_any_of

# The rows that count. A waiting result, or a newcomer who has only those, isn't official yet.
_OFFICIAL = {
    "league": "true",
    "settings": "true",
    "seasons": "true",
    "lists": f"EXISTS (SELECT 1 FROM games WHERE list = lists.id AND {CLOSED})",
    "players": f"EXISTS (SELECT 1 FROM games WHERE {has_any_of('= players.id')} AND {CLOSED})",
}
_SHOWN = f"(SELECT id FROM competitions WHERE type NOT IN {NIGHT_TYPES})"
_FIXTURES = f"FROM fixtures WHERE competition IN {_SHOWN}"
# The website shows competitions as they stand, with their waiting results and their newcomers.
_LIVE = {
    "competitions": f"id IN {_SHOWN}",
    "entrants": f"competition IN {_SHOWN}",
    "absences": f"competition IN {_SHOWN}",
    "fixtures": f"competition IN {_SHOWN}",
    "fixture_seats": f"fixture IN (SELECT id {_FIXTURES})",
    "games": f"id IN (SELECT game {_FIXTURES})",
    "players": f"id IN (SELECT player FROM entrants WHERE competition IN {_SHOWN})",
}


def fingerprint(db: Database, days: Sequence[ClosedDay], nights: Sequence[DecidedNight]) -> str:
    """Of all that the website shows, for a caller that has read the closed days and nights."""
    return with_competitions(db, of_closed_periods(db, days), nights)


def of_closed_periods(db: Database, days: Sequence[ClosedDay] = ()) -> str:
    games = "".join(day.digest for day in days or closed_days(db))
    # These follow starting ratings, a repair and new rating rules.
    totals = db.execute("SELECT total(rating), total(rd) FROM ratings").fetchone()
    return _digest(games + _rows(db, _OFFICIAL) + repr(tuple(totals)))


def with_competitions(db: Database, closed: str, nights: Sequence[DecidedNight] = ()) -> str:
    live = _rows(db, _LIVE) if db.execute(_SHOWN[1:-1]).fetchone() else ""
    return extended(closed, live + "".join(each.digest for each in nights or decided_nights(db)))


def extended(fingerprint: str, more: str) -> str:
    return _digest(fingerprint + more) if more else fingerprint


def _rows(db: Database, counted: Mapping[str, str]) -> str:
    texts = []
    for table, condition in counted.items():
        columns = ", ".join(f'"{column.name}"' for column in db.table(table).columns)
        query = f"SELECT group_concat(json_array({columns})) FROM {table} WHERE {condition}"
        texts.append(f"{table} {db.execute(query).fetchone()[0]}")
    return "".join(texts)


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()
