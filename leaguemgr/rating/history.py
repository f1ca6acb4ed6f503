"""Replaying many periods."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from leaguemgr.rating.comparisons import Comparisons
from leaguemgr.rating.expectation import forecast
from leaguemgr.rating.period import Update, idle_variance, update, variance_of
from leaguemgr.rating.rules import EngineRules
from leaguemgr.rating.values import SCALE, Floats, Ints, Ratings

NOT_FINITE = "the ratings grew past what can be computed"


class RatingPool:
    """Every player's values as of the last period they played in, moved on period by period.

    These are the values that a caller would store, so a replay resumed from stored values
    gives the same bits as one from the beginning.
    """

    def __init__(self, start: Ratings, last_played: Floats | None, rules: EngineRules) -> None:
        self._rules = rules
        self.rating, self.rd, self.volatility = (values.astype(np.float64) for values in start)
        last = np.full(len(self.rd), np.nan) if last_played is None else last_played
        waiting = np.isnan(last)
        self._last_played = np.where(waiting, 0.0, last)
        self._variance = variance_of(self.rd)
        # Until a player's first game their starting values neither drift nor meet the cap.
        self._drift = np.where(waiting, 0.0, self.volatility * self.volatility)
        self._cap = variance_of(rules.max_rd)
        self._above_cap = (self._variance > self._cap) & waiting
        self._any_above_cap = bool(self._above_cap.any())

    def variance_after(self, period: int) -> Floats:
        idle = period - self._last_played
        variance = idle_variance(self._variance, self._drift, idle, self._cap)
        if self._any_above_cap:
            np.copyto(variance, self._variance, where=self._above_cap & (self._drift == 0))
        return variance

    def forecast(self, period: int, comparisons: Comparisons) -> Floats:
        return forecast(comparisons, self.rating, self.variance_after(period - 1))

    def play(self, period: int, comparisons: Comparisons) -> Update:
        before = self.variance_after(period - 1)
        outcome = update(comparisons, self.rating, before, self.volatility, self._rules)
        players, (rating, rd, volatility) = outcome.players, outcome.after
        self.rating[players] = rating
        self.rd[players] = rd
        self.volatility[players] = volatility
        self._variance[players] = variance_of(rd)
        self._drift[players] = volatility * volatility
        self._last_played[players] = period
        return outcome

    def after(self, period: int) -> Ratings:
        """Everybody's values at the end of a period, idle time included."""
        variance = self.variance_after(period)
        idled = np.where(variance == self._cap, self._rules.max_rd, np.sqrt(variance) * SCALE)
        rd = np.where(variance == self._variance, self.rd, idled)
        ratings = Ratings(self.rating, rd, self.volatility)
        if not ratings.usable():
            raise ValueError(NOT_FINITE)
        return ratings


class Steps(NamedTuple):
    """One entry for each player in each period that they played in, by period and then player."""

    period: Ints
    player: Ints
    rating: Floats
    rd: Floats
    volatility: Floats


@dataclass(frozen=True)
class History:
    """A replay's outcome. `rating`, `rd` and `volatility` are the final values by player index."""

    rating: Floats
    rd: Floats
    volatility: Floats
    _periods: list[tuple[int, Ints, Ratings]]

    @cached_property
    def steps(self) -> Steps:
        """The values after each period, for those who played in it."""
        if not self._periods:
            return Steps(np.empty(0, np.intp), np.empty(0, np.intp), *Ratings.of([]))
        periods, players, ratings = zip(*self._periods, strict=True)
        return Steps(
            np.repeat(periods, [len(played) for played in players]),
            np.concatenate(players),
            *(np.concatenate(values) for values in zip(*ratings, strict=True)),
        )


def replay(field: RatingPool, periods: Iterable[tuple[int, Comparisons]]) -> History:
    played = []
    for period, comparisons in periods:
        outcome = field.play(period, comparisons)
        played.append((period, outcome.players, outcome.after))
    final = field.after(played[-1][0]) if played else (field.rating, field.rd, field.volatility)
    return History(*final, played)
