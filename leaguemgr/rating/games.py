"""Games of any size as arrays, and the comparisons that they make."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields
from functools import cached_property
from itertools import chain
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from leaguemgr.rating.comparisons import Comparisons, Teams
from leaguemgr.rating.ragged import owners, runs, starts_of
from leaguemgr.rating.values import Floats, Ints

NO_PARTNER = -1
"""An empty seat, in arrays that have more seats than a game has players."""

_ONE_ENTRY = "every array needs one entry a game"
_FROM_ZERO = "player indices start at 0"
_TWICE = "a player can't be in one game twice"

GameRow = tuple[Sequence[Sequence[int]], Sequence[int], float]
"""A game's sides, their places, and the first side's score against the second."""


class Origins(NamedTuple):
    """For each comparison, its game and its two sides, counted through all the games."""

    game: Ints
    sides: Ints  # two rows


@dataclass(frozen=True)
class Games:
    """Each game's sides follow the last game's, and each side's players the last side's."""

    side_count: Ints  # by game
    size: Ints  # by side
    player: Ints  # by seat
    place: Ints  # by side; lower is better. Read only in games of three or more sides
    score: Floats  # by game: the first side's. Read only in games of two sides

    @classmethod
    def of(cls, games: Iterable[GameRow]) -> Self:
        lineups, places, scores = tuple(zip(*games, strict=True)) or ((), (), ())
        sides = list(chain.from_iterable(lineups))
        return cls(
            np.fromiter(map(len, lineups), np.intp),
            np.fromiter(map(len, sides), np.intp),
            np.fromiter(chain.from_iterable(sides), np.intp),
            np.fromiter(chain.from_iterable(places), np.intp),
            np.array(scores, dtype=np.float64),
        )

    @classmethod
    def of_seats(cls, seats: Ints, places: Ints, score: Floats) -> Self:
        """From players by game, side and seat, with NO_PARTNER where there is nobody."""
        taken = seats != NO_PARTNER
        size = sum((taken[:, :, seat] for seat in range(seats.shape[2])), np.zeros((), np.intp))
        there = size > 0
        return cls(there.sum(axis=1), size[there], seats[taken], places[there], score)

    @classmethod
    def joined(cls, *parts: "Games") -> Self:
        columns = ([getattr(part, field.name) for part in parts] for field in fields(cls))
        return cls(*map(np.concatenate, columns))

    @classmethod
    def of_placings(cls, players: ArrayLike, places: ArrayLike) -> Self:
        seats = np.atleast_3d(whole_numbers(players, "player indices"))
        place = whole_numbers(places, "places")
        if seats.ndim != 3 or seats.shape[:2] != place.shape:
            raise ValueError(
                "players and places need a row for each game and a column for each side"
            )
        games = cls.of_seats(seats, place, np.zeros(len(place)))
        first = starts_of(games.side_count)
        (two_sided,) = (games.side_count == 2).nonzero()
        own, other = games.place[first[two_sided]], games.place[first[two_sided] + 1]
        games.score[two_sided] = score_by_place(own, other)
        return games

    def __len__(self) -> int:
        return len(self.side_count)

    def checked(self) -> Self:
        if self.side_count.min(initial=2) < 2 or self.size.min(initial=1) < 1:
            raise ValueError("a game needs two or more sides, each with a player")
        if self.player.min(initial=0) < 0:
            raise ValueError(_FROM_ZERO)
        seats = self.game_of_seat * (self.player.max(initial=0) + 1)
        seats += self.player
        seats.sort()
        if (seats[1:] == seats[:-1]).any():
            raise ValueError(_TWICE)
        _check_scores(self.score)
        return self

    @cached_property
    def game_of_side(self) -> Ints:
        return owners(self.side_count)

    @cached_property
    def side_of_seat(self) -> Ints:
        return owners(self.size)

    @cached_property
    def game_of_seat(self) -> Ints:
        return self.game_of_side[self.side_of_seat]

    @cached_property
    def origins(self) -> Origins:
        """Every two sides of a game, but for those who share last place behind someone."""
        side, game = np.arange(len(self.size)), self.game_of_side
        if len(side) == 2 * len(self):
            return Origins(game[::2], side.reshape(-1, 2).T)
        first_side = starts_of(self.side_count)
        best, last = (f.reduceat(self.place, first_side) for f in (np.minimum, np.maximum))
        also_ran = self.place == np.where(best < last, last, best - 1)[game]
        later_sides = (first_side + self.side_count - 1)[game] - side
        sides = np.stack((owners(later_sides), runs(side + 1, later_sides)))
        if (uncompared := also_ran[sides[0]] & also_ran[sides[1]]).any():
            sides = sides.compress(~uncompared, axis=1)
        return Origins(game[sides[0]], sides)

    def comparisons(self, advantage: ArrayLike = 0.0) -> Comparisons:
        """`advantage` is the first side's, for all the games or for each."""
        game, sides = self.origins
        score, weight = self.score, None
        edge = _by_game(advantage, len(self))
        if len(self.size) > 2 * len(self):
            side_count, (first, second) = self.side_count[game], self.place[sides]
            score = np.where(side_count == 2, score[game], score_by_place(first, second))
            # The weight at which a finishing order among equals gives the right variance.
            weight = 3 / (side_count + 1)
            edge = None if edge is None else np.where(side_count == 2, edge[game], 0.0)
        if len(self.player) == len(self.size):
            return Comparisons(self.player[sides], score, weight, edge)
        in_turn = sides.T.ravel()
        size = self.size[in_turn]
        seats, owner = runs(starts_of(self.size)[in_turn], size), owners(size)
        teams = Teams(owner >> 1, owner & 1, (1 / size)[owner])
        return Comparisons(self.player[seats], score, weight, edge, teams)

    def outcomes(self) -> Floats:
        """What each side's game is in its record: above ½ a win, and ½ a draw."""
        if len(self.size) == 2 * len(self):
            return np.stack((self.score, 1 - self.score), axis=1).ravel()
        game, first_side = self.game_of_side, starts_of(self.side_count)
        is_first = self.place == np.minimum.reduceat(self.place, first_side)[game]
        outcomes: Floats = is_first * np.where(np.bincount(game, is_first) == 1, 1.0, 0.5)[game]
        two_sided = self.side_count == 2
        outcomes[first_side[two_sided]] = self.score[two_sided]
        outcomes[first_side[two_sided] + 1] = 1 - self.score[two_sided]
        return outcomes

    def select(self, chosen: Ints) -> Self:
        """These games, in this order."""
        sides = runs(starts_of(self.side_count)[chosen], self.side_count[chosen])
        seats = runs(starts_of(self.size)[sides], self.size[sides])
        by_side = self.size[sides], self.player[seats], self.place[sides]
        return type(self)(self.side_count[chosen], *by_side, self.score[chosen])


