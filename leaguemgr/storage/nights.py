"""Club nights: who is there, and the boards."""

from collections.abc import Iterable
from datetime import date
from typing import Any

from sqlite_utils import Database

from leaguemgr.model.nights import Board, Format, Night

_COLUMNS = 'round, number, first, first_partner, second, second_partner, "group", fixed, game'
_VALUES = ", ".join("?" * 9)


class Nights:
    def __init__(self, db: Database) -> None:
        self._db = db

    def current(self) -> Night | None:
        query = "SELECT id, date, list, format FROM nights WHERE NOT finished"
        row = self._db.execute(query).fetchone()
        return Night(row[0], date.fromisoformat(row[1]), *row[2:]) if row else None

    def start(self, day: date, list_id: int, night_format: Format) -> None:
        query = "INSERT INTO nights VALUES (NULL, ?, ?, ?, 0)"
        self._db.execute(query, [day.isoformat(), list_id, night_format])

    def finish(self, night: int) -> None:
        self._db.execute("UPDATE nights SET finished = 1 WHERE id = ?", [night])
        self._db.execute("DELETE FROM present WHERE night = ?", [night])

    def present(self, night: int) -> list[int]:
        rows = self._db.execute("SELECT player FROM present WHERE night = ? ORDER BY id", [night])
        return [player for (player,) in rows]

    def set_present(self, night: int, player: int, here: bool) -> None:
        arrive = "INSERT INTO present VALUES (NULL, ?, ?) ON CONFLICT DO NOTHING"
        leave = "DELETE FROM present WHERE night = ? AND player = ?"
        self._db.execute(arrive if here else leave, [night, player])

    def boards(self, night: int) -> list[Board]:
        order = 'round, second IS NULL, "group", number'
        query = f"SELECT {_COLUMNS}, id FROM boards WHERE night = ? ORDER BY {order}"
        return [_board(row) for row in self._db.execute(query, [night])]

    def byes_before(self, night: int) -> dict[int, int]:
        query = "SELECT first, count(*) FROM boards WHERE second IS NULL AND night <> ? GROUP BY 1"
        return dict(self._db.execute(query, [night]).fetchall())

    def add_boards(self, night: int, boards: Iterable[Board]) -> None:
        query = f"INSERT INTO boards ({_COLUMNS}, night) VALUES ({_VALUES}, ?)"
        self._db.conn.executemany(query, [(*_row(board), night) for board in boards])

    def save_board(self, board: Board) -> None:
        query = f"UPDATE boards SET ({_COLUMNS}) = ({_VALUES}) WHERE id = ?"
        self._db.execute(query, [*_row(board), board.id])

    def delete_boards(self, boards: Iterable[Board]) -> None:
        self._db.conn.executemany("DELETE FROM boards WHERE id = ?", [(b.id,) for b in boards])


def _row(board: Board) -> tuple[Any, ...]:
    first, second = ((*side, None, None)[:2] for side in (board.first, board.second))
    return board.round, board.number, *first, *second, board.group, board.fixed, board.game


def _board(row: tuple[Any, ...]) -> Board:
    first, second = (tuple(filter(None, seats)) for seats in (row[2:4], row[4:6]))
    return Board(row[0], row[1], first, second, row[6], bool(row[7]), *row[8:])
