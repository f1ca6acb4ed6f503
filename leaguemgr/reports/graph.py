"""A graph of ratings over time, and its geometry for those who draw it on a page."""

import math
from collections.abc import Mapping, Sequence
from datetime import date
from enum import Enum
from itertools import compress
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from leaguemgr.league.ratings import history
from leaguemgr.league.ratings.history import Curve
from leaguemgr.league.records import Records
from leaguemgr.model.periods import Days
from leaguemgr.model.wording import MONTHS
from leaguemgr.rating.values import INTERVAL_RDS, Floats

# Okabe and Ito's colours, which stay distinct under the common kinds of colour blindness.
SERIES_COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9")

# Rating points. Without a floor, a change of a point or two would look dramatic.
_LEAST_SCALE = 50
_MOST_MARKERS = 60  # on a line; more would run together

Points = list[tuple[float, float]]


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
    names: Mapping[int, str] | None = None,
) -> Graph:
    """Up to a period, by default the last closed. Players with no rating yet are left out."""
    through = league.last_closed if through is None else through
    if through is None:
        return Graph(title, [])
    names, until = names or league.players.names(), league.calendar.start(through)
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


class Trace(NamedTuple):
    label: str
    colour: str
    line: Points
    band: Points  # an outline; empty when several lines share the graph
    label_y: float
    markers: Points  # the periods with games


class GraphLayout(NamedTuple):
    """Coordinates within a box, with y downwards."""

    traces: list[Trace]
    x_ticks: list[tuple[float, str]]
    y_ticks: list[tuple[float, str]]


def plot(graph: Graph, width: float, height: float, label_height: float = 0) -> GraphLayout:
    banded = len(graph.series) == 1
    least, most = graph.scale
    days = np.concatenate([each.curve.period for each in graph.series])
    step = _round_step((most - least) / 7)
    low, high = math.floor(least / step) * step, (most // step + 1) * step
    first, last = days.min(), days.max()
    if first == last:
        first, last = first - np.timedelta64(7, "D"), last + np.timedelta64(7, "D")

    def points(when: Days, rating: Floats) -> Points:
        x, y = (when - first) / (last - first) * width, (high - rating) / (high - low) * height
        return list(zip(x.round(1).tolist(), y.clip(0, height).round(1).tolist(), strict=True))

    lines = [points(each.curve.period, each.curve.rating) for each in graph.series]
    label_ys = spread([line[-1][1] for line in lines], label_height, height)
    traces = []
    for index, (each, line) in enumerate(zip(graph.series, lines, strict=True)):
        lower, upper = (points(each.curve.period, edge) if banded else [] for edge in each.band)
        colour = SERIES_COLOURS[index % len(SERIES_COLOURS)]
        markers = list(compress(line, each.marked))
        band = upper + lower[::-1]
        traces.append(Trace(each.label, colour, line, band, label_ys[index], markers))
    span = float((last - first).astype(int))
    return GraphLayout(
        traces,
        [
            ((day - first.item()).days / span * width, t)
            for day, t in date_ticks(first.item(), last.item())
        ],
        [((high - v) / (high - low) * height, f"{v:.0f}") for v in np.arange(low, high + 1, step)],
    )


def _round_step(rough: float) -> float:
    power = 10.0 ** math.floor(math.log10(rough))
    return next(power * factor for factor in (1, 2, 5, 10) if power * factor >= rough)


def date_ticks(first: date, last: date, most: int = 5) -> list[tuple[date, str]]:
    """Round dates for an axis: days, months or years, as the span calls for."""
    start, stop = (day.year * 12 + day.month - 1 for day in (first, last))
    if stop - start < 3:
        step = 7 * math.ceil((last - first).days / 7 / most) or 1
        days = [
            date.fromordinal(n)
            for n in range(first.toordinal(), last.toordinal() + 1)
            if (n - 1) % step == 0
        ]
        return [(day, f"{day.day} {MONTHS[day.month - 1][:3]}") for day in days]
    step = next((s for s in (1, 2, 3, 6) if (stop - start) / s <= most), 0)
    step = step or 12 * int(_round_step(max((stop - start) / 12 / most, 1)))
    days = [date(m // 12, m % 12 + 1, 1) for m in range(start + 1, stop + 1) if m % step == 0]
    return [
        (day, str(day.year) if step >= 12 else f"{MONTHS[day.month - 1][:3]} {day.year}")
        for day in days
    ]


def spread(wanted: list[float], gap: float, bottom: float) -> list[float]:
    """Move labels apart, keeping their order."""
    placed, previous = list(wanted), -gap
    order = sorted(range(len(wanted)), key=wanted.__getitem__)
    for rank, index in enumerate(order):
        lowest = bottom - gap * (len(order) - 1 - rank)
        previous = placed[index] = min(max(wanted[index], previous + gap), lowest)
    return placed
