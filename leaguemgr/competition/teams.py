"""Fair teams: sizes as even as can be, and mean ratings as close as can be."""

import math

import numpy as np

from leaguemgr.rating.expectation import attenuation
from leaguemgr.rating.values import SCALE, Floats, Ints

MOST_SPLITS = 20

_MOST_TRIED_IN_FULL = 130_000  # 20 players in two teams, or 15 in three
_MOST_PLAYERS_IN_FULL = 20
_SEARCH_EFFORT = 3000  # fresh starts, times players
_NO_GAIN = 1e-9


def fairest_splits(rating: Floats, teams: int) -> Ints:
    """A row for each split, the fairest first, with each player's team from 0.

    A team is as strong as its mean rating, and the fairest split has the least variance between
    teams. Where there are too many splits to try them all, it is the best that swapping finds.

    >>> fairest_splits(np.array([1800.0, 1600, 1500, 1300]), 2)[0].tolist()
    [0, 1, 1, 0]
    """
    players = len(rating)
    sizes = np.bincount(np.arange(players) % teams)
    chance = np.random.default_rng(0)  # the same players always get the same splits
    if players <= _MOST_PLAYERS_IN_FULL and _count_splits(sizes) <= _MOST_TRIED_IN_FULL:
        splits = _every_split(sizes)
    else:
        starts = range(max(3, _SEARCH_EFFORT // players))
        found = [_swapped(rating, chance.permutation(players) % teams, sizes) for _ in starts]
        splits = np.unique([_in_order(split) for split in found], axis=0)
    means = [(splits == team) @ rating / (splits == team).sum(axis=1) for team in range(teams)]
    # Among newcomers every split is as fair, and the next should differ by more than one swap.
    shuffled = chance.permutation(len(splits))
    best = shuffled[np.var(means, axis=0).round(6)[shuffled].argsort(kind="stable")[:MOST_SPLITS]]
    return np.array([_in_order(split) for split in splits[best]])


def chances_of_winning(rating: Floats, variance: Floats, split: Ints) -> Floats:
    """For two teams this is the forecast. For more, any two teams' chances keep that ratio, with
    the mean doubt about a team. `variance` is each player's φ²."""
    sizes = np.bincount(split)
    strength = np.bincount(split, rating) / sizes / SCALE
    doubt = np.bincount(split, variance) / sizes**2
    odds = np.exp(attenuation(2 * doubt.mean(keepdims=True)) * (strength - strength.max()))
    chances: Floats = odds / odds.sum()
    return chances


def _count_splits(sizes: Ints) -> int:
    alike = np.bincount(sizes)
    orders = math.prod(map(math.factorial, [*sizes.tolist(), *alike.tolist()]))
    return math.factorial(int(sizes.sum())) // orders


def _every_split(sizes: Ints) -> Ints:
    """Teams of one size are begun in turn, so that no split comes twice under other numbers."""
    splits, filled = np.zeros((1, 0), np.int16), np.zeros((1, len(sizes)), np.int16)
    follows_its_like = np.diff(sizes, prepend=0) == 0
    for _ in range(sizes.sum()):
        must_wait = follows_its_like & (np.roll(filled, 1, axis=1) == 0)
        rows, team = np.nonzero((filled < sizes) & ~must_wait)
        splits, filled = np.column_stack((splits[rows], team.astype(np.int16))), filled[rows]
        filled[np.arange(len(rows)), team] += 1
    return splits.astype(np.intp)


def _swapped(rating: Floats, split: Ints, sizes: Ints) -> Ints:
    """Makes the best swap of two players for as long as one helps."""
    gain = rating - rating[:, None]  # to the row's team, from a swap with the column
    for _ in rating:
        means = np.bincount(split, rating) / sizes
        lead, moves = (means - means.mean())[split, None], gain / sizes[split, None]
        squares = moves * (2 * lead + moves)
        change = squares + squares.T - (moves + moves.T) ** 2 / len(sizes)
        change[split == split[:, None]] = 0
        one, other = np.unravel_index(change.argmin(), change.shape)
        if change[one, other] > -_NO_GAIN:
            break
        split[one], split[other] = split[other], split[one]
    return split


def _in_order(split: Ints) -> Ints:
    """The teams numbered by their first players."""
    firsts = np.unique(split, return_index=True)[1]
    numbered: Ints = firsts.argsort().argsort()[split]
    return numbered
