"""Choosing the games that are no fixture's result."""

from typing import Any

from leaguemgr.storage.selection import Selection


class InNoFixture(Selection):
    def where(self) -> tuple[str, dict[str, Any]]:
        where, values = super().where()
        return f"{where} AND NOT EXISTS (SELECT 1 FROM fixtures WHERE game = games.id)", values
