"""Games as arrays, and what each is expected to give."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from leaguemgr.rating.values import SCALE, Floats, Ints

NO_PARTNER = -1

_G_FACTOR = 3 / math.pi**2
_PER_POINT = 1 / SCALE


class Games(NamedTuple):
    """One column a game. Rows come in twos: the first side, then the second."""

    seats: Ints  # the players; with doubles, two more rows for their partners
    score: Floats  # the first side's, in one row
    weight: Floats | None  # each seat's share of its side; None when all play alone
    advantage: Floats | None  # the first side's, in rating points, in one row

    def part(self, start: int, stop: int) -> "Games":
        seats, score, weight, advantage = self
        return Games(
            seats[:, start:stop].copy(),
            score[start:stop],
            None if weight is None else weight[:, start:stop],
            None if advantage is None else advantage[start:stop],
        )


class Terms(NamedTuple):
    """What each seat's game contributes to its player's update. Shaped like the seats."""

    lead: Floats  # g·x
    expected: Floats  # E
    impact: Floats  # c = w·g
    score: Floats  # s


def seat_games(
    first: ArrayLike,
    second: ArrayLike,
    score: ArrayLike,
    partners: tuple[ArrayLike, ArrayLike] | None = None,
    advantage: ArrayLike = 0.0,
) -> Games:
    """Check the caller's arrays and lay them out."""
    scores = np.asarray(score, dtype=np.float64)
    rows = [whole_numbers(row, "player indices") for row in (first, second, *(partners or ()))]
    if scores.ndim != 1 or any(row.shape != scores.shape for row in rows):
        raise ValueError("every array needs one entry a game")
    if not (scores.min(initial=0) >= 0 and scores.max(initial=0) <= 1):
        raise ValueError("a score must be between 0 and 1")
    if all((row == NO_PARTNER).all() for row in rows[2:]):
        del rows[2:]
    seats = np.stack(rows)
    if seats[:2].min(initial=0) < 0 or seats[2:].min(initial=0) < NO_PARTNER:
        raise ValueError("player indices start at 0")
    for index, row in enumerate(rows):
        if any(((row == other) & (row != NO_PARTNER)).any() for other in rows[:index]):
            raise ValueError("a player can't be in one game twice")

    weight = None
    if len(seats) > 2:
        # A missing partner is the player again, with no weight.
        alone = seats[2:] == NO_PARTNER
        seats[2:] = np.where(alone, seats[:2], seats[2:])
        weight = np.concatenate([np.where(alone, 1.0, 0.5), np.where(alone, 0.0, 0.5)])
    points = np.asarray(advantage, dtype=np.float64)
    edge = np.broadcast_to(points, scores.shape) if points.any() else None
    return Games(seats, scores, weight, edge)


def whole_numbers(values: ArrayLike, what: str) -> Ints:
    array = np.asarray(values)
    if array.size and array.dtype.kind not in "iu":
        raise ValueError(f"{what} must be whole numbers")
    return array.astype(np.intp, copy=False)


def by_period(period: Ints, games: Games) -> Iterator[tuple[int, Games]]:
    if period.shape != games.score.shape:
        raise ValueError("every array needs one entry a game")
    if not period.size:
        return
    starts = [0, *((period[1:] != period[:-1]).nonzero()[0] + 1).tolist()]
    numbers = period[starts].tolist()
    if numbers != sorted(numbers):
        raise ValueError("period numbers must ascend")
    for number, start, stop in zip(numbers, starts, [*starts[1:], period.size], strict=True):
        yield number, games.part(start, stop)


def weigh(games: Games, rating: Floats, variance: Floats) -> Terms:
    """Steps 3 and 4 of the paper, for each seat: the doubt is that of everybody else."""
    x, doubt = lead_of(games, rating), _doubts(games, variance)
    lead = np.concatenate((x, -x)).reshape(2, -1)
    score = np.concatenate((games.score, 1.0 - games.score)).reshape(2, -1)
    if games.weight is None:
        g = attenuation(doubt[::-1].copy())
        lead *= g
        return Terms(lead, logistic(lead), g, score)
    opponents = _sides(doubt)[::-1]
    g = attenuation(np.concatenate((opponents + doubt[2:], opponents + doubt[:2])))
    lead = np.concatenate((lead, lead)) * g
    return Terms(lead, logistic(lead), g * games.weight, np.concatenate((score, score)))


def forecast(games: Games, rating: Floats, variance: Floats) -> Floats:
    """The first side's expected score in each game, with the doubt about everybody in it."""
    first, second = _sides(_doubts(games, variance))
    return logistic(attenuation(first + second) * lead_of(games, rating))


def attenuation(doubt: Floats) -> Floats:
    """The paper's g, computed in place."""
    doubt *= _G_FACTOR
    doubt += 1.0
    return np.divide(1.0, np.sqrt(doubt, out=doubt), out=doubt)


def logistic(x: Floats) -> Floats:
    odds = np.exp(-x)
    odds += 1.0
    return np.divide(1.0, odds, out=odds)


def lead_of(games: Games, rating: Floats) -> Floats:
    """x: how far the first side is ahead, on the internal scale."""
    ratings = rating.take(games.seats)
    sides = ratings if games.weight is None else _sides(ratings * games.weight)
    lead: Floats = sides[0] - sides[1]
    if games.advantage is not None:
        lead += games.advantage
    lead *= _PER_POINT
    return lead


def _doubts(games: Games, variance: Floats) -> Floats:
    """(w·φ)² for each seat."""
    doubts = variance.take(games.seats)
    return doubts if games.weight is None else doubts * games.weight**2


def _sides(by_seat: Floats) -> Floats:
    return by_seat if len(by_seat) == 2 else by_seat[:2] + by_seat[2:]
