"""Comparisons between two sides, as arrays. They are all that the update reads."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from leaguemgr.rating.ragged import owners, runs, starts_of
from leaguemgr.rating.values import Floats, Ints


class Teams(NamedTuple):
    """For each seat, in order of comparison."""

    comparison: Ints
    side: Ints  # 0 for the first, 1 for the second
    share: Floats  # w


class Comparisons(NamedTuple):
    """A seat is one player in one comparison.

    Values by side have a row for each of the two sides, and a column for each comparison. When
    everybody plays alone the seats are shaped like that too, which is what makes singles fast.
    """

    seats: Ints  # the player in each
    score: Floats  # s, for the first side
    weight: Floats | None = None  # k; None when each is a whole game
    advantage: Floats | None = None  # the first side's, in rating points
    teams: Teams | None = None  # None when everybody plays alone

    def by_side(self, by_seat: Floats) -> Floats:
        """The sum over each side's seats."""
        if self.teams is None:
            return by_seat
        count = len(self.score)
        side = self.teams.side * count + self.teams.comparison
        return np.bincount(side, by_seat, 2 * count).reshape(2, count)  # type: ignore[return-value]

    def by_seat(self, values: Floats) -> Floats:
        """Values by side or by comparison, in a form that broadcasts with the seats."""
        if self.teams is None:
            return values
        comparison, side, _ = self.teams
        return values.take(comparison if values.ndim == 1 else side * len(self.score) + comparison)

    def whose(self) -> tuple[Ints, Ints]:
        """The comparison and the side of each of the flattened seats."""
        if self.teams is None:
            side, comparison = np.indices(self.seats.shape).reshape(2, -1)
            return comparison, side
        return self.teams.comparison, self.teams.side

    def part(self, start: int, stop: int) -> "Comparisons":
        """Its layout depends on nothing outside it, and so nor do the last bits of its sums."""
        seats, score, weight, advantage, teams = self
        if teams is None:
            seats = seats[:, start:stop].copy()
        else:
            theirs = slice(*teams.comparison.searchsorted((start, stop)))
            seats = seats[theirs]
            if len(seats) == 2 * (stop - start):
                seats, teams = seats.reshape(-1, 2).T.copy(), None
            else:
                comparison, side, share = teams
                teams = Teams(comparison[theirs] - start, side[theirs], share[theirs])
        return Comparisons(
            seats,
            score[start:stop],
            None if weight is None else weight[start:stop],
            None if advantage is None else advantage[start:stop],
            teams,
        )

    def select(self, chosen: Ints) -> "Comparisons":
        """These comparisons, in this order."""
        seats, score, weight, advantage, teams = self
        if teams is None:
            seats = seats[:, chosen]
        else:
            counts = np.bincount(teams.comparison)
            theirs = runs(starts_of(counts)[chosen], counts[chosen])
            seats = seats[theirs]
            teams = Teams(owners(counts[chosen]), teams.side[theirs], teams.share[theirs])
        return Comparisons(
            seats,
            score[chosen],
            None if weight is None else weight[chosen],
            None if advantage is None else advantage[chosen],
            teams,
        )


def by_period(period: Ints, comparisons: Comparisons) -> Iterator[tuple[int, Comparisons]]:
    if not period.size:
        return
    starts = [0, *((period[1:] != period[:-1]).nonzero()[0] + 1).tolist()]
    numbers = period[starts].tolist()
    if numbers != sorted(numbers):
        raise ValueError("period numbers must ascend")
    for number, start, stop in zip(numbers, starts, [*starts[1:], period.size], strict=True):
        yield number, comparisons.part(start, stop)
