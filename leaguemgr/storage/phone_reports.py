"""The results that members have sent from their phones."""

import json
from collections.abc import Iterable
from datetime import datetime
from typing import Any

from sqlite_utils import Database

from leaguemgr.model.phone_reports import Ending, PhoneReport, Seen, State
from leaguemgr.storage.seats import sides_from

_SELECT = """SELECT token, at, sender,
    (SELECT json_group_array(json_array(side, id, player)) FROM phone_seats WHERE report = r.id),
    outcome, figures, fixture, seen_report, seen_game, ifnull(claim, id), state, game, held, id
    FROM phone_reports r"""
_THEIRS = """(:player ISNULL
    OR EXISTS (SELECT 1 FROM phone_seats WHERE report = r.id AND player = :player))"""


class PhoneReports:
    def __init__(self, db: Database) -> None:
        self._db = db

    def get(self, report: int) -> PhoneReport | None:
        found = self._select("id = :id", id=report) if 0 < report < 2**63 else []
        return next(iter(found), None)

    def with_token(self, token: str) -> PhoneReport | None:
        return next(iter(self._select("token = :token", token=token)), None)

    def waiting(self, player: int | None = None) -> list[PhoneReport]:
        """Oldest first. With a `player`, those of games that they were in."""
        return self._select(f"state = 'waiting' AND {_THEIRS}", player=player)

    def count_waiting(self) -> int:
        query = "SELECT count(*) FROM phone_reports WHERE state = 'waiting'"
        return int(self._db.execute(query).fetchone()[0])

    def decided_since(self, moment: datetime, player: int | None = None) -> list[PhoneReport]:
        """Going by when they were sent."""
        recent = "id IN (SELECT id FROM phone_reports WHERE at >= :at)"
        where = f"{recent} AND state <> 'waiting' AND {_THEIRS}"
        return self._select(where, at=_written(moment), player=player)

    def of_game(self, game: int) -> list[PhoneReport]:
        return self._select("game = :game", game=game)

    def latest(self) -> Seen:
        last = "ifnull((SELECT seq FROM sqlite_sequence WHERE name = ?), 0)"
        query = f"SELECT {last}, {last}"
        return Seen(*self._db.execute(query, ["phone_reports", "games"]).fetchone())

    def add(self, report: PhoneReport) -> None:
        outcome, sets = report.ending
        row = (report.token, _written(report.at), report.sender, outcome, json.dumps(sets))
        added = self._db.execute(
            """INSERT INTO phone_reports (token, at, sender, outcome, figures, fixture,
                seen_report, seen_game, claim, state, held)
            VALUES (?, ?, ?, ?, ?, ?, ?, ?, nullif(?, 0), 'waiting', 0)""",
            [*row, report.fixture, *report.seen, report.claim],
        ).lastrowid
        self._db.conn.executemany(
            "INSERT INTO phone_seats (report, side, player) VALUES (?, ?, ?)",
            [(added, at, player) for at, side in enumerate(report.sides, 1) for player in side],
        )

    def decide(self, reports: Iterable[PhoneReport], state: State, game: int | None) -> None:
        query = "UPDATE phone_reports SET state = ?, game = ? WHERE id = ?"
        self._db.conn.executemany(query, [(state, game, each.id) for each in reports])

    def hold(self, reports: Iterable[PhoneReport]) -> None:
        query = "UPDATE phone_reports SET held = 1 WHERE id = ?"
        self._db.conn.executemany(query, [(each.id,) for each in reports])

    def hand_over(self, duplicate: int, keep: int) -> None:
        for table, column in (("phone_reports", "sender"), ("phone_seats", "player")):
            query = f"UPDATE {table} SET {column} = ? WHERE {column} = ?"
            self._db.execute(query, [keep, duplicate])

    def _select(self, where: str, **values: object) -> list[PhoneReport]:
        return list(map(_report, self._db.execute(f"{_SELECT} WHERE {where} ORDER BY id", values)))


def _written(moment: datetime) -> str:
    return moment.isoformat(" ", "seconds")


def _report(row: tuple[Any, ...]) -> PhoneReport:
    token, at, sender, seats, outcome, figures, fixture, *seen, claim, state, game, held, id = row
    ending = Ending(outcome, tuple(map(tuple, json.loads(figures))))
    sent = token, datetime.fromisoformat(at), sender, sides_from(json.loads(seats)), ending
    return PhoneReport(*sent, fixture, Seen(*seen), claim, state, game, bool(held), id)
