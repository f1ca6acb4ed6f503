"""The public face of the engine: every method runs the same array code."""

import math
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, NamedTuple, TypeVar

import numpy as np
from numpy.typing import ArrayLike

from leaguemgr.rating import expectation, history
from leaguemgr.rating.comparisons import Comparisons, by_period
from leaguemgr.rating.games import (
    NO_PARTNER,
    GameRow,
    Games,
    placed,
    require_one_entry_a_game,
    singles,
    whole_numbers,
)
from leaguemgr.rating.history import History, RatingPool
from leaguemgr.rating.period import variance_of
from leaguemgr.rating.rules import EngineRules
from leaguemgr.rating.values import DEFAULT_TAU, Floats, Ints, Rating, Ratings, require_positive

Key = TypeVar("Key", bound=Hashable)
Side = Rating | Sequence[Rating]

VOLATILITY_LIMIT = 2
"""With limits, a period can raise a volatility to this many times a newcomer's."""


class Placings(NamedTuple):
    """A game of any number of sides. A side is a key or a list of keys, and a lower place is
    better. Without places, the sides finished in the order given."""

    sides: Sequence[Any]
    places: Sequence[int] | None = None


@dataclass(frozen=True)
class Glicko2:
    """Glickman's Glicko-2, with teams, an advantage for the first side, and three limits.

    `initial` is a newcomer, whose RD is also the highest. `advantage` is in rating points.
    `limits` curbs runaway volatility, overshoot and rematches; without it this is the paper.
    """

    tau: float = DEFAULT_TAU
    _: KW_ONLY
    initial: Rating = field(default_factory=Rating)
    advantage: float = 0.0
    limits: bool = True
    fixed_volatility: bool = False
    epsilon: float = 1e-6
    max_iterations: int = 100

    def __post_init__(self) -> None:
        require_positive(tau=self.tau, epsilon=self.epsilon, max_iterations=self.max_iterations)
        if not math.isfinite(self.advantage):
            raise ValueError(f"advantage must be finite, not {self.advantage}")

    @property
    def rules(self) -> EngineRules:
        return EngineRules(
            np.array(0.0 if self.fixed_volatility else self.tau**2 / 2),
            np.array(float(self.initial.rd)),
            np.array((VOLATILITY_LIMIT * float(self.initial.volatility)) ** 2),
            self.limits,
            self.epsilon,
            self.max_iterations,
        )

    def rate(self, player: Rating, games: Iterable[tuple[Rating, float]] = ()) -> Rating:
        """The player after one period of (opponent, score) games, as the first side in each.

        >>> games = [(Rating(1400, 30), 1), (Rating(1550, 100), 0), (Rating(1700, 300), 0)]
        >>> round(Glicko2().rate(Rating(1500, 200), games).rating, 2)
        1464.05
        """
        games = list(games)
        everybody = dict(enumerate([player, *(opponent for opponent, _ in games)]))
        played = [(0, opponent, score) for opponent, (_, score) in enumerate(games, start=1)]
        return self.rate_period(everybody, played)[0]

    def rate_period(
        self,
        ratings: Mapping[Key, Rating],
        games: Iterable[tuple[Key | Sequence[Key], Key | Sequence[Key], float] | Placings],
    ) -> dict[Key, Rating]:
        """Everybody after one period of games, each (first, second, score) or Placings.

        A team is a list of keys.

        >>> after = Glicko2().rate_period({"a": Rating(), "b": Rating()}, [("a", "b", 1.0)])
        >>> round(after["a"].rating), round(after["b"].rating)
        (1662, 1338)
        """
        index: dict[object, int] = {key: number for number, key in enumerate(ratings)}

        def indices(side: object) -> list[int]:
            is_team = isinstance(side, list) or (isinstance(side, tuple) and side not in index)
            try:
                return [index[key] for key in side] if is_team else [index[side]]  # type: ignore[attr-defined]
            except KeyError as error:
                raise ValueError(f"{error} is in a game but has no rating") from None

        def laid_out(game: tuple[object, object, float] | Placings) -> GameRow:
            if isinstance(game, Placings):
                return placed(list(map(indices, game.sides)), game.places)
            return (indices(game[0]), indices(game[1])), (1, 1), game[2]

        comparisons = Games.of(map(laid_out, games)).checked().comparisons(self.advantage)
        # Those who play start from their values as given; the others have an idle period.
        last_played = np.full(len(index), -1.0)
        last_played[comparisons.seats] = np.nan
        with np.errstate(all="ignore"):
            players = RatingPool(Ratings.of(ratings.values()), last_played, self.rules)
            players.play(0, comparisons)
            after = players.after(0)
        return {key: after.at(index[key]) for key in ratings}

    def expected_score(self, first: Side, second: Side) -> float:
        """The update's E for the first player named, which leaves out their own RD.

        >>> round(Glicko2().expected_score(Rating(1500, 200), Rating(1400, 30)), 3)
        0.639
        """
        with np.errstate(over="ignore"):
            return float(expectation.terms_of(*self._one_game(first, second)).expected.flat[0])

    def forecast(self, first: Side, second: Side) -> float:
        """The first side's expected score in a coming game, given everybody's RD.

        >>> round(Glicko2().forecast(Rating(1500, 100), Rating(1300, 100)), 3)
        0.741
        """
        with np.errstate(over="ignore"):
            return float(expectation.forecast(*self._one_game(first, second))[0])

    def idle(self, ratings: Ratings, periods: ArrayLike) -> Ratings:
        """The ratings after each player's number of periods without a game.

        >>> Glicko2().idle(Ratings.of([Rating(1500, 60)]), 52).rd.round(1)
        array([96.2])
        """
        last_played = -np.broadcast_to(np.asarray(periods, dtype=np.float64), ratings.rd.shape)
        return RatingPool(ratings, last_played, self.rules).after(0)

    def replay(
        self,
        period: ArrayLike,
        first: ArrayLike,
        second: ArrayLike,
        score: ArrayLike,
        *,
        partners: tuple[ArrayLike, ArrayLike] | None = None,
        neutral: ArrayLike = False,
        start: Ratings | None = None,
        last_played: ArrayLike | None = None,
    ) -> History:
        """Rate a history, given as arrays with one entry a game, in ascending periods.

        `partners` are those of the first and second players, NO_PARTNER where there is none.
        `start` holds each player's values until their first game. To resume an earlier replay,
        `last_played` gives the period that those values date from, or NaN for a newcomer.

        >>> history = Glicko2().replay([0, 0, 3], [0, 1, 0], [1, 2, 2], [1, 0.5, 1])
        >>> history.rating.round()
        array([1752., 1376., 1410.])
        """
        period, scores = whole_numbers(period, "periods"), np.asarray(score, dtype=np.float64)
        seats = [whole_numbers(row, "player indices") for row in (first, second, *(partners or ()))]
        require_one_entry_a_game(period, scores, *seats)
        if all((row == NO_PARTNER).all() for row in seats[2:]):
            comparisons = singles(seats[0], seats[1], scores, self.advantage_in(neutral))
            return self._replay(period, comparisons, start, last_played)
        by_side = np.stack(seats, axis=1).reshape(-1, 2, 2).transpose(0, 2, 1)
        games = Games.of_seats(by_side, np.ones((len(scores), 2), np.intp), scores)
        return self.replay_games(
            period, games.checked(), neutral=neutral, start=start, last_played=last_played
        )

    def replay_placings(
        self,
        period: ArrayLike,
        players: ArrayLike,
        places: ArrayLike,
        *,
        neutral: ArrayLike = False,
        start: Ratings | None = None,
        last_played: ArrayLike | None = None,
    ) -> History:
        """The same for games of any size. `players` and `places` have a row for each game and a
        column for each side. For teams, `players` has a third axis. NO_PARTNER is an empty seat.

        >>> Glicko2().replay_placings([0], [[2, 0, 1]], [[1, 2, 3]]).rating.round()
        array([1500., 1289., 1711.])
        """
        period, games = whole_numbers(period, "periods"), Games.of_placings(players, places)
        require_one_entry_a_game(period, games.score)
        return self.replay_games(
            period, games.checked(), neutral=neutral, start=start, last_played=last_played
        )

    def replay_games(
        self,
        period: Ints,
        games: Games,
        *,
        neutral: ArrayLike = False,
        start: Ratings | None = None,
        last_played: ArrayLike | None = None,
    ) -> History:
        """The same, for games that are already checked and laid out."""
        comparisons = games.comparisons(self.advantage_in(neutral))
        return self._replay(period[games.origins.game], comparisons, start, last_played)

    def advantage_in(self, neutral: ArrayLike) -> Floats:
        return np.where(neutral, 0.0, self.advantage)

    def compare(self, games: Iterable[tuple[Sequence[int], Sequence[int], float]]) -> Comparisons:
        """A few (first, second, score) games between lists of player indices."""
        laid_out = Games.of(((first, second), (1, 1), score) for first, second, score in games)
        return laid_out.checked().comparisons(self.advantage)

    def _replay(
        self,
        period: Ints,
        comparisons: Comparisons,
        start: Ratings | None,
        last_played: ArrayLike | None,
    ) -> History:
        count = int(comparisons.seats.max(initial=-1)) + 1
        if start is None:
            start = Ratings(*(values.repeat(count) for values in Ratings.of([self.initial])))
        elif not start.usable() or len(start.rating) < count:
            raise ValueError("start needs a valid rating for every player")
        since = None if last_played is None else np.asarray(last_played, dtype=np.float64)
        # Overflow is looked for once, in the final values, which it always reaches.
        with np.errstate(all="ignore"):
            return history.replay(
                RatingPool(start, since, self.rules), by_period(period, comparisons)
            )

    def _one_game(self, first: Side, second: Side) -> tuple[Comparisons, Floats, Floats]:
        a, b = ([side] if isinstance(side, Rating) else list(side) for side in (first, second))
        ratings = Ratings.of(a + b)
        game = self.compare([(range(len(a)), range(len(a), len(a + b)), 0.5)])
        return game, ratings.rating, variance_of(ratings.rd)
