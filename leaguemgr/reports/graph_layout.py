"""Where a graph's lines, ticks and labels go, for those who draw it."""

import math
from collections.abc import Iterable, Iterator
from datetime import date
from itertools import product
from typing import NamedTuple, TypeVar

import numpy as np

from leaguemgr.model.periods import Days
from leaguemgr.model.wording import MONTHS
from leaguemgr.rating.values import Floats
from leaguemgr.reports.graph import Graph

# Okabe and Ito's colours, which stay distinct under the common kinds of colour blindness.
SERIES_COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9")


Where = TypeVar("Where")
Points = Floats
"""A row of x and y for each."""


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
        return np.column_stack((x, y))

    lines = [points(each.curve.period, each.curve.rating).round(1) for each in graph.series]
    label_ys = spread([line.item(-1, 1) for line in lines], label_height, height)
    traces = []
    for index, (each, line) in enumerate(zip(graph.series, lines, strict=True)):
        lower, upper = (points(each.curve.period, edge) for edge in each.band)
        colour = SERIES_COLOURS[index % len(SERIES_COLOURS)]
        band = _outline(upper, lower, height) if banded else np.empty((0, 2))
        traces.append(Trace(each.label, colour, line, band, label_ys[index], line[each.marked]))
    span = float((last - first).astype(int))
    return GraphLayout(
        traces,
        [
            ((day - first.item()).days / span * width, t)
            for day, t in date_ticks(first.item(), last.item())
        ],
        [((high - v) / (high - low) * height, f"{v:.0f}") for v in np.arange(low, high + 1, step)],
    )


def _outline(upper: Points, lower: Points, height: float) -> Points:
    """Cut to the box. An edge gets a point where it leaves the box, so that it keeps its slope."""
    at: Floats = np.arange(len(upper), dtype=float)
    places = [at]
    for edge, limit in product((upper, lower), (0, height)):
        beyond = edge[:, 1] - limit
        before = np.flatnonzero(beyond[:-1] * beyond[1:] < 0)
        places.append(before + beyond[before] / (beyond[before] - beyond[before + 1]))
    along = np.sort(np.concatenate(places))
    x, top, bottom = (np.interp(along, at, each) for each in (*upper.T, lower[:, 1]))
    y = np.concatenate((top, bottom[::-1])).clip(0, height)
    return np.column_stack((np.concatenate((x, x[::-1])), y)).round(1)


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


def year_once(ticks: Iterable[tuple[Where, str]]) -> Iterator[tuple[Where, str]]:
    """Where there is little room, months with their years would run together."""
    year = None
    for where, label in ticks:
        month, _, its_year = label.partition(" ")
        yield where, month if its_year.isdigit() and its_year == year else label
        year = its_year


def spread(wanted: list[float], gap: float, bottom: float) -> list[float]:
    """Move labels apart, keeping their order."""
    placed, previous = list(wanted), -gap
    order = sorted(range(len(wanted)), key=wanted.__getitem__)
    for rank, index in enumerate(order):
        lowest = bottom - gap * (len(order) - 1 - rank)
        previous = placed[index] = min(max(wanted[index], previous + gap), lowest)
    return placed
