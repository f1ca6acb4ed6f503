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
        half_tau_squared=np.repeat([own.half_tau_squared for own in each], count),
        max_rd=np.repeat([own.max_rd for own in each], count),
        max_drift=np.repeat([own.max_drift for own in each], count),
    )
    field = Field(Ratings(*map(np.concatenate, zip(*starts, strict=True))), None, rules)
    advantages = np.array([engine.advantage for engine in engines])
    for period, played in by_period(*past):
        games = _copies(played, count, advantages)
        with np.errstate(all="ignore"):
            forecasts = field.forecast(period, games)
            field.play(period, games)
        yield forecasts.reshape(len(engines), -1)


def elo_forecasts(ks: Sequence[float], start: Floats, past: Past) -> Iterator[Floats]:
    """The same for Elo under each K. It learns game by game, as Elo is meant to. A side is the
    mean of its players, and each of them moves by the full amount."""
    rating, k, level = np.tile(start, len(ks)), np.array(ks)[:, np.newaxis], np.zeros(len(ks))
    for _, period in by_period(*past):
        yield logistic(lead_of(_copies(period, len(start), level), rating)).reshape(len(ks), -1)
        for wave in _waves(period):
            games = _copies(wave, len(start), level)
            surprise = games.score - logistic(lead_of(games, rating))
            gain = (k * surprise.reshape(len(ks), -1)).ravel()
            for index, seats in enumerate(games.seats):
                seated = gain if games.weight is None else gain * (games.weight[index] > 0)
                rating[seats] += -seated if index % 2 else seated


def _waves(games: Games) -> Iterator[Games]:
    """The games in runs that share no player, with each player's own still in order."""
    next_free: dict[int, int] = {}
    waves: dict[int, list[int]] = {}
    for index, players in enumerate(games.seats.T.tolist()):
        wave = max([next_free.get(player, 0) for player in players])
        waves.setdefault(wave, []).append(index)
        for player in players:
            next_free[player] = wave + 1
    for chosen in waves.values():
        weight = None if games.weight is None else games.weight[:, chosen]
        yield Games(games.seats[:, chosen], games.score[chosen], weight, None)


def _copies(games: Games, players: int, advantages: Floats) -> Games:
    """The games once for each copy of the players."""
    (seats, score, weight, applies), copies = games, len(advantages)
    offsets = np.arange(0, copies * players, players)[:, np.newaxis]
    return Games(
        (seats[:, np.newaxis] + offsets).reshape(len(seats), -1),
        np.concatenate([score] * copies),
        None if weight is None else np.tile(weight, copies),
        None if applies is None or not advantages.any() else np.outer(advantages, applies).ravel(),
    )
