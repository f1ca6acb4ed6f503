"""Where each fixture that a phone has reported was, even if it has since been taken back."""

from typing import NamedTuple

from sqlite_utils import Database


class Origin(NamedTuple):
    competition: int
    round: int


class ReportedFixtures:
    def __init__(self, db: Database) -> None:
        self._db = db

    def add(self, fixture: int) -> None:
        self._db.execute(
            """INSERT OR IGNORE INTO reported_fixtures (fixture, competition, round)
            SELECT id, competition, round FROM fixtures WHERE id = ?""",
            [fixture],
        )

    def origin(self, fixture: int) -> Origin | None:
        """None if its competition has gone too."""
        query = """SELECT competition, round FROM reported_fixtures
            WHERE fixture = ? AND competition IN (SELECT id FROM competitions)"""
        row = self._db.execute(query, [fixture]).fetchone()
        return Origin(*row) if row else None
