"""Players, with their aliases, tags, starting ratings and federation details."""

from collections.abc import Iterable, Mapping
from datetime import date
from typing import Any

from sqlite_utils import Database

from leaguemgr.model.federation import NO_DETAILS, FederationDetails
from leaguemgr.model.names import name_key
from leaguemgr.model.players import Player, Start
from leaguemgr.storage.forgotten_names import ForgottenNames

_PLAYERS = "SELECT id, name, retired_from, private FROM players"


class Players:
    def __init__(self, db: Database) -> None:
        self._db = db

    def all(self) -> list[Player]:
        return [_player(row) for row in self._db.execute(f"{_PLAYERS} ORDER BY id")]

    def names(self) -> dict[int, str]:
        return dict(self._db.execute("SELECT id, name FROM players").fetchall())

    def get(self, player: int) -> Player | None:
        row = self._db.execute(f"{_PLAYERS} WHERE id = ?", [player]).fetchone()
        return _player(row) if row else None

    def find(self, name: str) -> Player | None:
        """The player with this name, now or formerly."""
        row = self._db.execute(
            f"{_PLAYERS} WHERE name_key = :key"
            " OR id = (SELECT player FROM aliases WHERE name_key = :key)",
            {"key": name_key(name)},
        ).fetchone()
        return _player(row) if row else None

    def ids_by_key(self) -> dict[str, int]:
        """Every name's key, aliases included."""
        query = "SELECT name_key, id FROM players UNION ALL SELECT name_key, player FROM aliases"
        return dict(self._db.execute(query).fetchall())

    def forgotten(self) -> ForgottenNames:
        return ForgottenNames(self._db)

    def id_limit(self) -> int:
        """One more than the highest id."""
        return int(self._db.execute("SELECT ifnull(max(id), 0) + 1 FROM players").fetchone()[0])

    def ids_issued(self) -> int:
        """The highest id ever given, even to a player who has gone."""
        query = "SELECT ifnull(max(seq), 0) FROM sqlite_sequence WHERE name = 'players'"
        return int(self._db.execute(query).fetchone()[0])

    def retirements(self) -> dict[int, date]:
        rows = self._db.execute("SELECT id, retired_from FROM players WHERE retired_from NOTNULL")
        return {player: date.fromisoformat(day) for player, day in rows}

    def add(self, name: str) -> int:
        query = "INSERT INTO players (name, name_key) VALUES (?, ?) RETURNING id"
        return int(self._db.execute(query, [name, name_key(name)]).fetchall()[0][0])

    def save(self, player: Player) -> None:
        retired_from = player.retired_from and player.retired_from.isoformat()
        self._db.execute(
            "UPDATE players SET name = ?, name_key = ?, retired_from = ?, private = ? WHERE id = ?",
            [player.name, name_key(player.name), retired_from, player.private, player.id],
        )

    def delete(self, player: int) -> None:
        self._db.execute("DELETE FROM players WHERE id = ?", [player])

    def hand_over(self, duplicate: int, keep: int) -> None:
        """Point everything at `keep` instead. Where both have a row, `keep`'s stands."""
        held = self.federation_details()
        if theirs := held.get(duplicate):
            self.set_federation_details(keep, held.get(keep, NO_DETAILS).filled_from(theirs))
        references = self._db.execute(
            """SELECT t.name, k."from" FROM sqlite_schema t, pragma_foreign_key_list(t.name) k
            WHERE t.type = 'table' AND k."table" = 'players'"""
        ).fetchall()
        for table, column in references:
            query = f'UPDATE OR IGNORE {table} SET "{column}" = ? WHERE "{column}" = ?'
            self._db.execute(query, [keep, duplicate])

    def aliases(self) -> dict[int, list[str]]:
        return self._labels("aliases")

    def set_aliases(self, player: int, names: Iterable[str]) -> None:
        self._set_labels("aliases", player, names)

    def tags(self) -> dict[int, list[str]]:
        return self._labels("tags")

    def set_tags(self, player: int, tags: Iterable[str]) -> None:
        self._set_labels("tags", player, tags)

    def tag_names(self) -> list[str]:
        rows = self._db.execute("SELECT min(name) FROM tags GROUP BY name_key ORDER BY name_key")
        return [name for (name,) in rows]

    def tagged(self, tag: str) -> set[int]:
        rows = self._db.execute("SELECT player FROM tags WHERE name_key = ?", [name_key(tag)])
        return {player for (player,) in rows}

    def starts(self, list_id: int) -> dict[int, Start]:
        """The starting ratings that hold in a list: its own, else those for every list."""
        rows = self._db.execute(
            "SELECT player, rating, rd, volatility FROM starting_ratings"
            " WHERE list IS NULL OR list = ? ORDER BY list",
            [list_id],
        )
        return {player: Start(*values) for player, *values in rows}

    def starts_of(self, player: int) -> dict[int | None, Start]:
        """A player's starting ratings by list, with None for every list."""
        query = "SELECT list, rating, rd, volatility FROM starting_ratings WHERE player = ?"
        return {list_id: Start(*values) for list_id, *values in self._db.execute(query, [player])}

    def set_start(self, player: int, list_id: int | None, start: Start) -> None:
        where = [player, list_id]
        self._db.execute("DELETE FROM starting_ratings WHERE player = ? AND list IS ?", where)
        if start:
            self._db.execute(
                "INSERT INTO starting_ratings VALUES (NULL, ?, ?, ?, ?, ?)",
                [*where, start.rating, start.rd, start.volatility],
            )

    def federation_details(self) -> dict[int, FederationDetails]:
        """Of those who have any."""
        rows = self._db.execute(
            "SELECT player, federation_id, birth_year, federation_rating FROM federation_details"
        )
        return {player: FederationDetails(*values) for player, *values in rows}

    def set_federation_details(self, player: int, details: FederationDetails) -> None:
        self._db.execute("DELETE FROM federation_details WHERE player = ?", [player])
        if details:
            query = "INSERT INTO federation_details VALUES (NULL, ?, ?, ?, ?)"
            self._db.execute(query, [player, *details])

    def _labels(self, table: str) -> dict[int, list[str]]:
        labels: dict[int, list[str]] = {}
        for player, name in self._db.execute(f"SELECT player, name FROM {table} ORDER BY name_key"):
            labels.setdefault(player, []).append(name)
        return labels

    def _set_labels(self, table: str, player: int, names: Iterable[str]) -> None:
        self._db.execute(f"DELETE FROM {table} WHERE player = ?", [player])
        self._db.conn.executemany(
            f"INSERT INTO {table} (player, name_key, name) VALUES (?, ?, ?)",
            [(player, *label) for label in {name_key(name): name for name in names}.items()],
        )


