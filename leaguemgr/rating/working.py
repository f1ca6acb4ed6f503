"""A period's update with its working shown: what explanations and the calculator are made of."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from leaguemgr.rating.engine import Glicko2
from leaguemgr.rating.games import Games, forecast
from leaguemgr.rating.period import update, variance_of
from leaguemgr.rating.values import SCALE, Floats, Ints, Rating, Ratings


class GameWorking(NamedTuple):
    game: int  # its position among the games
    g: float
    expected: float
    score: float
    share: float  # of the change, in rating points


class Seats(NamedTuple):
    """Every player's every game, by player and then game. It ends with a GameWorking's fields."""

    player: Ints
    side: Ints  # 0 for the first
    game: Ints
    g: Floats
    expected: Floats
    score: Floats
    share: Floats


class Working(NamedTuple):
    """One player's period. The Greek values are on the paper's internal scale."""

    before: Rating
    rating: float
    rd: float
    volatility: float
    games: list[GameWorking]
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
    def limited(self) -> bool:
        return self.overshoot_limited or self.volatility_limited


class Workings:
    """Simultaneous games, rated once, from which any player's working can be read."""

    def __init__(self, engine: Glicko2, before: Ratings, games: Games) -> None:
        self._before = before
        values = before.rating, variance_of(before.rd), before.volatility
        with np.errstate(all="ignore"):
            self._update = outcome = update(games, *values, engine.rules)
            self._paper = update(games, *values, replace(engine, limits=False).rules)
            self.forecasts = forecast(games, *values[:2])
            # A limit scales every game's share alike.
            unlimited = outcome.new_variance * outcome.surprise
            self._overshot = outcome.change != unlimited
            cut = np.where(self._overshot, outcome.change / unlimited, 1.0)

        terms, weight = outcome.terms, games.weight
        (seats,) = (terms.impact.ravel() > 0).nonzero()
        seats = seats[np.lexsort((seats % len(games.score), games.seats.take(seats)))]
        position = np.searchsorted(outcome.players, games.seats.take(seats))
        _, expected, impact, score = (values.take(seats) for values in terms)
        share = (SCALE * outcome.new_variance * cut)[position] * impact * (score - expected)
        g = impact if weight is None else impact / weight.take(seats)
        self.seats = Seats(
            games.seats.take(seats),
            seats // len(games.score) % 2,
            seats % len(games.score),
            g,
            expected,
            score,
            share,
        )
        self._first_seat = np.searchsorted(position, np.arange(len(outcome.players) + 1))

    def of(self, player: int) -> Working:
        """The working of a player who is in at least one of the games."""
        outcome = self._update
        index = int(outcome.players.searchsorted(player))
        theirs = slice(*self._first_seat[index : index + 2])
        games = zip(*(column[theirs].tolist() for column in self.seats[2:]), strict=True)
        rating, rd, volatility = (float(values[index]) for values in outcome.after)
        return Working(
            before=self._before.at(player),
            rating=rating,
            rd=rd,
            volatility=volatility,
            games=[GameWorking(*game) for game in games],
            information=float(outcome.information[index]),
            surprise=float(outcome.surprise[index]),
            phi_star=float(outcome.prior_variance[index]) ** 0.5,
            phi_new=float(outcome.new_variance[index]) ** 0.5,
            overshoot_limited=bool(self._overshot[index]),
            volatility_limited=bool(self._paper.after.volatility[index] != volatility),
            paper_rating=float(self._paper.after.rating[index]),
        )
