"""Games: one at a time for people, and as arrays for the engine."""

import json
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from datetime import date
from functools import lru_cache
from itertools import chain, islice
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sqlite_utils import Database

from leaguemgr.model.games import Game
from leaguemgr.model.results import Result
from leaguemgr.rating import NO_PARTNER

SEATS = ("first", "second", "first_partner", "second_partner")
GAME = np.dtype(
    [("date", "M8[D]"), *((seat, np.intp) for seat in SEATS), ("score", "f8"), ("neutral", "?")]
)
GameArray = NDArray[np.void]
"""Rated games in order of date, with the fields of GAME."""

_COLUMNS = f"date, list, {', '.join(SEATS)}, score, result, forfeit, unrated, neutral"
# Python binds None and booleans several times slower than plain numbers, which an import feels.
_VALUES = "?, ?, ?, ?, nullif(?, 0), nullif(?, 0), ?, ?, ?, ?, ?"
_RATED = "NOT (forfeit OR unrated)"
# Past this many players, going back through the dates beats the players' indexes.
_FEW_PLAYERS = 25
_ROWS_A_STATEMENT = 200


@dataclass(frozen=True)
class Selection:
    """Which games. Dates are inclusive; with `players`, games that any of them played in."""

    list_id: int | None = None
    since: date | None = None
    until: date | None = None
    players: Collection[int] | None = None
    rated_only: bool = False

    def where(self) -> tuple[str, dict[str, Any]]:
        by_player = self.players is not None and len(self.players) <= _FEW_PLAYERS
        # A unary plus keeps SQLite from using that column's index.
        dated, seated = ("+", "") if by_player else ("", "+")
        lists = "IN (SELECT id FROM lists)" if self.list_id is None else "= :list"
        terms = [f"{dated}list {lists}", "date BETWEEN :since AND :until"]
        if self.players is not None:
            ids = "IN (SELECT value FROM json_each(:players))"
            terms.append(f"({' OR '.join(f'{seated}{seat} {ids}' for seat in SEATS)})")
        if self.rated_only:
            terms.append(_RATED)
        return " AND ".join(terms), {
            "list": self.list_id,
            "since": (self.since or date.min).isoformat(),
            "until": (self.until or date.max).isoformat(),
            "players": json.dumps(list(self.players or ())),
        }


ALL_GAMES = Selection()


class StoredGames:
    def __init__(self, db: Database) -> None:
        self._db = db

    def get(self, game: int) -> Game | None:
        if not 0 < game < 2**63:
            return None
        row = self._db.execute(f"SELECT {_COLUMNS}, id FROM games WHERE id = ?", [game]).fetchone()
        return _game(row) if row else None

    def each(self, selection: Selection = ALL_GAMES) -> Iterator[Game]:
        """Oldest first."""
        return self._select(selection, "ORDER BY date, id")

    def latest(self, selection: Selection, most: int) -> list[Game]:
        """Newest first."""
        return list(self._select(selection, f"ORDER BY date DESC, id DESC LIMIT {most:d}"))

    def count(self, selection: Selection = ALL_GAMES) -> int:
        where, values = selection.where()
        return int(
            self._db.execute(f"SELECT count(*) FROM games WHERE {where}", values).fetchone()[0]
        )

    def span(self, selection: Selection = ALL_GAMES) -> tuple[date, date] | None:
        """The dates of the earliest and the latest game."""
        latest = self.latest(selection, 1)
        if not latest:
            return None
        (earliest,) = self._select(selection, "ORDER BY date LIMIT 1")
        return earliest.date, latest[0].date

    def lists_in_use(self) -> set[int]:
        query = "SELECT id FROM lists WHERE EXISTS (SELECT 1 FROM games WHERE list = lists.id)"
        return {list_id for (list_id,) in self._db.execute(query)}

    def rated_array(self, list_id: int, since: date | None, until: date | None) -> GameArray:
        where, values = Selection(list_id, since, until, rated_only=True).where()
        partners = ", ".join(f"ifnull({seat}, {NO_PARTNER})" for seat in SEATS[2:])
        query = f"SELECT date, first, second, {partners}, score, neutral FROM games WHERE {where}"
        return np.fromiter(self._db.execute(f"{query} ORDER BY date, id", values), GAME)

    def as_they_were(self, change: int, most: int) -> dict[int, Game | None]:
        """The games that a change in force touched, as it found them. None for those it added."""
        query = f"SELECT present, {_COLUMNS}, id FROM journal_games WHERE change = ? LIMIT ?"
        rows = self._db.execute(query, [change, most])
        return {row[-1]: _game(row[1:]) if row[0] else None for row in rows}

    def add(self, games: Iterable[Game]) -> int:
        """Returns the first one's id. The others follow on from it."""
        rows, added = map(_row, games), 0
        while batch := list(islice(rows, _ROWS_A_STATEMENT)):
            query = (
                f"INSERT INTO games ({_COLUMNS}) VALUES {', '.join([f'({_VALUES})'] * len(batch))}"
            )
            added += self._db.conn.execute(query, list(chain.from_iterable(batch))).rowcount
        return int(self._db.execute("SELECT last_insert_rowid()").fetchone()[0]) - added + 1

    def save(self, game: Game) -> None:
        query = f"UPDATE games SET ({_COLUMNS}) = ({_VALUES}) WHERE id = ?"
        self._db.execute(query, [*_row(game), game.id])

    def delete(self, game: int) -> None:
        self._db.execute("DELETE FROM games WHERE id = ?", [game])

    def _select(self, selection: Selection, order: str) -> Iterator[Game]:
        where, values = selection.where()
        query = f"SELECT {_COLUMNS}, id FROM games WHERE {where} {order}"
        return map(_game, self._db.execute(query, values))


# Dates and results repeat, so a long history shares them instead of making each anew.
_day = lru_cache(maxsize=4096)(date.fromisoformat)
_iso = lru_cache(maxsize=4096)(date.isoformat)


@lru_cache(maxsize=4096)
def _result(score: float, text: str, forfeit: int) -> Result:
    return Result(score, text, bool(forfeit))


def _row(game: Game) -> tuple[Any, ...]:
    day, list_id, first, second, (score, text, forfeit), unrated, neutral, _ = game
    first_partner = first[1] if len(first) > 1 else 0
    second_partner = second[1] if len(second) > 1 else 0
    seats = first[0], second[0], first_partner, second_partner
    return _iso(day), list_id, *seats, score, text, +forfeit, +unrated, +neutral


def _game(row: tuple[Any, ...]) -> Game:
    day, list_id, a, b, a_partner, b_partner, score, text, forfeit, unrated, neutral, game = row
    return Game(
        _day(day),
        list_id,
        (a,) if a_partner is None else (a, a_partner),
        (b,) if b_partner is None else (b, b_partner),
        _result(score, text, forfeit),
        bool(unrated),
        bool(neutral),
        game,
    )
