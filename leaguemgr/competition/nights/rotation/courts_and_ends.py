"""Placing rounds of doubles so that everybody has a share of each court, and of each end."""

import numpy as np

from leaguemgr.competition.nights.rotation.seating import LEFT
from leaguemgr.rating.values import Ints

_END = np.array([1, 1, -1, -1])

_PASSES = 3
"""The first pass places each round knowing those before it, and the others knowing all."""


def spread_over_courts_and_ends(rounds: Ints, players: int, earlier: Ints) -> Ints:
    """The same matches of four in each round, in another order and perhaps turned round."""
    rounds = rounds.copy()
    courts = np.arange(rounds.shape[1])[:, np.newaxis]
    visits = np.zeros((players, len(courts)), np.intp)
    lean = np.zeros(players, np.intp)
    np.add.at(lean, earlier, _END * (earlier != LEFT))

    def count(matches: Ints, change: int) -> None:
        visits[matches, courts] += change
        lean[matches] += change * _END

    for passes_made in range(_PASSES):
        for matches in rounds:
            if passes_made:
                count(matches, -1)
            # Squared, so that nobody is left on one court to even things out for several others.
            matches[:] = matches[_order((visits[matches] ** 2).sum(axis=1))]
            due_the_other_end = lean[matches] @ _END > 0
            matches[due_the_other_end] = np.roll(matches[due_the_other_end], 2, axis=1)
            count(matches, 1)
    return rounds


def _order(costs: Ints) -> Ints:
    """Given each match's cost on each court, exchange courts for as long as that lowers the sum."""
    order = np.arange(len(costs))
    while True:
        change = costs[order] - costs[order].diagonal()[:, np.newaxis]
        exchange = change + change.T
        if exchange.min() == 0:
            return order
        a, b = divmod(int(exchange.argmin()), len(order))
        order[[a, b]] = order[[b, a]]
