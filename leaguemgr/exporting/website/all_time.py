"""Everybody's records in one list, summed as arrays, since every publishing needs them all."""

from datetime import date
from typing import NamedTuple

import numpy as np

from leaguemgr.league.ratings.replay import starting_ratings
from leaguemgr.league.records import Records
from leaguemgr.model.games import Side
from leaguemgr.model.periods import Days
from leaguemgr.rating.expectation import side_ratings
from leaguemgr.rating.ragged import owners, runs, starts_of
from leaguemgr.rating.values import Floats, Ints

_BEST_WINS = 5


class Record(NamedTuple):
    """A player's, against or with another."""

    other: int
    won: int
    drawn: int
    lost: int


class Win(NamedTuple):
    beaten: Side
    rating: float  # theirs at the time
    date: date


class AllTime:
    """Among several sides, finishing ahead of one counts as beating it."""

    def __init__(self, league: Records, list_id: int) -> None:
        self._days, _, games, _ = league.games.rated(list_id, None, league.club.closed_through)
        self._games, self._first_seat = games, starts_of(games.size)
        self.has_races, self._id_limit = len(games.size) > 2 * len(games), league.players.id_limit()
        compared = games.comparisons()
        comparison, side = compared.whose()
        game, sides = games.origins
        # An entry for each player in each comparison.
        self._player, self._other = compared.seats.ravel(), sides[1 - side, comparison]
        self._game, score = game[comparison], np.abs(side - compared.score[comparison])
        self._opponents = self._records(self._player, self._other, score)
        own = games.side_of_seat
        self._partners = self._records(games.player, own, games.outcomes()[own])

        going_in = _going_in(league, list_id, self._player, self._days[self._game])
        seats = np.arange(len(going_in)).reshape(compared.seats.shape)
        self._rating = side_ratings(compared._replace(seats=seats), going_in)[1 - side, comparison]
        (wins,) = (score > 0.5).nonzero()
        self._wins = wins[np.lexsort((-self._rating[wins], self._player[wins]))]
        self._winners = self._player[self._wins]

    def opponents(self, player: int) -> list[Record]:
        return _own(self._opponents, player)

    def partners(self, player: int) -> list[Record]:
        return _own(self._partners, player)

    def best_wins(self, player: int) -> list[Win]:
        start, stop = self._winners.searchsorted((player, player + 1))
        return list(map(self._win, self._wins[start:stop][:_BEST_WINS]))

    def _win(self, at: int) -> Win:
        first, size = self._first_seat[self._other[at]], self._games.size[self._other[at]]
        beaten = tuple(self._games.player[first : first + size].tolist())
        return Win(beaten, self._rating.item(at), self._days[self._game[at]].item())

    def _records(self, player: Ints, side: Ints, score: Floats) -> Ints:
        """Rows of a player and then a Record, for the others on each `side` that they met."""
        size = self._games.size[side]
        entry, other = owners(size), self._games.player[runs(self._first_seat[side], size)]
        entry, other = (each[player[entry] != other] for each in (entry, other))
        pairs, pair = np.unique(player[entry] * self._id_limit + other, return_inverse=True)
        column = 1 - np.sign(score[entry] - 0.5).astype(np.intp)
        counts = np.bincount(3 * pair + column, minlength=3 * len(pairs)).reshape(-1, 3)
        return np.column_stack((*np.divmod(pairs, self._id_limit), counts))


def _own(records: Ints, player: int) -> list[Record]:
    start, stop = records[:, 0].searchsorted((player, player + 1))
    return list(map(Record._make, records[start:stop, 1:].tolist()))


def _going_in(league: Records, list_id: int, players: Ints, days: Days) -> Floats:
    """Each player's rating before the period that holds their day."""
    calendar, ratings = league.calendar, starting_ratings(league, list_id).rating[players]
    rows = league.ratings.before_each(list_id, players, calendar.starts(calendar.numbers(days)))
    ratings[rows["player"]] = rows["rating"]
    return ratings
