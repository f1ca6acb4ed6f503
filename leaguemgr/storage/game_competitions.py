"""Which competition a game was played in: its fixture's, or else a name that is kept with it."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from sqlite_utils import Database

from leaguemgr.model.competitions import NIGHT_TYPES
from leaguemgr.model.names import search_key
from leaguemgr.storage.selection import Selection

_OF_FIXTURES = f"""SELECT game, name FROM competitions c
    CROSS JOIN fixtures f ON f.competition = c.id
    WHERE type NOT IN {NIGHT_TYPES} AND game NOTNULL"""
_NAMED = "competition_name <> ''"
_SHOWN = f"""ifnull(
    (SELECT name FROM fixtures f CROSS JOIN competitions c ON c.id = f.competition
    WHERE game = games.id AND type NOT IN {NIGHT_TYPES}), competition_name)"""


@dataclass(frozen=True)
class InCompetition(Selection):
    competition: str = ""

    def where(self) -> tuple[str, dict[str, Any]]:
        where, values = super().where()
        return f"{where} AND {_SHOWN} = :competition", values | {"competition": self.competition}


class GameCompetitions:
    """A club night doesn't count as a competition here."""

    def __init__(self, db: Database) -> None:
        self._db = db

    def of_fixtures(self) -> dict[int, str]:
        """By game, for those that are a fixture's result."""
        return dict(self._db.execute(_OF_FIXTURES).fetchall())

    def between(self, first_game: int, last_game: int) -> dict[int, str]:
        """By game, for those in this range of ids that have one."""
        query = f"SELECT id, competition_name FROM games WHERE id BETWEEN ? AND ? AND {_NAMED}"
        kept = dict(self._db.execute(query, [first_game, last_game]).fetchall())
        return kept | self.of_fixtures()

    def names(self) -> list[str]:
        """Every competition that has a game, in alphabetical order."""
        query = f"""SELECT DISTINCT name FROM ({_OF_FIXTURES})
            UNION SELECT DISTINCT competition_name FROM games
            WHERE {_NAMED} AND id NOT IN (SELECT game FROM ({_OF_FIXTURES}))"""
        return sorted((name for (name,) in self._db.execute(query)), key=search_key)

    def kept_names(self) -> list[str]:
        query = f"SELECT DISTINCT competition_name FROM games WHERE {_NAMED}"
        return [name for (name,) in self._db.execute(query)]

    def keep_name(self, games: Iterable[int], name: str) -> list[int]:
        """Returns the games that had another."""
        query = "UPDATE games SET competition_name = ? WHERE id = ? AND competition_name <> ?"
        return [game for game in games if self._db.execute(query, [name, game, name]).rowcount]

    def replace_name(self, old: str, new: str) -> None:
        query = f"UPDATE games SET competition_name = ? WHERE {_NAMED} AND competition_name = ?"
        self._db.execute(query, [new, old])
