"""Every name that a player has had. The log's events refer to these and hold none themselves."""

from collections.abc import Mapping
from typing import NamedTuple

from sqlite_utils import Database

FORMER_PLAYER = "a former player"


class UsedName(NamedTuple):
    id: int
    player: int
    name: str


class NamesUsed:
    def __init__(self, db: Database) -> None:
        self._db = db

    def all(self) -> list[UsedName]:
        rows = self._db.execute("SELECT id, player, name FROM names_used ORDER BY id")
        return list(map(UsedName._make, rows))

    def by_player(self) -> list[tuple[int, str]]:
        """In a file of any format."""
        return self._db.execute("SELECT player, name FROM names_used").fetchall()

    def of_former_players(self) -> dict[int, list[str]]:
        """Of those who were merged or deleted, or whose adding was undone."""
        names: dict[int, list[str]] = {}
        query = "SELECT player, name FROM names_used WHERE player NOT IN (SELECT id FROM players)"
        for player, name in self._db.execute(f"{query} ORDER BY id"):
            names.setdefault(player, []).append(name)
        return names

    def name(self, used: int) -> str:
        row = self._db.execute("SELECT name FROM names_used WHERE id = ?", [used]).fetchone()
        return str(row[0]) if row else FORMER_PLAYER

    def id_of(self, player: int, name: str) -> int:
        """The name is put on record if it isn't yet."""
        query = "SELECT id FROM names_used WHERE player = ? AND name = ?"
        if row := self._db.execute(query, [player, name]).fetchone():
            return int(row[0])
        query = "INSERT INTO names_used (player, name) VALUES (?, ?)"
        return self._db.execute(query, [player, name]).lastrowid or 0

    def id_in_use(self, player: int) -> int:
        """Of the player's name, or of their last if they have gone."""
        if row := self._db.execute("SELECT name FROM players WHERE id = ?", [player]).fetchone():
            return self.id_of(player, row[0])
        query = "SELECT ifnull(max(id), 0) FROM names_used WHERE player = ?"
        return int(self._db.execute(query, [player]).fetchone()[0])

    def record_those_given(self, change: int) -> None:
        """Even those that no event mentions, since a reason may."""
        self._db.execute(
            """INSERT INTO names_used (player, name) SELECT * FROM (
                SELECT p.id AS player, p.name FROM journal_players j JOIN players p USING (id)
                WHERE change = :change
                UNION SELECT a.player, a.name FROM journal_aliases j JOIN aliases a USING (id)
                WHERE change = :change
            ) given WHERE NOT EXISTS (
                SELECT 1 FROM names_used u WHERE u.player = given.player AND u.name = given.name
            )""",
            {"change": change},
        )

    def replace(self, names: Mapping[int, str]) -> None:
        """By their ids."""
        self._db.conn.executemany(
            "UPDATE names_used SET name = ? WHERE id = ?",
            [(name, used) for used, name in names.items()],
        )


class NoNamesUsed(NamesUsed):
    """For the league as it is published."""

    def all(self) -> list[UsedName]:
        return []

    def by_player(self) -> list[tuple[int, str]]:
        return []

    def of_former_players(self) -> dict[int, list[str]]:
        return {}

    def name(self, used: int) -> str:
        return FORMER_PLAYER