class LabelledPlayers(Players):
    """Some go by a label, however they are read, and nobody has former names, tags or federation
    details."""

    def __init__(self, db: Database, labels: Mapping[int, str]) -> None:
        super().__init__(db)
        self._label_of = labels

    def all(self) -> list[Player]:
        """By name, since the order of the ids may be that of the real names."""
        return sorted(map(self._labelled, super().all()), key=lambda player: player.name)

    def names(self) -> dict[int, str]:
        return dict(sorted({**super().names(), **self._label_of}.items(), key=lambda each: each[1]))

    def get(self, player: int) -> Player | None:
        found = super().get(player)
        return self._labelled(found) if found else None

    def find(self, name: str) -> Player | None:
        key = name_key(name)
        player = self.ids_by_key().get(key) or super().ids_by_key().get(key)
        return self.get(player) if player else None

    def ids_by_key(self) -> dict[str, int]:
        return {name_key(name): player for player, name in self.names().items()}

    def aliases(self) -> dict[int, list[str]]:
        return {}

    def tags(self) -> dict[int, list[str]]:
        return {}

    def federation_details(self) -> dict[int, FederationDetails]:
        return {}

    def _labelled(self, player: Player) -> Player:
        return player._replace(name=self._label_of.get(player.id, player.name))


def _player(row: tuple[Any, ...]) -> Player:
    player, name, retired_from, private = row
    return Player(player, name, retired_from and date.fromisoformat(retired_from), bool(private))
