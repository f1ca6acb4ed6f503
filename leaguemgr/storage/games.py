"""Reading and writing games."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator
from datetime import date, timedelta
from functools import lru_cache
from itertools import chain, compress, islice
from operator import itemgetter
from typing import Any

from sqlite_utils import Database

from leaguemgr.model.games import Game, Side, Sides
from leaguemgr.model.results import Result
from leaguemgr.storage import rated_games
from leaguemgr.storage.rated_games import RatedGames
from leaguemgr.storage.seats import IN_THE_ROW, seats_of, sides_from
from leaguemgr.storage.selection import ALL_GAMES, Selection

_COLUMNS = f"""date, list, {", ".join(IN_THE_ROW)}, unrated, neutral,
    score, result, forfeit, figures, lowest_wins, large"""
# Python binds None and booleans several times slower than plain numbers, which an import feels.
_VALUES = f"?, ?, ?, ?, nullif(?, 0), nullif(?, 0){', ?' * 8}"
_ADD_SEATS = "INSERT INTO seats (game, side, place, player) VALUES (?, ?, ?, ?)"
_ROWS_A_STATEMENT = 200


def _with_seats(seats: str) -> str:
    """What `_game` reads: the columns, with a large game's seats in place of the flag."""
    seat = "json_array(side, seats.id, player, place)"
    theirs = f"SELECT json_group_array({seat}) FROM {seats} AS seats WHERE game = games.id"
    return f"{_COLUMNS.removesuffix('large')} CASE WHEN large THEN ({theirs}) END, id"


_SELECT = f"SELECT {_with_seats('seats')} FROM games"


class StoredGames:
    def __init__(self, db: Database) -> None:
        self._db = db

    def get(self, game: int) -> Game | None:
        if not 0 < game < 2**63:
            return None
        row = self._db.execute(f"{_SELECT} WHERE id = ?", [game]).fetchone()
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

    def count_large(self, list_id: int | None = None) -> int:
        """Those that are more than singles or doubles."""
        query = "SELECT count(*) FROM games WHERE large"
        where = "" if list_id is None else f" AND list = {list_id:d}"
        return int(self._db.execute(query + where).fetchone()[0])

    def span(self, selection: Selection = ALL_GAMES) -> tuple[date, date] | None:
        """The dates of the earliest and the latest game."""
        latest = self.latest(selection, 1)
        if not latest:
            return None
        (earliest,) = self._select(selection, "ORDER BY date LIMIT 1")
        return earliest.date, latest[0].date

    def days_played_lately(self, days: int, most: int) -> Counter[int]:
        """By player, in the `days` up to the latest game, and in the `most` latest games."""
        if not (latest := self.latest(ALL_GAMES, 1)):
            return Counter()
        where, values = Selection(since=latest[0].date - timedelta(days)).where()
        query = f"""WITH recent AS (
                SELECT id, date, {", ".join(IN_THE_ROW)} FROM games WHERE {where}
                ORDER BY date DESC, id DESC LIMIT {most:d}
            )
            SELECT player, date FROM recent CROSS JOIN seats ON game = recent.id
            {" ".join(f"UNION SELECT {seat}, date FROM recent" for seat in IN_THE_ROW)}"""
        return Counter(player for player, _ in self._db.execute(query, values) if player)

    def lists_in_use(self) -> set[int]:
        query = "SELECT id FROM lists WHERE EXISTS (SELECT 1 FROM games WHERE list = lists.id)"
        return {list_id for (list_id,) in self._db.execute(query)}

    def rated(
        self, list_id: int, since: date | None, until: date | None, *, points: bool = False
    ) -> RatedGames:
        selection = Selection(list_id, since, until, rated_only=True)
        return rated_games.read(self._db, selection, points=points)

    def add(self, games: Iterable[Game], competitions: Iterable[str] | None = None) -> int:
        """Returns the first one's id. The others follow on from it.

        `competitions` has a name to keep with each game.
        """
        games, first_id = iter(games), 0
        columns, marks, names = _COLUMNS, _VALUES, None
        if competitions is not None:
            columns, marks, names = f"competition_name, {columns}", f"?, {marks}", zip(competitions)
        while batch := list(islice(games, _ROWS_A_STATEMENT)):
            rows = list(map(_row, batch))
            if names:
                rows = [next(names) + row for row in rows]
            values = ", ".join([f"({marks})"] * len(rows))
            query = f"INSERT INTO games ({columns}) VALUES {values}"
            last_id = self._db.conn.execute(query, list(chain.from_iterable(rows))).lastrowid or 0
            start = last_id - len(rows) + 1
            first_id = first_id or start
            large = compress(enumerate(batch, start), map(itemgetter(-1), rows))
            seats = (seat for game_id, game in large for seat in seats_of(game, game_id))
            self._db.conn.executemany(_ADD_SEATS, seats)
        return first_id

    def save(self, game: Game) -> None:
        *_, large = row = _row(game)
        query = f"UPDATE games SET ({_COLUMNS}) = ({_VALUES}) WHERE id = ?"
        self._db.execute(query, [*row, game.id])
        self._db.execute("DELETE FROM seats WHERE game = ?", [game.id])
        self._db.conn.executemany(_ADD_SEATS, seats_of(game, game.id) if large else ())

    def delete(self, game: int) -> None:
        self._db.execute("DELETE FROM games WHERE id = ?", [game])

    def _select(self, selection: Selection, order: str) -> Iterator[Game]:
        where, values = selection.where()
        query = f"{_SELECT} WHERE {where} {order}"
        return map(_game, self._db.execute(query, values))


# Dates and results repeat, so a long history shares them instead of making each anew.
_day = lru_cache(maxsize=4096)(date.fromisoformat)
_iso = lru_cache(maxsize=4096)(date.isoformat)


@lru_cache(maxsize=4096)
def stored_result(score: float, text: str, forfeit: int, figures: str, lowest_wins: int) -> Result:
    sets = tuple(map(tuple, json.loads(figures)))
    return Result(score, text, bool(forfeit), sets, bool(lowest_wins))


@lru_cache(maxsize=4096)
def _result_columns(result: Result) -> tuple[Any, ...]:
    figures = json.dumps(result.figures, separators=(",", ":"))
    return result.score, result.text, +result.forfeit, figures, +result.lowest_wins


def _row(game: Game) -> tuple[Any, ...]:
    day, list_id, sides, result, unrated, neutral, _ = game
    first, second = sides[0], sides[1]
    first_size, second_size = len(first), len(second)
    return (
        _iso(day),
        list_id,
        first[0],
        second[0],
        first[1] if first_size > 1 else 0,
        second[1] if second_size > 1 else 0,
        +unrated,
        +neutral,
        *_result_columns(result),
        +(first_size > 2 or second_size > 2 or len(sides) > 2),
    )


@lru_cache(maxsize=16384)
def _side(player: int, partner: int | None) -> Side:
    return (player,) if partner is None else (player, partner)


def _game(row: tuple[Any, ...]) -> Game:
    day, list_id, a, b, a_partner, b_partner, unrated, neutral = row[:8]
    result, large, game = stored_result(*row[8:13]), row[13], row[14]
    sides: Sides = _side(a, a_partner), _side(b, b_partner)
    if large:
        seats = sorted(json.loads(large))
        sides = sides_from(seats)
        if len(sides) > 2:
            places = {side: place for side, _, _, place in seats}
            result = result._replace(placings=tuple(places.values()))
    return Game(_day(day), list_id, sides, result, bool(unrated), bool(neutral), game)
