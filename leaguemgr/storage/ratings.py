"""The stored ratings: a row for each player in each closed period that they played in."""

import json
from collections.abc import Iterator
from datetime import date
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sqlite_utils import Database

from leaguemgr.model.periods import Days
from leaguemgr.rating.values import Ints

_FIELDS = {
    "player": np.intp,
    "period": "M8[D]",  # its first day
    "rating": "f8",
    "rd": "f8",
    "volatility": "f8",
    "wins": np.intp,  # the counts are totals so far
    "draws": np.intp,
    "losses": np.intp,
    "last_played": "M8[D]",
}
ROW = np.dtype(list(_FIELDS.items()))
RatingRows = NDArray[np.void]
"""Rows with the fields of ROW, by player and then period."""

_ROWS_IN_A_STATEMENT = 50
_SELECT = f"SELECT {', '.join(f'r.{field}' for field in _FIELDS)}"
# Going through the players lets each one's rows be found by key, however long the history.
_BY_PLAYER = "FROM players p CROSS JOIN ratings r ON r.list = :list AND r.player = p.id"


class StoredRatings:
    def __init__(self, db: Database) -> None:
        self._db = db

    def latest(self, list_id: int, until: date) -> RatingRows:
        """Each player's last row from a period that began by this day."""
        return self._rows(
            f"""{_BY_PLAYER} AND r.period = (SELECT max(period) FROM ratings
            WHERE list = :list AND player = p.id AND period <= :until) ORDER BY p.id""",
            list=list_id,
            until=until.isoformat(),
        )

    def between(self, list_id: int, since: date = date.min, until: date = date.max) -> RatingRows:
        return self._rows(
            f"{_BY_PLAYER} AND r.period BETWEEN :since AND :until ORDER BY p.id, r.period",
            list=list_id,
            since=since.isoformat(),
            until=until.isoformat(),
        )

    def of_player(self, list_id: int, player: int) -> RatingRows:
        where = "WHERE list = :list AND player = :player ORDER BY period"
        return self._rows(f"FROM ratings r {where}", list=list_id, player=player)

    def before_each(self, list_id: int, players: Ints, periods: Days) -> RatingRows:
        """For each (player, period), the last row from before it, if there is one.

        In what comes back, `player` is the position in the arguments.
        """
        # Each is one text, the date and then the player, which is far quicker to take apart.
        wanted = json.dumps([f"{day}{player}" for day, player in _bindable(periods, players)])
        player = "player = CAST(substr(w.value, 11) AS INTEGER)"
        query = f"""{_SELECT.replace("r.player", "w.key")} FROM json_each(:wanted) w
            CROSS JOIN ratings r ON r.list = :list AND r.{player} AND r.period = (
                SELECT max(period) FROM ratings
                WHERE list = :list AND {player} AND period < substr(w.value, 1, 10))"""
        return np.fromiter(self._db.execute(query, {"list": list_id, "wanted": wanted}), ROW)

    def row_count(self) -> int:
        return int(self._db.execute("SELECT count(*) FROM ratings").fetchone()[0])

    def periods(self, list_id: int, until: date = date.max, most: int = -1) -> Days:
        """The first days of the last `most` periods that had rated games, oldest first."""
        rows = self._db.execute(
            "SELECT period FROM rated_periods WHERE list = ? AND period <= ?"
            " ORDER BY period DESC LIMIT ?",
            [list_id, until.isoformat(), most],
        )
        return np.array([day for (day,) in rows][::-1], dtype="M8[D]")

    def games_rated(self, list_id: int) -> int:
        query = "SELECT games_so_far FROM rated_periods WHERE list = ? ORDER BY period DESC LIMIT 1"
        row = self._db.execute(query, [list_id]).fetchone()
        return int(row[0]) if row else 0

    def forget(self, list_id: int, since: date, players: Ints) -> None:
        """Drop a list's periods from `since` on. `players` are all who have a row in it."""
        where = [list_id, since.isoformat()]
        self._db.execute("DELETE FROM rated_periods WHERE list = ? AND period >= ?", where)
        self._db.execute(
            "DELETE FROM ratings WHERE list = ? AND period >= ?"
            " AND player IN (SELECT value FROM json_each(?))",
            [*where, json.dumps(players.tolist())],
        )

    def forget_all(self) -> None:
        self._db.execute("DELETE FROM rated_periods")
        self._db.execute("DELETE FROM ratings")

    def add_periods(self, list_id: int, periods: Days, games: Ints) -> None:
        so_far = self.games_rated(list_id) + games.cumsum()
        query = f"INSERT INTO rated_periods VALUES ({list_id:d}, ?, ?)"
        self._db.conn.executemany(query, _bindable(periods, so_far))

    def add(self, list_id: int, rows: RatingRows) -> None:
        """Many to a statement, which takes two thirds of the time."""
        row = f"({list_id:d}{', ?' * len(_FIELDS)})"
        whole = len(rows) - len(rows) % _ROWS_IN_A_STATEMENT
        for part, at_once in ((rows[:whole], _ROWS_IN_A_STATEMENT), (rows[whole:], 1)):
            values = np.empty((len(part), len(_FIELDS)), object)
            for at, field in enumerate(_FIELDS):
                values[:, at] = _plain(part[field])
            query = f"INSERT INTO ratings VALUES {', '.join([row] * at_once)}"
            self._db.conn.executemany(query, values.reshape(-1, at_once * len(_FIELDS)).tolist())

    def _rows(self, clauses: str, **values: Any) -> RatingRows:
        return np.fromiter(self._db.execute(f"{_SELECT} {clauses}", values), ROW)


def _bindable(*columns: NDArray[Any]) -> Iterator[tuple[Any, ...]]:
    return zip(*map(_plain, columns), strict=True)


def _plain(column: NDArray[Any]) -> NDArray[np.object_]:
    """Python's values, since SQLite would take numpy's for blobs."""
    if column.dtype.kind != "M":
        return column.astype(object)
    distinct, index = np.unique(column.view(np.int64), return_inverse=True)
    return distinct.view("M8[D]").astype(str).astype(object)[index]
