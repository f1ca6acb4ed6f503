"""How well ratings predict: forecasts under many settings at once, and Elo's to compare."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from leaguemgr.rating.engine import Glicko2
from leaguemgr.rating.games import Games, by_period, lead_of, logistic
from leaguemgr.rating.history import Field
from leaguemgr.rating.values import Floats, Ints, Ratings

COIN_TOSS = math.log(2)
_SUREST = 1e-6


class Past(NamedTuple):
    """A history to forecast. The games' advantage is 1 where one would apply, else 0."""

    period: Ints
    games: Games


def log_loss(forecast: Floats, score: Floats) -> Floats:
    """Each forecast's penalty: 0 for certainty that came true, 0.693 for a coin toss."""
    forecast = np.clip(forecast, _SUREST, 1 - _SUREST)
    return -(score * np.log(forecast) + (1 - score) * np.log(1 - forecast))


def glicko_forecasts(
    engines: Sequence[Glicko2], starts: Sequence[Ratings], past: Past
) -> Iterator[Floats]:
    """Period by period, the forecasts made before it: a row for each engine.

    Each engine rates its own copy of the players, and all the copies go through the arrays
    together. The engines share the first one's limits and tolerance.
    """
    count = len(starts[0].rating)
    each = [engine.rules for engine in engines]
    rules = each[0]._replace(
        tau_squared=np.repeat([own.tau_squared for own in each], count),
        max_rd=np.repeat([own.max_rd for own in each], count),
        max_volatility=np.repeat([own.max_volatility for own in each], count),
    )
    field = Field(Ratings(*map(np.concatenate, zip(*starts, strict=True))), None, rules)
    advantages = np.array([engine.advantage for engine in engines])
    for period, games in _copies(past, count, advantages):
        with np.errstate(all="ignore"):
            forecasts = field.forecast(period, games)
            field.play(period, games)
        yield forecasts.reshape(len(engines), -1)


def elo_forecasts(ks: Sequence[float], start: Floats, past: Past) -> Iterator[Floats]:
    """The same for Elo under each K. A side is the mean of its players, and each moves fully."""
    rating = np.tile(start, len(ks))
    for _, games in _copies(past, len(start), np.zeros(len(ks))):
        expected = logistic(lead_of(games, rating))
        gain = np.repeat(ks, len(expected) // len(ks)) * (games.score - expected)
        gains = np.tile([gain, -gain], (len(games.seats) // 2, 1))
        seated = gains if games.weight is None else gains * (games.weight > 0)
        rating += np.bincount(games.seats.ravel(), seated.ravel(), len(rating))
        yield expected.reshape(len(ks), -1)


def _copies(past: Past, players: int, advantages: Floats) -> Iterator[tuple[int, Games]]:
    copies, any_advantage = len(advantages), advantages.any()
    offsets = np.arange(copies)[:, np.newaxis] * players
    for period, (seats, score, weight, applies) in by_period(*past):
        edge = np.outer(advantages, applies) if any_advantage and applies is not None else None
        yield (
            period,
            Games(
                (seats[:, np.newaxis] + offsets).reshape(len(seats), -1),
                np.tile(score, copies),
                None if weight is None else np.tile(weight, copies),
                None if edge is None else edge.ravel(),
            ),
        )
