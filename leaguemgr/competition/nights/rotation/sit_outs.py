"""Fair turns at sitting out of rotating doubles, and the trades that keep them fair."""

from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.random import RandomState

from leaguemgr.competition.nights.rotation.seating import Seating
from leaguemgr.rating.values import Ints

_PAST = -1

LONGEST_WAIT = 2
"""The most rounds running that anybody sits out, unless more than half must sit out at once."""


class SatOut(NamedTuple):
    """How many rounds each player has sat out so far, and how many of them since they played."""

    times: Ints
    running: Ints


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
    round are then as even as they were. `twice_running` counts the sit-outs that follow another.
    """

    def __init__(self, seating: Seating, sat_out: SatOut) -> None:
        self._end, self._players = seating.rounds, seating.players
        self.out = seating.company[0] == seating.nobody
        self.out[self._end] = False

        # Each player's turns are numbered, and a turn that is yet to come has the end as its round.
        taken = sat_out.times - sat_out.times.min()
        self._turn = taken + self.out.cumsum(axis=0) - self.out
        self._round = np.where(np.arange(self._turn.max() + 1) < taken[:, None], _PAST, self._end)
        rounds, players = np.nonzero(self.out)
        self._round[players, self._turn[rounds, players]] = rounds

        # The rounds running that each player sits out just before each round, and just after it.
        self._before = _waits(self.out, sat_out.running)
        self._after = _waits(self.out[::-1], np.zeros_like(sat_out.running))[::-1]
        self._before[self._end] = 0
        self._beside = np.sign(self._before) + np.sign(self._after)
        self.twice_running = int(np.count_nonzero(self._before[self.out]))

        self._most_sit_out = seating.players > 8 * seating.courts

    @cached_property
    def could_shorten_waits(self) -> Ints:
        """1 for those who play next to sitting out twice running, or failing that all who play."""
        playing = ~self.out
        playing[self._end] = False
        beside = playing & (np.maximum(self._before, self._after) > 1)
        return np.asarray(beside if beside.any() else playing, np.intp)

    def trades(self, round: Ints, player: Ints, sitter: Ints) -> tuple[Ints, Ints, Ints]:
        """If each player took a sitter's turn in `round`: the round of the turn that they would
        give in return, whether that is fair, and how many more sit-outs would follow another."""
        other = self._round[player, self._turn[round, sitter]]
        rounds = np.array([round, other])
        # Row 0 is the player's side of each trade, and row 1 the sitter's.
        who = np.array([player, sitter])
        taken, given = rounds * self._players + who, rounds[::-1] * self._players + who
        before, after = self._before.take(taken), self._after.take(taken)
        # A wait is cut short at the turn that is given up.
        between, is_later = abs(round - other) - 1, taken > given
        before = np.where(is_later, np.minimum(before, between), before)
        after = np.where(is_later, after, np.minimum(after, between))
        running = np.sign(before) + np.sign(after) - self._beside.take(given)
        bearable = self._most_sit_out | (np.maximum(*(before + after)) < LONGEST_WAIT)
        return other, (other != _PAST) & ~self.out.take(taken[1]) & bearable, np.add(*running)


def _waits(out: Ints, at_first: Ints) -> Ints:
    """How many rounds running each player has sat out when each round begins."""
    rounds = np.arange(1, len(out))[:, np.newaxis]
    waited_since = np.vstack([-at_first, np.where(out[:-1], -at_first, rounds)])
    waits: Ints = np.arange(len(out))[:, np.newaxis] - np.maximum.accumulate(waited_since)
    return waits
