"""Finding the fixtures that are waiting for a result."""

import json

from sqlite_utils import Database

from leaguemgr.model.games import Sides
from leaguemgr.storage.seats import sides_from

_SEATS = """(SELECT json_group_array(json_array(side, id, player))
    FROM fixture_seats WHERE fixture = f.id)"""


class OpenFixtures:
    def __init__(self, db: Database) -> None:
        self._db = db

    def between(self, sides: Sides) -> list[tuple[str, int]]:
        """For each competition under way, its name and its next fixture between these sides."""
        query = f"""SELECT name, f.id, {_SEATS} FROM fixture_seats s
            CROSS JOIN fixtures f ON f.id = s.fixture
            CROSS JOIN competitions c ON c.id = competition
            WHERE s.player = ? AND s.entrant AND NOT (finished OR bye)
            AND game ISNULL AND ifnull(state, 'postponed') = 'postponed'
            AND (type <> 'boxes' OR round = (
                SELECT max(round) FROM fixtures WHERE competition = c.id
            )) ORDER BY round, f.id"""
        wanted = set(map(frozenset, sides))
        found: dict[str, int] = {}
        for name, fixture, seats in self._db.execute(query, [sides[0][0]]):
            if set(map(frozenset, sides_from(json.loads(seats)))) == wanted:
                found.setdefault(name, fixture)
        return list(found.items())
