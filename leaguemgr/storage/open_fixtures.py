"""Finding the competitions that are waiting for a result."""

from sqlite_utils import Database

_WAITING = """SELECT DISTINCT c.id FROM competitions c
    CROSS JOIN fixtures f ON f.competition = c.id CROSS JOIN fixture_seats s ON s.fixture = f.id
    WHERE NOT (finished OR bye) AND game ISNULL AND ifnull(state, 'postponed') = 'postponed'"""


class OpenFixtures:
    def __init__(self, db: Database) -> None:
        self._db = db

    def competitions(self, player: int | None = None) -> list[int]:
        """Those under way that have an open fixture, or one for this player. Oldest first."""
        theirs = "" if player is None else f"AND +player = {player:d}"
        return sorted(each for (each,) in self._db.execute(f"{_WAITING} {theirs}"))
