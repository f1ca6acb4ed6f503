"""Rated games with everybody's ratings at the time, and each game's part in each change."""

from collections.abc import Iterator, Sequence
from datetime import date
from statistics import fmean
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from leaguemgr.league.ratings import replay
from leaguemgr.league.ratings.margins import points_of, under_margin
from leaguemgr.league.records import Records
from leaguemgr.model.games import Game, Side
from leaguemgr.model.periods import Days
from leaguemgr.rating import Ratings
from leaguemgr.rating.expectation import side_ratings
from leaguemgr.rating.games import Games
from leaguemgr.rating.ragged import starts_of
from leaguemgr.rating.values import Floats, Ints
from leaguemgr.rating.working import Working, Workings

_EPOCH = date(1970, 1, 1).toordinal()  # numpy takes a count of days far faster than a date


class ComparisonShare(NamedTuple):
    """A game against one of its other sides. A side's rating is the mean of its players'."""

    opponents: Side
    opponent_rating: float
    expected: float
    score: float  # as it was rated, so after any margin
    share: float
    shown_share: float  # rounded so that a period's shares add up to its rounded change


class GameShare(NamedTuple):
    """A game from one player's point of view: its comparisons' means, and their shares' sum."""

    game: Game
    player: int
    opponent_rating: float
    expected: float
    score: float
    share: float
    shown_share: float
    comparisons: list[ComparisonShare]

    @property
    def outcome(self) -> float:
        return self.game.outcome_for(self.player)

    @property
    def partner(self) -> Side:
        own = self.game.sides[self.game.side_of(self.player)]
        return tuple(other for other in own if other != self.player)

    @property
    def opponents(self) -> Side:
        return self.game.opponents_of(self.player)


class PlayerPeriod(NamedTuple):
    """One player's period."""

    period: int
    working: Working
    lines: list[GameShare]


class Upset(NamedTuple):
    game: Game
    winners: Side
    losers: Side
    chance: float  # the winners' expected score beforehand
    winner_rating: float
    loser_rating: float


class ShareArrays(NamedTuple):
    """An entry for each player in each comparison, for sums over many of them."""

    player: Ints
    date: Days
    own_rating: Floats
    own_rd: Floats
    side_rating: Floats
    opponent_rating: Floats
    score: Floats  # by who won, whatever the margin
    share: Floats

    def where(self, chosen: NDArray[Any] | slice) -> "ShareArrays":
        return ShareArrays._make(column[chosen] for column in self)


class GameShares:
    """A player's shares are right if the games include all of theirs in those periods.

    The stored ratings give everybody's values going into each period, so periods don't depend
    on each other here. A player in each period becomes an entrant of their own, and the engine
    works them all out at once.
    """

    def __init__(self, league: Records, list_id: int, games: Sequence[Game]) -> None:
        settings, id_limit = league.club.settings(list_id), league.players.id_limit()
        engine, calendar = settings.engine, settings.calendar
        self._games = [game for game in games if game.rated]
        laid_out = Games.of(
            (game.sides, game.result.places, game.result.score) for game in self._games
        )
        advantage = engine.advantage_in([game.neutral for game in self._games])
        arrays = laid_out.comparisons(advantage)
        self._game, sides = laid_out.origins
        self._sides = sides - starts_of(laid_out.side_count)[self._game]
        days = np.array([game.date.toordinal() - _EPOCH for game in self._games], "M8[D]")
        self._days, self._scores = days[self._game], arrays.score
        if settings.margin:
            points = points_of([game.result for game in self._games])
            arrays = under_margin(laid_out, points, settings.margin).comparisons(advantage)

        period = calendar.numbers(self._days)[arrays.whose()[0]]
        keys = period * id_limit + arrays.seats.ravel()
        keys, entrants = np.unique(keys, return_inverse=True)
        arrays = arrays._replace(seats=entrants.reshape(arrays.seats.shape))
        self._periods, self._players = np.divmod(keys, id_limit)

        before = Ratings(*(v[self._players] for v in replay.starting_ratings(league, list_id)))
        stored = league.ratings.before_each(list_id, self._players, calendar.starts(self._periods))
        replay.carry_in(before, stored, self._periods[stored["player"]], settings)

        self._before, self._workings = before, Workings(engine, before, arrays)
        self._side_ratings = side_ratings(arrays, before.rating)

    def played_periods(self, player: int) -> list[PlayerPeriod]:
        """Oldest first."""
        entrants = np.flatnonzero(self._players == player).tolist()
        workings = map(self._workings.of, entrants)
        return [
            PlayerPeriod(period, working, self._game_shares(player, working))
            for period, working in zip(self._periods[entrants].tolist(), workings, strict=True)
        ]

    def arrays(self) -> ShareArrays:
        """Everybody's, by player and then date."""
        entrant, comparison, side, *_, share = self._workings.parts
        arrays = ShareArrays(
            self._players[entrant],
            self._days[comparison],
            self._before.rating[entrant],
            self._before.rd[entrant],
            self._side_ratings[side, comparison],
            self._side_ratings[1 - side, comparison],
            np.abs(side - self._scores[comparison]),
            share,
        )
        return arrays.where(np.argsort(arrays.player, kind="stable"))

    def upsets(self) -> Iterator[Upset]:
        """Games won by a side that was expected to lose to another, the least likely first."""
        forecasts, seen = self._workings.forecasts, set()
        (surprises,) = ((self._scores - 0.5) * (forecasts - 0.5) < 0).nonzero()
        chances = np.minimum(forecasts, 1 - forecasts)[surprises]
        for at in np.argsort(chances, kind="stable").tolist():
            comparison = surprises[at]
            won, lost = (0, 1) if self._scores[comparison] > 0.5 else (1, 0)
            game, sides = self._games[self._game[comparison]], self._sides[:, comparison].tolist()
            if game.result.outcome(sides[won]) > 0.5 and game.id not in seen:
                seen.add(game.id)
                ratings = self._side_ratings[[won, lost], comparison].tolist()
                winners, losers = game.sides[sides[won]], game.sides[sides[lost]]
                yield Upset(game, winners, losers, float(chances[at]), *ratings)

    def _game_shares(self, player: int, working: Working) -> list[GameShare]:
        by_game: dict[int, list[ComparisonShare]] = {}
        for part, shown in zip(working.parts, _rounded_shares(working), strict=True):
            game, other = self._game.item(part.comparison), (1 - part.side, part.comparison)
            opponents = self._games[game].sides[self._sides.item(other)]
            rating = self._side_ratings.item(other)
            by_game.setdefault(game, []).append(
                ComparisonShare(opponents, rating, part.expected, part.score, part.share, shown)
            )
        return [_summed(self._games[game], player, parts) for game, parts in by_game.items()]


def _summed(game: Game, player: int, parts: list[ComparisonShare]) -> GameShare:
    if len(parts) == 1:
        return GameShare(game, player, *parts[0][1:], parts)
    _, ratings, expected, scores, shares, shown = zip(*parts, strict=True)
    means = fmean(ratings), fmean(expected), fmean(scores)
    return GameShare(game, player, *means, sum(shares), round(sum(shown), 1), parts)


def _rounded_shares(working: Working) -> list[float]:
    """To a tenth of a point, with the odd tenths going to the shares that rounding cut most."""
    exact = [10 * part.share for part in working.parts]
    tenths = [int(value // 1) for value in exact]
    spare = round(10 * round(working.change, 1)) - sum(tenths)
    for index in sorted(range(len(exact)), key=lambda i: tenths[i] - exact[i])[:spare]:
        tenths[index] += 1
    return [value / 10 for value in tenths]
