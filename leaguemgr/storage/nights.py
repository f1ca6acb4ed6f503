"""What only club nights ask of the competitions' tables."""

from collections.abc import Iterable
from datetime import date

from sqlite_utils import Database

from leaguemgr.model.competitions import NIGHT_TYPES


class Nights:
    def __init__(self, db: Database) -> None:
        self._db = db

    def latest(self, *, going: bool = False) -> int | None:
        """The id of the one that was started last."""
        query = f"SELECT max(id) FROM competitions WHERE type IN {NIGHT_TYPES}"
        night: int | None = self._db.execute(query + " AND NOT finished" * going).fetchone()[0]
        return night

    def last_attendance(self, but: int | None) -> list[int]:
        """Who came to the latest other night that anybody came to, even if they left early."""
        query = f"""SELECT DISTINCT player FROM entrants WHERE competition = (
            SELECT max(c.id) FROM competitions c WHERE type IN {NIGHT_TYPES} AND c.id IS NOT ?
            AND EXISTS (SELECT 1 FROM entrants WHERE competition = c.id))"""
        return [player for (player,) in self._db.execute(query, [but])]

    def last_byes(self, since: date, until: date, but: int) -> dict[int, tuple[date, int]]:
        """By player, the latest day on which they sat out at another night, and how often."""
        query = f"""SELECT player, date, count(*) FROM fixtures f
            CROSS JOIN competitions c ON c.id = competition
            CROSS JOIN fixture_seats ON fixture = f.id
            WHERE bye AND date BETWEEN ? AND ? AND competition <> ? AND type IN {NIGHT_TYPES}
            GROUP BY player, date ORDER BY date"""
        rows = self._db.execute(query, [since.isoformat(), until.isoformat(), but])
        return {player: (date.fromisoformat(day), times) for player, day, times in rows}

    def visitors(self, night: int, due: date | None) -> list[int]:
        """The other competitions that have fixtures at this night, or are under way on `due`."""
        query = f"""SELECT competition FROM fixtures WHERE night = :night
            UNION SELECT id FROM competitions c WHERE NOT finished AND type NOT IN {NIGHT_TYPES}
            AND EXISTS (SELECT 1 FROM fixtures f LEFT JOIN games g ON g.id = game
                WHERE competition = c.id AND ifnull(g.date, f.date) = :due)"""
        values = {"night": night, "due": due and due.isoformat()}
        return [competition for (competition,) in self._db.execute(query, values)]

    def place(self, fixtures: Iterable[tuple[int | None, int | None, int]]) -> None:
        """Each is a fixture's id, the night that it visits, and its court or 0."""
        self._db.conn.executemany(
            "UPDATE fixtures SET night = ?, court = ? WHERE id = ?",
            [(night, court, fixture) for fixture, night, court in fixtures],
        )

    def set_fixed(self, fixture: int, fixed: bool) -> None:
        self._db.table("fixtures").update(fixture, {"fixed": fixed})
