"""A period's update with its working shown: what explanations and the calculator are made of."""

from typing import NamedTuple

import numpy as np

from leaguemgr.rating.comparisons import Comparisons
from leaguemgr.rating.engine import Glicko2
from leaguemgr.rating.expectation import forecast
from leaguemgr.rating.period import update, variance_of
from leaguemgr.rating.values import SCALE, Floats, Ints, Rating, Ratings


class Part(NamedTuple):
    """One comparison in one player's period."""

    comparison: int  # its position among them all
    side: int  # 0 for the first
    g: float
    expected: float
    score: float
    weight: float  # k
    rematch_factor: float  # below 1 where the third limit applied
    share: float  # of the change, in rating points


class Parts(NamedTuple):
    """Every player's, by player and then comparison. It ends with a Part's fields."""

    player: Ints
    comparison: Ints
    side: Ints
    g: Floats
    expected: Floats
    score: Floats
    weight: Floats
    rematch_factor: Floats
    share: Floats


class Working(NamedTuple):
    """One player's period. The Greek values are on the paper's internal scale."""

    before: Rating
    rating: float
    rd: float
    volatility: float
    parts: list[Part]
    information: float  # 1/v
    surprise: float  # Δ/v
    phi_star: float
    phi_new: float
    overshoot_limited: bool
    volatility_limited: bool
    paper_rating: float  # without the limits; may be infinite or NaN

    @property
    def change(self) -> float:
        return self.rating - self.before.rating

    @property
    def rematches_limited(self) -> bool:
        return any(part.rematch_factor < 1 for part in self.parts)

    @property
    def limited(self) -> bool:
        return self.overshoot_limited or self.volatility_limited or self.rematches_limited


class Workings:
    """Simultaneous games, rated once, from which any player's working can be read."""

    def __init__(self, engine: Glicko2, before: Ratings, comparisons: Comparisons) -> None:
        self._before, rules = before, engine.rules
        values = before.rating, variance_of(before.rd), before.volatility
        with np.errstate(all="ignore"):
            self._update = outcome = update(comparisons, *values, rules)
            self._paper = update(comparisons, *values, rules._replace(limits=False))
            self.forecasts = forecast(comparisons, *values[:2])
            # The limit on overshoot scales every share alike.
            unlimited = outcome.new_variance * outcome.surprise
            self._overshot = outcome.change != unlimited
            cut = np.where(self._overshot, outcome.change / unlimited, 1.0)
        self._highest_volatility = np.sqrt(np.maximum(before.volatility**2, rules.max_drift))

        (comparison, side), teams = comparisons.whose(), comparisons.teams
        seats = np.lexsort((comparison, comparisons.seats.ravel()))
        player, comparison = comparisons.seats.take(seats), comparison[seats]
        _, expected, impact, score = (values.take(seats) for values in outcome.terms)
        weight, factor = (
            np.ones(len(seats)) if values is None else values.take(index)
            for values, index in (
                (comparisons.weight, comparison),
                (outcome.rematch_factors, seats),
            )
        )
        position = np.searchsorted(outcome.players, player)
        share = (SCALE * outcome.new_variance * cut)[position]
        share *= weight * factor * impact * (score - expected)
        g = impact if teams is None else impact / teams.share[seats]
        self.parts = Parts(
            player, comparison, side[seats], g, expected, score, weight, factor, share
        )
        self._first_part = np.searchsorted(position, np.arange(len(outcome.players) + 1))

    def of(self, player: int) -> Working:
        """The working of a player who is in at least one of the games."""
        outcome = self._update
        index = int(outcome.players.searchsorted(player))
        theirs = slice(*self._first_part[index : index + 2])
        parts = zip(*(column[theirs].tolist() for column in self.parts[1:]), strict=True)
        rating, rd, volatility = (float(values[index]) for values in outcome.after)
        return Working(
            before=self._before.at(player),
            rating=rating,
            rd=rd,
            volatility=volatility,
            parts=[Part(*part) for part in parts],
            information=float(outcome.information[index]),
            surprise=float(outcome.surprise[index]),
            phi_star=float(outcome.prior_variance[index]) ** 0.5,
            phi_new=float(outcome.new_variance[index]) ** 0.5,
            overshoot_limited=bool(self._overshot[index]),
            volatility_limited=bool(
                self._paper.after.volatility[index] > volatility >= self._highest_volatility[player]
            ),
            paper_rating=float(self._paper.after.rating[index]),
        )
