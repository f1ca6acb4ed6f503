"""Everybody's games and shares at once, without the working, for pages that list whole years."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from itertools import chain
from typing import NamedTuple

import numpy as np

from leaguemgr.league.ratings.game_shares import GameShares
from leaguemgr.league.ratings.share_lines import GameShare, PlayerPeriod, rounded_to_add_up


class PeriodLines(NamedTuple):
    period: int
    rating: float  # after it
    change: float
    lines: list[GameShare]

    @classmethod
    def of(cls, played: PlayerPeriod) -> "PeriodLines":
        return cls(played.period, played.working.rating, played.working.change, played.lines)


class EverybodysShares(GameShares):
    def period_lines(self, player: int) -> list[PeriodLines]:
        """As `played_periods` gives them, and several times as fast for games of two sides."""
        if len(self._game) > len(self._games):
            return list(map(PeriodLines.of, self.played_periods(player)))
        return self._by_player.get(player, [])

    @cached_property
    def _by_player(self) -> dict[int, list[PeriodLines]]:
        found = defaultdict(list)
        for player, period in self._each_period() if self._games else ():
            found[player].append(period)
        return found

    def _each_period(self) -> Iterator[tuple[int, PeriodLines]]:
        parts = self._workings.parts
        starts = np.flatnonzero(np.diff(parts.player, prepend=-1))
        changes, shares = np.add.reduceat(parts.share, starts), parts.share.tolist()
        spans = list(map(slice, starts.tolist(), [*starts[1:].tolist(), None]))
        shown = map(rounded_to_add_up, map(shares.__getitem__, spans), changes.tolist())
        columns = (
            self._players[parts.player],
            parts.side,
            self._side_ratings[1 - parts.side, parts.comparison],
            parts.expected,
            np.abs(parts.side - self._scores[parts.comparison]),
            parts.score,
        )
        games = map(self._games.__getitem__, parts.comparison.tolist())
        figures = *(column.tolist() for column in columns), shares, chain.from_iterable(shown)
        lines = list(map(GameShare, games, *figures))
        totals = self._periods, self._before.rating + changes, changes
        periods = map(
            PeriodLines, *(each.tolist() for each in totals), map(lines.__getitem__, spans)
        )
        return zip(self._players.tolist(), periods, strict=True)
