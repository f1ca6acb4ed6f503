"""A tabu search for rotating doubles with the fewest repeats.

Repeated partners matter most, then repeated opponents, and then sit-outs twice running.
Each step prices many swaps at once and makes the best, even if it is for the worse. Its two
players are then held in their seats for a few steps, so that the search can't just go back.
Costs are whole numbers and effort is counted in steps, so every machine finds the same schedule.
"""

import numpy as np
from numpy.random import RandomState

from leaguemgr.competition.nights.rotation.seating import Seating
from leaguemgr.competition.nights.rotation.sit_outs import SatOut, Turns
from leaguemgr.rating.values import Ints

_MOST_STEPS = 5000
_MOST_WORK = 120_000_000
"""Steps times seats, which keeps the largest schedules to a few seconds."""
_PATIENCE = 20
"""The steps without a better schedule, for each seat on a court, after which the search ends."""

_SWAPS_PRICED = 1200
_STEPS_HELD = range(2, 8)
_PARTNER_WEIGHTS = range(2, 51)
"""How many repeated opponents a repeated partner may count as."""
_STEPS_AT_A_WEIGHT = 10

_HELD, _FORBIDDEN = 1 << 20, 1 << 30
"""Surcharges that put a swap behind all the ordinary ones."""


def improved(seating: Seating, sat_out: SatOut, random: RandomState) -> Ints:
    """The best seats found, starting from these."""
    search = _Search(seating, sat_out, random)
    patience = _PATIENCE * 4 * seating.courts * seating.rounds
    for step in range(min(_MOST_STEPS, _MOST_WORK // seating.seats.size)):
        if search.best_cost <= search.least_cost or step > search.best_step + patience:
            break
        search.take_step(step)
    return search.best_seats


class _Search:
    def __init__(self, seating: Seating, sat_out: SatOut, random: RandomState) -> None:
        self._seating, self._sat_out, self._random = seating, sat_out, random
        self._turns = Turns(seating, sat_out)
        self._held_until = np.zeros((seating.rounds, seating.players), np.intp)
        self._weight = _PARTNER_WEIGHTS[0]
        # The first seats have no more sit-outs twice running than there must be.
        self.least_cost = (*seating.least_cost, self._turns.twice_running)
        self._keep(step=0)

    @property
    def _cost(self) -> tuple[int, int, int]:
        return *self._seating.cost, self._turns.twice_running

    def take_step(self, step: int) -> None:
        if step % _STEPS_AT_A_WEIGHT == 0:
            self._weigh_partners()
        a, b, rounds = self._best_swap(step)
        for round in rounds:
            self._seating.swap(round, a, b)
            for player in (a, b):
                self._held_until[round, player] = step + _STEPS_HELD[self._below(len(_STEPS_HELD))]
        if self._turns.out[rounds[0], b]:
            self._turns = Turns(self._seating, self._sat_out)
        if self._cost < self.best_cost:
            self._keep(step)

    def _keep(self, step: int) -> None:
        self.best_step, self.best_cost = step, self._cost
        self.best_seats = self._seating.seats.copy()

    def _weigh_partners(self) -> None:
        """Repeating a partner is cheap at first, as a way through to better schedules, and grows
        dearer for as long as it lasts."""
        partners = self._seating.partners
        weight = self._weight + (1 if partners.cost > partners.least_cost else -1)
        if weight in _PARTNER_WEIGHTS:
            self._weight = weight

    def _best_swap(self, step: int) -> tuple[int, int, list[int]]:
        """Two players and the round in which they swap, or two rounds if they trade sit-outs."""
        seat_costs = self._seating.seat_costs(self._weight)
        round, a = self._worth_moving(seat_costs)
        costs, second_round = self._price_swaps(round, a, seat_costs)
        held = np.maximum(self._held_until[round, a], self._held_until[round[:, 0]]) > step
        beats_the_best = costs < self._weighed(self.best_cost) - self._weighed(self._cost)
        row, b = self._cheapest(costs + _HELD * (held & ~beats_the_best))
        rounds = round.item(row), second_round.item(row, b)
        return a.item(row), b, [each for each in rounds if each < self._seating.rounds]

    def _price_swaps(self, round: Ints, a: Ints, seat_costs: Ints) -> tuple[Ints, Ints]:
        """The cost of swapping each of these with every player, and the second round of a trade."""
        seating, weight = self._seating, self._weight
        b = np.arange(seating.players)[np.newaxis]
        costs = seating.swap_costs(round, a, b, weight, seat_costs)
        allowed = (b != a) & (b != seating.company[0, round, a])
        second_round = np.full(costs.shape, seating.rounds)
        if seating.players > 4 * seating.courts:
            rows, sitters = trades = np.nonzero(self._turns.out[round[:, 0]])
            movers = a[rows, 0]
            other, allowed[trades], running = self._turns.trades(round[rows, 0], movers, sitters)
            costs[trades] += running + seating.swap_costs(
                other, movers, sitters, weight, seat_costs
            )
            second_round[trades] = other
        return costs + _FORBIDDEN * ~allowed, second_round

    def _worth_moving(self, seat_costs: Ints) -> tuple[Ints, Ints]:
        """Columns of rounds and players with repeats, drawn by lot in favour of the costliest."""
        if self._turns.twice_running > self.least_cost[-1]:
            seat_costs = seat_costs + self._turns.could_shorten_waits
        costly = np.flatnonzero(seat_costs)
        most = max(2, _SWAPS_PRICED // self._seating.players)
        if len(costly) > most:
            claims = seat_costs.flat[costly] * self._random.random_sample(len(costly))
            costly = costly[claims >= np.partition(claims, -most)[-most]]
        return np.divmod(costly[:, np.newaxis], self._seating.players)

    def _weighed(self, cost: tuple[int, int, int]) -> int:
        partners, opponents, twice_running = cost
        return self._weight * partners + opponents + twice_running

    def _cheapest(self, costs: Ints) -> tuple[int, int]:
        ties = np.flatnonzero(costs == costs.min())
        return divmod(int(ties[self._below(len(ties))]), self._seating.players)

    def _below(self, limit: int) -> int:
        return int(self._random.random_sample() * limit)
