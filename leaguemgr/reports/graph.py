"""A graph of ratings over time."""

from collections.abc import Sequence
from datetime import date
from enum import Enum
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from leaguemgr.league.ratings import history
from leaguemgr.league.ratings.history import Curve
from leaguemgr.league.records import Records
from leaguemgr.rating.values import INTERVAL_RDS, Floats

# Rating points. Without a floor, a change of a point or two would look dramatic.
_LEAST_SCALE = 50
_MOST_MARKERS = 60  # on a line; more would run together


class TimeSpan(Enum):
    """How far back a graph goes, in days."""

    THREE_MONTHS = 91
    YEAR = 364
    ALL = None

    @property
    def title(self) -> str:
        return {"THREE_MONTHS": "3 months", "YEAR": "1 year", "ALL": "All"}[self.name]


class Series(NamedTuple):
    player_id: int
    label: str
    curve: Curve

    @property
    def band(self) -> tuple[Floats, Floats]:
        reach = INTERVAL_RDS * self.curve.rd
        return self.curve.rating - reach, self.curve.rating + reach

    @property
    def marked(self) -> NDArray[np.bool_]:
        """Which points have a marker: the periods with games, unless there are too many."""
        played = self.curve.games > 0
        return played if played.sum() <= _MOST_MARKERS else np.zeros_like(played)

    def since(self, day: date) -> "Series":
        """Somebody who was away on that day begins with the rating that they had then."""
        first = int(np.searchsorted(self.curve.period, np.datetime64(day), side="right")) - 1
        if first < 0:
            return self
        curve = Curve._make(part[first:].copy() for part in self.curve)
        if curve.period[0] < day:
            curve.period[0], curve.games[0] = day, 0
        return self._replace(curve=curve)


class Graph(NamedTuple):
    title: str
    series: Sequence[Series]

    def within(self, span: TimeSpan) -> "Graph":
        if span.value is None or not self.series:
            return self
        last = max(each.curve.period[-1] for each in self.series)
        since = (last - np.timedelta64(span.value, "D")).item()
        return self._replace(series=[each.since(since) for each in self.series])

    @property
    def scale(self) -> tuple[float, float]:
        """The ratings that must fit. A lone line also has room for its band at the narrowest."""
        ratings = np.concatenate([each.curve.rating for each in self.series])
        low, high = float(ratings.min()), float(ratings.max())
        if len(self.series) == 1:
            surest = self.series[0].curve.rd.argmin()
            lower, upper = (float(edge[surest]) for edge in self.series[0].band)
            low, high = min(low, lower), max(high, upper)
        spare = max(0, _LEAST_SCALE - (high - low)) / 2
        return low - spare, high + spare


def rating_graph(
    league: Records,
    list_id: int,
    players: Sequence[int],
    through: int | None = None,
    *,
    since: date = date.min,
    live: bool = False,
    title: str = "Rating history",
) -> Graph:
    """Up to a period, by default the last closed. Players with no rating yet are left out."""
    through = league.last_closed if through is None else through
    if through is None:
        return Graph(title, [])
    names, until = league.players.names(), league.calendar.start(through)
    players = [player for player in players if player in names]
    histories = (
        history.live_careers(league, list_id, players)
        if live
        else [history.career(league, list_id, player, until) for player in players]
    )
    series = []
    for player, career in zip(players, histories, strict=True):
        curve = history.curve(league, list_id, career, through)
        if (curve.period >= np.datetime64(since)).any():
            series.append(Series(player, names[player], curve).since(since))
    return Graph(title, series)
