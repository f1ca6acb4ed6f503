"""How well ratings predict: forecasts under many settings at once, and Elo's to compare."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from leaguemgr.rating.comparisons import Comparisons, Teams, by_period
from leaguemgr.rating.engine import Glicko2
from leaguemgr.rating.expectation import leads, logistic
from leaguemgr.rating.history import RatingPool
from leaguemgr.rating.values import Floats, Ints, Ratings

COIN_TOSS = math.log(2)
_SUREST = 1e-6


class Past(NamedTuple):
    """A history to forecast. The advantage is 1 where one would apply, else 0."""

    period: Ints  # of each comparison
    comparisons: Comparisons


def log_loss(forecast: Floats, score: Floats) -> Floats:
    """Each forecast's penalty: 0 for certainty that came true, 0.693 for a coin toss."""
    forecast = np.clip(forecast, _SUREST, 1 - _SUREST)
    return -(score * np.log(forecast) + (1 - score) * np.log(1 - forecast))


def glicko_forecasts(
    engines: Sequence[Glicko2], starts: Sequence[Ratings], past: Past, scores: Sequence[Floats] = ()
) -> Iterator[Floats]:
    """Period by period, the forecasts made before it: a row for each engine.

    Each engine rates its own copy of the players, and all the copies go through the arrays
    together. The engines share the first one's limits and tolerance. With `scores`, each rates
    its own in place of the past's.
    """
    count = len(starts[0].rating)
    each = [engine.rules for engine in engines]
    rules = each[0]._replace(
        half_tau_squared=np.repeat([own.half_tau_squared for own in each], count),
        max_rd=np.repeat([own.max_rd for own in each], count),
        max_drift=np.repeat([own.max_drift for own in each], count),
    )
    field = RatingPool(Ratings(*map(np.concatenate, zip(*starts, strict=True))), None, rules)
    advantages = np.array([engine.advantage for engine in engines])
    done = 0
    for period, played in by_period(*past):
        games, these = _copies(played, count, advantages), slice(done, done + len(played.score))
        done = these.stop
        if scores:
            games = games._replace(score=np.concatenate([own[these] for own in scores]))
        with np.errstate(all="ignore"):
            forecasts = field.forecast(period, games)
            field.play(period, games)
        yield forecasts.reshape(len(engines), -1)


def elo_forecasts(ks: Sequence[float], start: Floats, past: Past) -> Iterator[Floats]:
    """The same for Elo under each K. It learns game by game, as Elo is meant to. A side is the
    mean of its players, and each of them moves by the full amount."""
    rating, k, level = np.tile(start, len(ks)), np.array(ks)[:, np.newaxis], np.zeros(len(ks))
    for _, period in by_period(*past):
        yield logistic(leads(_copies(period, len(start), level), rating)[0]).reshape(len(ks), -1)
        for wave in _waves(period):
            games = _copies(wave, len(start), level)
            surprise = games.score - logistic(leads(games, rating)[0])
            if games.weight is not None:
                surprise *= games.weight
            gain = (k * surprise.reshape(len(ks), -1)).ravel()
            rating[games.seats] += games.by_seat(np.stack((gain, -gain)))


def _waves(comparisons: Comparisons) -> Iterator[Comparisons]:
    """In runs that share no player, with each player's own still in order."""
    if comparisons.teams is None:
        each = comparisons.seats.T.tolist()
    else:
        seats, ends = comparisons.seats.tolist(), np.bincount(comparisons.teams.comparison).cumsum()
        each = [seats[start:stop] for start, stop in pairwise([0, *ends.tolist()])]
    next_free, waves = [0] * (comparisons.seats.max() + 1), []
    for players in each:
        wave = 0
        for player in players:
            if next_free[player] > wave:
                wave = next_free[player]
        for player in players:
            next_free[player] = wave + 1
        waves.append(wave)
    in_waves = comparisons.select(np.argsort(waves, kind="stable"))
    return (wave for _, wave in by_period(np.sort(waves), in_waves))


def _copies(comparisons: Comparisons, players: int, advantages: Floats) -> Comparisons:
    """The comparisons once for each copy of the players."""
    (seats, score, weight, applies, teams), copies = comparisons, len(advantages)
    copy = np.arange(copies)[:, np.newaxis]
    if teams is not None:
        comparison = (teams.comparison + copy * len(score)).ravel()
        teams = Teams(comparison, np.tile(teams.side, copies), np.tile(teams.share, copies))
    return Comparisons(
        (seats[..., np.newaxis, :] + copy * players).reshape(*seats.shape[:-1], -1),
        np.concatenate([score] * copies),
        None if weight is None else np.tile(weight, copies),
        None if applies is None or not advantages.any() else np.outer(advantages, applies).ravel(),
        teams,
    )
