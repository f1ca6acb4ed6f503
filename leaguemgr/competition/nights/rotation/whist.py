"""Whist designs, in which everybody partners everybody once and opposes them twice.

In a cyclic design the players stand in a circle, and each round is the first one turned by a
place. A pair then meets as often as the first round uses the distance between them, so only that
round has to be found. It must use each distance once between partners and twice between opponents.
"""

from collections.abc import Iterator
from itertools import combinations

import numpy as np

from leaguemgr.rating.values import Ints

MOST_PLAYERS = 25
"""Beyond this, the search is no longer short."""


def whist(players: int) -> Ints | None:
    """Each round's players in fours, partners side by side, and last anyone who sits out."""
    if players % 4 > 1 or players > MOST_PLAYERS:
        return None
    turns = _turns(players)
    playing = range(players % 4, players)
    matches = np.array(
        [
            match
            for a, b, c, d in combinations(playing, 4)
            for match in ((a, b, c, d), (a, c, b, d), (a, d, b, c))
        ]
    )
    needs, stock = _needs(matches, _distances(turns))
    first = matches[next(_exact_covers(needs, stock, np.arange(len(matches))))]
    return turns[:, [*first.flat, *range(players % 4)]]


def _turns(players: int) -> Ints:
    """Where each turn takes each player. With an even number, the last stays in the middle."""
    places = np.arange(players - 1 + players % 2)
    if players == 9:  # No circle of nine works, but a square does, turned along both its sides.
        rows, columns = np.divmod(places, 3)
        square: Ints = np.add.outer(rows, rows) % 3 * 3 + np.add.outer(columns, columns) % 3
        return square
    circle = np.add.outer(places, places) % len(places)
    return np.pad(circle, ((0, 0), (0, 1 - players % 2)), constant_values=players - 1)


def _distances(turns: Ints) -> Ints:
    """A number for each pair, which it shares with the pairs that it is turned into."""
    players = turns.shape[1]
    lowest = (turns[:, :, None] * players + turns[:, None, :]).min(axis=0)
    return np.unique(np.minimum(lowest, lowest.T), return_inverse=True)[1].reshape(players, players)


def _needs(matches: Ints, distance: Ints) -> tuple[Ints, Ints]:
    """How much each match uses of each player and distance, and how much a round has of each."""
    a, b, c, d = matches.T
    needs, stock = [], []
    for used, allowed in [
        (matches.T, 1),
        (distance[[a, c], [b, d]], 1),
        (distance[[a, a, b, b], [c, d, c, d]], 2),
    ]:
        for each in np.unique(used):
            needs.append((used == each).sum(axis=0, dtype=np.int8))
            stock.append(allowed)
    return np.array(needs).T, np.array(stock, np.int8)


def _exact_covers(needs: Ints, stock: Ints, choices: Ints) -> Iterator[list[int]]:
    """The sets of choices that use up the stock exactly, trying the scarcest item first."""
    if not stock.any():
        yield []
        return
    choices = choices[(needs[choices] <= stock).all(axis=1)]
    left = needs[choices]
    scarcest = np.where(stock, left.sum(axis=0), len(needs) * 4).argmin()
    for choice in choices[left[:, scarcest] > 0]:
        for others in _exact_covers(needs, stock - needs[choice], choices):
            yield [choice, *others]
