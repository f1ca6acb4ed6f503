"""Rated games with everybody's ratings at the time, and each game's part in each change."""

from collections.abc import Iterator, Sequence
from datetime import date
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from leaguemgr.league.ratings import replay
from leaguemgr.league.records import Records
from leaguemgr.model.games import Game, Side
from leaguemgr.model.periods import Days
from leaguemgr.rating import Ratings
from leaguemgr.rating.expectation import side_ratings
from leaguemgr.rating.games import Games
from leaguemgr.rating.values import Floats, Ints
from leaguemgr.rating.working import Working, Workings

_EPOCH = date(1970, 1, 1).toordinal()  # numpy takes a count of days far faster than a date


class GameShare(NamedTuple):
    """A game from one player's point of view. A side's rating is the mean of its players'."""

    game: Game
    player: int
    own_rating: float
    side_rating: float
    opponent_rating: float
    expected: float
    score: float
    share: float
    shown_share: float  # rounded so that a period's shares add up to its rounded change

    @property
    def partner(self) -> Side:
        return tuple(other for other in self.game.seen_by(self.player)[0] if other != self.player)

    @property
    def opponents(self) -> Side:
        return self.game.second if self.player in self.game.first else self.game.first


class PlayerPeriod(NamedTuple):
    """One player's period."""

    period: int
    working: Working
    lines: list[GameShare]


class Upset(NamedTuple):
    game: Game
    chance: float  # the winners' expected score beforehand
    winner_rating: float
    loser_rating: float


class ShareArrays(NamedTuple):
    """Lines as arrays, for sums over many of them."""

    player: Ints
    date: Days
    own_rating: Floats
    own_rd: Floats
    side_rating: Floats
    opponent_rating: Floats
    score: Floats
    share: Floats

    def where(self, chosen: NDArray[Any] | slice) -> "ShareArrays":
        return ShareArrays._make(column[chosen] for column in self)


class GameShares:
    """A player's accounts are right if the games include all of theirs in those periods.

    The stored ratings give everybody's values going into each period, so periods don't depend
    on each other here. A player in each period becomes an entrant of their own, and the engine
    works them all out at once.
    """

    def __init__(self, league: Records, list_id: int, games: Sequence[Game]) -> None:
        settings, id_limit = league.club.settings(list_id), league.players.id_limit()
        engine, calendar = settings.engine, settings.calendar
        self._games = [game for game in games if game.rated]
        days = np.array([game.date.toordinal() - _EPOCH for game in self._games], "M8[D]")
        arrays = Games.of(
            ((game.first, game.second), (1, 1), game.result.score) for game in self._games
        ).comparisons(engine.advantage_in([game.neutral for game in self._games]))

        period = calendar.numbers(days)[arrays.whose()[0]]
        keys = period * id_limit + arrays.seats.ravel()
        keys, entrants = np.unique(keys, return_inverse=True)
        arrays = arrays._replace(seats=entrants.reshape(arrays.seats.shape))
        self._periods, self._players = np.divmod(keys, id_limit)

        before = Ratings(*(v[self._players] for v in replay.starting_ratings(league, list_id)))
        stored = league.ratings.before_each(list_id, self._players, calendar.starts(self._periods))
        replay.carry_in(before, stored, self._periods[stored["player"]], settings)

        self._days, self._before, self._workings = (
            days,
            before,
            Workings(engine, before, arrays),
        )
        self._sides = side_ratings(arrays, before.rating)

    def played_periods(self, player: int) -> list[PlayerPeriod]:
        """Oldest first."""
        played_periods = []
        for entrant in np.flatnonzero(self._players == player).tolist():
            working = self._workings.of(entrant)
            lines = []
            for part, shown in zip(working.parts, _rounded_shares(working), strict=True):
                game, sides = self._games[part.comparison], self._sides[:, part.comparison].tolist()
                own, other = sides if player in game.first else sides[::-1]
                figures = working.before.rating, own, other, part.expected, part.score, part.share
                lines.append(GameShare(game, player, *figures, shown))
            played_periods.append(PlayerPeriod(int(self._periods[entrant]), working, lines))
        return played_periods

    def lines(self) -> ShareArrays:
        """Everybody's, by player and then date."""
        entrant, game, side, _, _, score, _, _, share = self._workings.parts
        lines = ShareArrays(
            self._players[entrant],
            self._days[game],
            self._before.rating[entrant],
            self._before.rd[entrant],
            self._sides[side, game],
            self._sides[1 - side, game],
            score,
            share,
        )
        return lines.where(np.argsort(lines.player, kind="stable"))

    def upsets(self) -> Iterator[Upset]:
        """Wins by the side that was expected to lose, the least likely first."""
        forecasts = self._workings.forecasts
        for index in np.argsort(np.minimum(forecasts, 1 - forecasts), kind="stable").tolist():
            game, forecast = self._games[index], float(forecasts[index])
            first, second = self._sides[:, index].tolist()
            if game.result.score > 0.5 > forecast:
                yield Upset(game, forecast, first, second)
            elif game.result.score < 0.5 < forecast:
                yield Upset(game, 1 - forecast, second, first)


def _rounded_shares(working: Working) -> list[float]:
    """To a tenth of a point, with the odd tenths going to the shares that rounding cut most."""
    exact = [10 * game.share for game in working.parts]
    tenths = [int(value // 1) for value in exact]
    spare = round(10 * round(working.change, 1)) - sum(tenths)
    for index in sorted(range(len(exact)), key=lambda i: tenths[i] - exact[i])[:spare]:
        tenths[index] += 1
    return [value / 10 for value in tenths]
