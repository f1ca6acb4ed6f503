"""A list's rated games as arrays, for the engine."""

import json
from functools import cache
from itertools import chain
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from sqlite_utils import Database

from leaguemgr.model.periods import Days
from leaguemgr.model.results import Result
from leaguemgr.rating import NO_PARTNER
from leaguemgr.rating.games import Games
from leaguemgr.rating.values import Floats
from leaguemgr.storage.selection import Selection

_DETAILS = [("date", "M8[D]"), ("score", "f8"), ("neutral", "?")]
_SEATS = (
    "first",
    f"ifnull(first_partner, {NO_PARTNER})",
    "second",
    f"ifnull(second_partner, {NO_PARTNER})",
)
_HALVES = "CASE score WHEN 0 THEN 0 WHEN 0.5 THEN 1 WHEN 1 THEN 2 ELSE -1 END"
_LARGE = "games INDEXED BY large_games"
_SEAT = np.dtype([(field, np.intp) for field in ("game", "side", "place", "player")])


class RatedGames(NamedTuple):
    """In order of date, and then as they were entered."""

    date: Days
    neutral: NDArray[np.bool_]
    games: Games
    points: Floats | None = None  # a row of each result's `margin_points`, if asked for


def read(db: Database, selection: Selection, *, points: bool) -> RatedGames:
    where, values = selection.where()
    rated = _small(db, where, values)
    if points:
        rated = rated._replace(points=_points(db, where, values))
    if not db.execute(f"SELECT 1 FROM {_LARGE} WHERE {where} AND large", values).fetchone():
        return rated
    large = _large(db, where, values)
    if not len(rated.date):
        return large._replace(points=rated.points)
    days = np.concatenate((rated.date, large.date))
    ids = db.execute(f"SELECT id FROM games WHERE {where} ORDER BY large, date, id", values)
    order = np.lexsort((np.fromiter(chain.from_iterable(ids), np.intp), days))
    return RatedGames(
        days[order],
        np.concatenate((rated.neutral, large.neutral))[order],
        Games.joined(rated.games, large.games).select(order),
        None if rated.points is None else rated.points[order],
    )


def have_figures(db: Database, selection: Selection) -> bool:
    """Whether some win between two sides says more than who won."""
    where, values = selection.where()
    query = f"""SELECT 1 FROM games WHERE {where} AND score IN (0, 1)
        AND figures NOT IN ('[]', '[[1,0]]', '[[0,1]]')
        AND json_array_length(figures, '$[0]') = 2"""
    return db.execute(query, values).fetchone() is not None


def _points(db: Database, where: str, values: dict[str, Any]) -> Floats:
    """The small games', and then the large ones'."""

    @cache
    def points(row: tuple[str, int]) -> tuple[float, float]:
        return Result(0, "", figures=json.loads(row[0]), lowest_wins=bool(row[1])).margin_points

    query = f"SELECT figures, lowest_wins FROM games WHERE {where} AND {{}} ORDER BY date, id"
    rows = (db.execute(query.format(size), values) for size in ("NOT large", "large"))
    figures = chain.from_iterable(map(points, chain.from_iterable(rows)))
    return np.fromiter(figures, np.float64).reshape(-1, 2)


def _small(db: Database, where: str, values: dict[str, Any]) -> RatedGames:
    """Each column comes as one text, which takes half the time of a tuple for each game."""
    chosen = f"FROM games WHERE {where} AND NOT large {{}} ORDER BY date, id"
    columns = ", ".join(f"group_concat({each})" for each in (_HALVES, "neutral", *_SEATS))
    used = "date, score, neutral, first, first_partner, second, second_partner"
    query = f"SELECT group_concat(date, ''), {columns} FROM (SELECT {used} {chosen.format('')})"
    dates, *texts = (text or "" for text in db.execute(query, values).fetchone())
    halves, neutral, *seats = (np.fromstring(text, np.intp, sep=",") for text in texts)
    scores = halves / 2
    if (shares := halves < 0).any():  # as text, these would lose digits
        exact = db.execute(f"SELECT score {chosen.format(f'AND {_HALVES} < 0')}", values)
        scores[shares] = [score for (score,) in exact]
    players = np.stack(seats, axis=1).reshape(-1, 2, 2)
    games = Games.of_seats(players, np.ones((len(scores), 2), np.intp), scores)
    return RatedGames(_days(dates), neutral.astype(bool), games)


def _days(dates: str) -> Days:
    """From ISO dates run together. Each run of one date is read once."""
    texts = np.frombuffer(dates.encode(), "S10")
    (starts,) = np.append(len(texts) > 0, texts[1:] != texts[:-1]).nonzero()
    return texts[starts].astype("M8[D]").repeat(np.diff(starts, append=len(texts)))


def _large(db: Database, where: str, values: dict[str, Any]) -> RatedGames:
    chosen = f"{_LARGE} {{}} WHERE {where} AND large ORDER BY date, games.id"
    details = f"SELECT date, score, neutral FROM {chosen.format('')}"
    rows = np.fromiter(db.execute(details, values), _DETAILS)
    seated = chosen.format("CROSS JOIN seats ON game = games.id")
    query = f"SELECT game, side, place, player FROM {seated}, side, seats.id"
    seats = np.fromiter(db.execute(query, values), _SEAT)
    new_game = np.diff(seats["game"], prepend=0) != 0
    (side_starts,) = (new_game | (np.diff(seats["side"], prepend=0) != 0)).nonzero()
    (game_starts,) = new_game[side_starts].nonzero()
    games = Games(
        np.diff(game_starts, append=len(side_starts)),
        np.diff(side_starts, append=len(seats)),
        seats["player"].copy(),
        seats["place"][side_starts],
        rows["score"],
    )
    return RatedGames(rows["date"], rows["neutral"], games)
