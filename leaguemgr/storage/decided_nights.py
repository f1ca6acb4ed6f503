"""The finished club nights that have a winner, found without reading their tables."""

import hashlib
import json
from datetime import date
from typing import NamedTuple

from sqlite_utils import Database

from leaguemgr.model.competitions import NIGHT_TYPES

# Plain pairing decides nothing in one round, even if somebody played again to make up the numbers.
_FEWEST_GAMES_EACH = 1.5
_NIGHTS = f"""SELECT c.id, max(g.date) AS day, c.type, list_of, name, settings
    FROM (SELECT id, type, list AS list_of, name, settings FROM competitions
        WHERE finished AND type IN {NIGHT_TYPES}) c
    CROSS JOIN fixtures ON competition = c.id CROSS JOIN games g ON g.id = game GROUP BY c.id
    HAVING day BETWEEN ? AND min(?, (SELECT closed_through FROM league)) ORDER BY day, c.id"""
_SEATS = """SELECT count(*) FILTER (WHERE NOT bye),
    json_group_array(DISTINCT player) FILTER (WHERE NOT bye),
    group_concat(json_array(round, "group", bye, state, game, head_start, side, entrant))
    FROM fixtures f CROSS JOIN fixture_seats ON fixture = f.id WHERE competition = ?"""
_ENTRANTS = """SELECT group_concat(json_array(number, seed, joined, withdrawn, player, name,
    private)) FROM entrants CROSS JOIN players p ON p.id = player WHERE competition = ?"""


class DecidedNight(NamedTuple):
    id: int
    day: date  # of its last game, so that all its results are official once this is closed
    players: list[int]  # who had a game or a forfeit
    digest: str  # of all that its table rests on, but for what is stored about its games


def decided_nights(
    db: Database, since: date = date.min, until: date = date.max
) -> list[DecidedNight]:
    """Those of closed periods, oldest first."""
    found = []
    for row in db.execute(_NIGHTS, [since.isoformat(), until.isoformat()]).fetchall():
        night, day, kind, *_ = row
        seats, listed, seating = db.execute(_SEATS, [night]).fetchone()
        players = sorted(json.loads(listed))
        if kind != "social" or seats > _FEWEST_GAMES_EACH * len(players):
            (entrants,) = db.execute(_ENTRANTS, [night]).fetchone()
            digest = hashlib.sha256(f"{row}{seating}{entrants}".encode()).hexdigest()
            found.append(DecidedNight(night, date.fromisoformat(day), players, digest))
    return found
