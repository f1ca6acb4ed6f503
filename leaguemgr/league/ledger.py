"""Rated games with everybody's ratings at the time, and each game's part in each change."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from leaguemgr.league import replaying
from leaguemgr.league.records import Records
from leaguemgr.model.games import Game, Side
from leaguemgr.rating import Ratings
from leaguemgr.rating.working import Working, Workings


class Line(NamedTuple):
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


class Account(NamedTuple):
    """One player's period."""

    period: int
    working: Working
    lines: list[Line]


class Upset(NamedTuple):
    game: Game
    chance: float  # the winners' expected score beforehand
    winner_rating: float
    loser_rating: float


class Ledger:
    """A player's accounts are right if the games include all of theirs in those periods.

    The stored ratings give everybody's values going into each period, so periods don't depend
    on each other here. A player in each period becomes an entrant of their own, and the engine
    works them all out at once.
    """

    def __init__(self, league: Records, list_id: int, games: Sequence[Game]) -> None:
        settings = league.club.settings(list_id)
        engine, calendar = settings.engine, settings.calendar
        self._games = [game for game in games if game.rated]
        numbers = {day: calendar.number(day) for day in {game.date for game in self._games}}
        entrants: dict[tuple[int, int], int] = {}

        def enter(side: Side, period: int) -> list[int]:
            return [entrants.setdefault((player, period), len(entrants)) for player in side]

        seated = [
            (enter(game.first, period), enter(game.second, period), game.result.score)
            for game in self._games
            for period in (numbers[game.date],)
        ]
        self._entrants: dict[int, list[tuple[int, int]]] = {}
        for (player, period), entrant in entrants.items():
            self._entrants.setdefault(player, []).append((period, entrant))

        players, periods = np.array(list(entrants), dtype=np.intp).reshape(-1, 2).T
        before = Ratings(*(v[players] for v in replaying.starting_ratings(league, list_id)))
        rows = league.ratings.before_each(list_id, players, calendar.starts(periods))
        replaying.carry_in(before, rows, periods[rows["player"]], settings)

        arrays = engine.seat(seated, [game.neutral for game in self._games])
        self._workings = Workings(engine, before, arrays)
        weighted = before.rating[arrays.seats] * (1 if arrays.weight is None else arrays.weight)
        self._sides = list(
            zip(*(weighted[side::2].sum(0).tolist() for side in (0, 1)), strict=True)
        )

    def accounts(self, player: int) -> list[Account]:
        """Oldest first."""
        accounts = []
        for period, entrant in sorted(self._entrants.get(player, ())):
            working = self._workings.of(entrant)
            lines = []
            for part, shown in zip(working.games, _rounded_shares(working), strict=True):
                game, sides = self._games[part.game], self._sides[part.game]
                own, other = sides if player in game.first else sides[::-1]
                figures = working.before.rating, own, other, part.expected, part.score, part.share
                lines.append(Line(game, player, *figures, shown))
            accounts.append(Account(period, working, lines))
        return accounts

    def upsets(self) -> list[Upset]:
        """Wins by the side that was expected to lose, the least likely first."""
        found = []
        forecasts = self._workings.forecasts.tolist()
        for game, forecast, (first, second) in zip(
            self._games, forecasts, self._sides, strict=True
        ):
            if game.result.score > 0.5 > forecast:
                found.append(Upset(game, forecast, first, second))
            elif game.result.score < 0.5 < forecast:
                found.append(Upset(game, 1 - forecast, second, first))
        return sorted(found, key=lambda upset: upset.chance)


def _rounded_shares(working: Working) -> list[float]:
    """To a tenth of a point, with the odd tenths going to the shares that rounding cut most."""
    exact = [10 * game.share for game in working.games]
    tenths = [int(value // 1) for value in exact]
    spare = round(10 * round(working.change, 1)) - sum(tenths)
    for index in sorted(range(len(exact)), key=lambda i: tenths[i] - exact[i])[:spare]:
        tenths[index] += 1
    return [value / 10 for value in tenths]
