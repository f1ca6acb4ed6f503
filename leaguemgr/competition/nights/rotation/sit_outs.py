"""Fair turns at sitting out of rotating doubles, and the trades that keep them fair."""

from typing import NamedTuple

import numpy as np
from numpy.random import RandomState

from leaguemgr.competition.nights.rotation.seating import Seating
from leaguemgr.rating.values import Ints

_PAST = -1


class SatOut(NamedTuple):
    """How many rounds each player has sat out so far, and 1 for those who sat out the last."""

    times: Ints
    last: Ints


def fair_seats(sat_out: SatOut, courts: int, rounds: int, random: RandomState) -> Ints:
    """Rounds of random matches for those who have sat out most, and then most recently."""
    times, last = sat_out
    seats = np.empty((rounds, len(times)), np.intp)
    for row in seats:
        row[:] = np.lexsort((random.permutation(len(row)), -last, -times))
        random.shuffle(row[: 4 * courts])
        last = np.bincount(row[4 * courts :], minlength=len(row))
        times = times + last
    return seats


class Turns:
    """When each player sits out.

    Two players can trade their first sit-outs, or their second, and so on. The counts after every
    round are then as even as they were.
    """

    def __init__(self, seating: Seating, sat_out: SatOut) -> None:
        self._end = seating.rounds
        self.out = seating.company[0] == seating.nobody
        self.out[self._end] = False

        # Each player's turns are numbered, and a turn that is yet to come has the end as its round.
        taken = sat_out.times - sat_out.times.min()
        self._turn = taken + self.out.cumsum(axis=0) - self.out
        self._round = np.where(np.arange(self._turn.max() + 1) < taken[:, None], _PAST, self._end)
        rounds, players = np.nonzero(self.out)
        self._round[players, self._turn[rounds, players]] = rounds

        self._out_either_side = np.vstack([sat_out.last, self.out[:-1]])
        self._out_either_side[:-1] += self.out[1:]
        self._out_either_side[self._end] = 0

    def trades(self, round: Ints, player: Ints, sitter: Ints) -> tuple[Ints, Ints]:
        """If each player took a sitter's turn in `round`: the round of the turn that they would
        give in return, and whether that is fair and makes no more sit-outs twice running."""
        other = self._round[player, self._turn[round, sitter]]
        beside = self._out_either_side
        running = beside[round, player] - beside[round, sitter]
        running += beside[other, sitter] - beside[other, player]
        # Each has been counted beside the very turn that they give up.
        running -= 2 * ((abs(round - other) == 1) & (other != self._end))
        return other, (other != _PAST) & ~self.out[other, sitter] & (running <= 0)
