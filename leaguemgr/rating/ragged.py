"""Groups of different lengths, laid end to end in one array."""

import numpy as np

from leaguemgr.rating.values import Ints


def starts_of(lengths: Ints) -> Ints:
    """Where each group begins.

    >>> starts_of(np.array([2, 3, 1]))
    array([0, 2, 5])
    """
    starts: Ints = lengths.cumsum() - lengths
    return starts


def owners(lengths: Ints) -> Ints:
    """The group that each entry is in.

    >>> owners(np.array([2, 3, 1]))
    array([0, 0, 1, 1, 1, 2])
    """
    return np.arange(len(lengths)).repeat(lengths)


def runs(starts: Ints, lengths: Ints) -> Ints:
    """Counting on from each start.

    >>> runs(np.array([10, 20]), np.array([2, 3]))
    array([10, 11, 20, 21, 22])
    """
    positions: Ints = (starts - starts_of(lengths)).repeat(lengths) + np.arange(lengths.sum())
    return positions
