"""Choosing the games that are no fixture's result."""

from typing import Any

from sqlite_utils import Database

from leaguemgr.storage.selection import Selection


class InNoFixture(Selection):
    def where(self) -> tuple[str, dict[str, Any]]:
        where, values = super().where()
        return f"{where} AND NOT EXISTS (SELECT 1 FROM fixtures WHERE game = games.id)", values


def recorded_before_draw(db: Database, game: int, fixture: int | None) -> bool:
    """By the order of the changes that made them. False if the journal no longer tells."""
    (drawn,) = db.execute(
        "SELECT min(change) FROM journal_fixtures WHERE id = ? AND NOT present", [fixture]
    ).fetchone()
    since = "SELECT 1 FROM journal_games WHERE change >= ? AND id = ? AND NOT present"
    return drawn is not None and not db.execute(since, [drawn, game]).fetchone()