def singles(first: Ints, second: Ints, score: Floats, advantage: ArrayLike = 0.0) -> Comparisons:
    """The same as `Games.comparisons` gives for them, without the work that other games need."""
    seats = np.stack((first, second))
    if seats.min(initial=0) < 0:
        raise ValueError(_FROM_ZERO)
    if (first == second).any():
        raise ValueError(_TWICE)
    _check_scores(score)
    return Comparisons(seats, score, None, _by_game(advantage, len(score)))


def placed(sides: Sequence[Sequence[int]], places: Sequence[int] | None) -> GameRow:
    place = whole_numbers(range(len(sides)) if places is None else places, "places")
    if place.shape != (len(sides),):
        raise ValueError("a game needs one place for each side")
    return sides, place.tolist(), float(score_by_place(place[:1], place[1:2]).sum())


def score_by_place(own: Ints, other: Ints) -> Floats:
    score: Floats = (np.sign(other - own) + 1) / 2
    return score


def whole_numbers(values: ArrayLike, what: str) -> Ints:
    array = np.asarray(values)
    if array.size and array.dtype.kind not in "iu":
        raise ValueError(f"{what} must be whole numbers")
    return array.astype(np.intp, copy=False)


def require_one_entry_a_game(*arrays: NDArray[np.generic]) -> None:
    if any(array.shape != (arrays[0].size,) for array in arrays):
        raise ValueError(_ONE_ENTRY)


def _by_game(advantage: ArrayLike, games: int) -> Floats | None:
    points = np.asarray(advantage, dtype=np.float64)
    return np.broadcast_to(points, games) if points.any() else None


def _check_scores(scores: Floats) -> None:
    if not (scores.min(initial=0) >= 0 and scores.max(initial=0) <= 1):
        raise ValueError("a score must be between 0 and 1")
