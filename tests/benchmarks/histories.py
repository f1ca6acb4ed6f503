"""Seeded histories of any size."""

from typing import NamedTuple

import numpy as np


class Size(NamedTuple):
    players: int
    weeks: int
    games_a_week: int

    @property
    def games(self):
        return self.weeks * self.games_a_week


SIZES = {
    "club": Size(60, 520, 60),
    "county": Size(500, 520, 400),
    "federation": Size(5000, 260, 4000),
}


def history(size, seed):
    """Week, first, second and score for each game, between random players of fixed skill."""
    random = np.random.default_rng(seed)
    skill = random.normal(0, 1.2, size.players)
    week = np.repeat(np.arange(size.weeks), size.games_a_week)
    first = random.integers(0, size.players, size.games)
    second = (first + random.integers(1, size.players, size.games)) % size.players
    margin = skill[first] - skill[second] + random.logistic(size=size.games)
    score = np.where(np.abs(margin) < 0.2, 0.5, margin > 0)
    return week, first, second, score


def races(size, seed, sides=4):
    """Week, players and places for each game, between `sides` random players of fixed skill."""
    random = np.random.default_rng(seed)
    skill = random.normal(0, 1.2, size.players)
    week = np.repeat(np.arange(size.weeks), size.games_a_week)
    steps = random.integers(1, size.players // sides, (size.games, sides)).cumsum(axis=1)
    players = (random.integers(0, size.players, (size.games, 1)) + steps) % size.players
    showing = skill[players] + random.gumbel(size=players.shape)
    return week, players, (-showing).argsort(axis=1).argsort(axis=1) + 1
