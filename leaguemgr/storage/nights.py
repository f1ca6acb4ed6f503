"""Club nights, which are competitions that last an evening. Their boards are its fixtures."""

import json
from collections.abc import Iterable
from datetime import date
from itertools import count

from sqlite_utils import Database

from leaguemgr.model.competitions import NIGHT_TYPES
from leaguemgr.model.names import name_key
from leaguemgr.model.nights import Board, Format, Night, night_name
from leaguemgr.storage.seats import sides_from

_IS_A_NIGHT = f"type IN {NIGHT_TYPES}"


class Nights:
    def __init__(self, db: Database) -> None:
        self._db = db

    def current(self) -> Night | None:
        query = "SELECT id, first_day, list, type, settings FROM competitions"
        row = self._db.execute(f"{query} WHERE NOT finished AND {_IS_A_NIGHT}").fetchone()
        if not row:
            return None
        night, day, list_id, kind, settings = row
        social: Format = "doubles" if json.loads(settings).get("doubles") else "singles"
        return Night(night, date.fromisoformat(day), list_id, social if kind == "social" else kind)

    def start(self, day: date, list_id: int, night_format: Format) -> None:
        table, names = self._db.table("competitions"), (night_name(day, n) for n in count(1))
        name = next(n for n in names if not table.count_where("name_key = ?", [name_key(n)]))
        table.insert(
            {
                "name": name,
                "name_key": name_key(name),
                "type": "groups" if night_format == "groups" else "social",
                "settings": {"doubles": True} if night_format == "doubles" else {},
                "list": list_id,
                "first_day": day,
                "finished": False,
            }
        )

    def finish(self, night: int) -> None:
        self._db.table("competitions").update(night, {"finished": True})

    def present(self, night: int) -> list[int]:
        query = "SELECT player FROM entrants WHERE competition = ? AND NOT withdrawn"
        return [player for (player,) in self._db.execute(f"{query} ORDER BY number", [night])]

    def set_present(self, night: int, player: int, here: bool) -> None:
        arrive = """INSERT INTO entrants (competition, number, player, withdrawn)
            SELECT :night, ifnull(max(number), 0) + 1, :player, 0 FROM entrants
            WHERE competition = :night ON CONFLICT DO UPDATE SET withdrawn = 0"""
        leave = "UPDATE entrants SET withdrawn = 1 WHERE competition = :night AND player = :player"
        self._db.execute(arrive if here else leave, {"night": night, "player": player})

    def boards(self, night: int) -> list[Board]:
        rows = self._db.execute(
            """SELECT round, court, "group", fixed, game, id, (
                SELECT json_group_array(json_array(side, id, player))
                FROM fixture_seats WHERE fixture = fixtures.id
            ) FROM fixtures WHERE competition = ? ORDER BY round, bye, "group", court""",
            [night],
        )
        return [
            Board(turn, court, sides_from(json.loads(seats)), group, bool(fixed), game, board)
            for turn, court, group, fixed, game, board, seats in rows
        ]

    def byes_before(self, night: int) -> dict[int, int]:
        query = f"""SELECT player, count(*) FROM fixtures f
            CROSS JOIN competitions c ON c.id = competition
            CROSS JOIN fixture_seats ON fixture = f.id
            WHERE bye AND competition <> ? AND {_IS_A_NIGHT} GROUP BY player"""
        return dict(self._db.execute(query, [night]).fetchall())

    def add_boards(self, night: int, boards: Iterable[Board]) -> None:
        query = """INSERT INTO fixtures (competition, date, round, "group", court, bye, fixed, game)
            SELECT id, first_day, ?, ?, ?, ?, ?, ? FROM competitions WHERE id = ? RETURNING id"""
        for board in boards:
            row = board.round, board.group, board.number, board.is_bye, board.fixed, board.game
            ((fixture,),) = self._db.execute(query, [*row, night])
            self._seat(fixture, board)

    def save_board(self, board: Board) -> None:
        self._db.table("fixtures").update(board.id, {"fixed": board.fixed, "game": board.game})

    def reseat(self, board: Board) -> None:
        self._db.execute("DELETE FROM fixture_seats WHERE fixture = ?", [board.id])
        self._seat(board.id, board)

    def delete_boards(self, boards: Iterable[Board]) -> None:
        self._db.conn.executemany("DELETE FROM fixtures WHERE id = ?", [(b.id,) for b in boards])

    def delete_boards_of(self, player: int) -> None:
        theirs = "SELECT fixture FROM fixture_seats WHERE player = ?"
        self._db.execute(f"DELETE FROM fixtures WHERE id IN ({theirs})", [player])

    def _seat(self, fixture: int, board: Board) -> None:
        self._db.conn.executemany(
            "INSERT INTO fixture_seats (fixture, side, player) VALUES (?, ?, ?)",
            [(fixture, n, player) for n, side in enumerate(board.sides, 1) for player in side],
        )
