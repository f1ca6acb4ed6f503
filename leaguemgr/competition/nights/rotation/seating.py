"""Who plays with whom in each round of rotating doubles, and what a swap would cost.

Players are numbered from 0. A round is a row of seats: four for each match, with partners side by
side, and then one for each player who sits out.
"""

import numpy as np

from leaguemgr.rating.values import Ints

LEFT = -1
"""The number, in an earlier match, of someone who has since left."""

_PARTNERS = np.array([[0, 1], [2, 3]])
_OPPONENTS = np.array([[0, 2], [0, 3], [1, 2], [1, 3]])
_COMPANY = np.array([[1, 0, 3, 2], [2, 2, 0, 0], [3, 3, 1, 1]])
"""The partner, and then the two opponents, of each of a match's four seats."""


class MeetingCounts:
    """How often each two have met in one way: as partners, or as opponents.

    A meeting costs as much as there were meetings before it, which spreads the repeats evenly.
    The last row and column are nobody's, and stay empty.
    """

    def __init__(self, players: int, earlier: Ints, planned: Ints) -> None:
        earlier, planned = earlier[(earlier != LEFT).all(axis=-1)], planned.reshape(-1, 2)
        self.count = np.zeros((players + 1, players + 1), np.intp)
        np.add.at(self.count, (earlier, earlier[:, ::-1]), 1)
        self.least_cost = _least_cost(self.count[np.triu_indices(players, 1)], len(planned))
        self.cost = 0
        for a, b in planned.tolist():
            self.add(a, b, 1)

    def add(self, a: int, b: int, change: int) -> None:
        """Count one meeting more, or with -1 one fewer."""
        before = self.count.item(a, b)
        self.count[a, b] = self.count[b, a] = before + change
        self.cost += before if change > 0 else 1 - before


def _least_cost(counts: Ints, meetings: int) -> int:
    """What further meetings would cost if each could go to a pair who have met least."""
    total = price = 0
    while meetings:
        at_this_price = min(meetings, int((counts <= price).sum()))
        total += at_this_price * price
        meetings -= at_this_price
        price += 1
    return total


class Seating:
    """The rounds to come. `company` has everyone's partner and two opponents in each of them.

    Those who sit out have nobody for company. So does everyone in one more round after the last,
    which lets a swap that is put off beyond the schedule cost nothing.
    """

    def __init__(self, seats: Ints, courts: int, earlier: Ints) -> None:
        self.seats, self.courts = seats, courts
        self.rounds, self.players = len(seats), len(seats[0])
        self.nobody = self.players
        planned = seats[:, : 4 * courts].reshape(-1, 4)
        self.partners = MeetingCounts(self.players, earlier[:, _PARTNERS], planned[:, _PARTNERS])
        self.opponents = MeetingCounts(self.players, earlier[:, _OPPONENTS], planned[:, _OPPONENTS])
        self.company = np.full((3, self.rounds + 1, self.players), self.nobody)
        for round in range(self.rounds):
            self._note_company(round)

    @property
    def cost(self) -> tuple[int, int]:
        return self.partners.cost, self.opponents.cost

    @property
    def least_cost(self) -> tuple[int, int]:
        return self.partners.least_cost, self.opponents.least_cost

    def seat_costs(self, weight: int) -> Ints:
        """What each player's meetings in each round cost, if a partner is `weight` opponents."""
        everyone, partner, opponents = np.arange(self.players), self.company[0], self.company[1:]
        costs = weight * (self.partners.count[everyone, partner] - 1)
        costs += self.opponents.count[everyone, opponents].sum(axis=0) - 2
        return np.where(partner == self.nobody, 0, costs)

    def swap_costs(self, round: Ints, a: Ints, b: Ints, weight: int, seat_costs: Ints) -> Ints:
        """What each of many swaps would add to the cost. The two must not be partners."""
        partnered, opposed = self.partners.count, self.opponents.count
        (a0, a1, a2), (b0, b1, b2) = self.company[:, round, a], self.company[:, round, b]
        costs: Ints = weight * (partnered[a, b0] + partnered[b, a0])
        costs += opposed[a, b1] + opposed[a, b2] + opposed[b, a1] + opposed[b, a2]
        costs -= seat_costs[round, a] + seat_costs[round, b]
        still_opponents = (a1 == b) | (a2 == b)
        costs += still_opponents * 2 * (opposed[a, b] - 1)
        return costs

    def swap(self, round: int, a: int, b: int) -> None:
        self._count_meetings(round, a, b, -1)
        row = self.seats[round]
        seat_of_a, seat_of_b = row == a, row == b
        row[seat_of_a], row[seat_of_b] = b, a
        self._note_company(round)
        self._count_meetings(round, a, b, 1)

    def _count_meetings(self, round: int, a: int, b: int, change: int) -> None:
        for player in (a, b):
            partner, *opponents = self.company[:, round, player].tolist()
            if partner != self.nobody:
                self.partners.add(player, partner, change)
                for opponent in opponents:
                    if opponent not in (a, b):
                        self.opponents.add(player, opponent, change)

    def _note_company(self, round: int) -> None:
        matches = self.seats[round, : 4 * self.courts].reshape(-1, 4)
        self.company[:, round] = self.nobody
        self.company[:, round, matches] = matches[:, _COMPANY].swapaxes(0, 1)
