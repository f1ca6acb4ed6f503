"""Rated games with everybody's ratings at the time, and each game's part in each change."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from itertools import groupby
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from leaguemgr.league.ratings import replay
from leaguemgr.league.ratings.margins import points_of, under_margin
from leaguemgr.league.ratings.share_lines import (
    ComparisonShare,
    GameShare,
    PlayerPeriod,
    rounded_to_add_up,
)
from leaguemgr.league.records import Records
from leaguemgr.model.games import Game, Side, side_name
from leaguemgr.model.periods import Days
from leaguemgr.rating import Ratings
from leaguemgr.rating.expectation import side_ratings
from leaguemgr.rating.games import Games
from leaguemgr.rating.ragged import starts_of
from leaguemgr.rating.values import Floats, Ints
from leaguemgr.rating.working import Part, Working, Workings

_EPOCH = date(1970, 1, 1).toordinal()  # numpy takes a count of days far faster than a date

GameChanges = dict[int, dict[int, float]]
"""By game and then player: the rating points that the game gained or lost."""


class Upset(NamedTuple):
    game: Game
    winners: Side
    losers: Side
    chance: float  # the winners' expected score beforehand
    winner_rating: float
    loser_rating: float

    def in_words(self, names: Mapping[int, str]) -> str:
        """Among several sides, it names the one that the winners were least likely to beat."""
        if not self.game.result.placings:
            return self.game.in_words(names)
        winners, losers = side_name(self.winners, names), side_name(self.losers, names)
        return f"{winners} beat {losers} in winning a game of {len(self.game.sides)} sides"


class ShareArrays(NamedTuple):
    """An entry for each player in each comparison, for sums over many of them."""

    player: Ints
    game: Ints  # its position among those rated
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
        # Two sides go by their score, so their places needn't be worked out.
        laid_out = Games.of(
            (game.sides, game.result.placings or (1, 2), game.result.score) for game in self._games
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
            self._game[comparison],
            self._days[comparison],
            self._before.rating[entrant],
            self._before.rd[entrant],
            self._side_ratings[side, comparison],
            self._side_ratings[1 - side, comparison],
            np.abs(side - self._scores[comparison]),
            share,
        )
        return arrays.where(np.argsort(arrays.player, kind="stable"))

    def changes(self) -> GameChanges:
        lines = self.arrays()
        found: GameChanges = {game.id: dict.fromkeys(game.players, 0.0) for game in self._games}
        by_position = list(found.values())
        columns = lines.game.tolist(), lines.player.tolist(), lines.share.tolist()
        for game, player, share in zip(*columns, strict=True):
            by_position[game][player] += share
        return found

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
        game_of = self._game.item
        games = [
            (self._games[game], list(parts))
            for game, parts in groupby(working.parts, key=lambda part: game_of(part.comparison))
        ]
        shares = [sum([part.share for part in parts]) for _, parts in games]
        return [
            self._among_several(game, player, parts, shown)
            if game.result.placings
            else self._against_one(game, player, parts[0], shown)
            for (game, parts), shown in zip(
                games, rounded_to_add_up(shares, working.change), strict=True
            )
        ]

    def _against_one(self, game: Game, player: int, part: Part, shown: float) -> GameShare:
        comparison, side, _, expected, counted_as, _, _, share = part
        rating, score = self._side_ratings.item(1 - side, comparison), game.result.outcome(side)
        return GameShare(game, player, side, rating, expected, score, counted_as, share, shown)

    def _among_several(self, game: Game, player: int, parts: list[Part], shown: float) -> GameShare:
        shares, comparisons = [part.share for part in parts], []
        for part, rounded in zip(parts, rounded_to_add_up(shares, shown), strict=True):
            at = 1 - part.side, part.comparison
            other, rating = self._sides.item(at), self._side_ratings.item(at)
            figures = rating, part.expected, part.score, part.share, rounded
            comparisons.append(ComparisonShare(other, game.sides[other], *figures))
        _, _, ratings, forecasts, scores, _, _ = zip(*comparisons, strict=True)
        rating, expected, score = (sum(each) / len(parts) for each in (ratings, forecasts, scores))
        side = self._sides.item(parts[0].side, parts[0].comparison)
        return GameShare(
            game, player, side, rating, expected, score, score, sum(shares), shown, comparisons
        )
