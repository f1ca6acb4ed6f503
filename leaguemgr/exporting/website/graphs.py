"""A player's graph. Its lines stretch with the page and its labels don't, to read at any width."""

from typing import NamedTuple

import numpy as np
from markupsafe import Markup

from leaguemgr.reports.graph import Graph, TimeSpan
from leaguemgr.reports.graph_layout import GraphLayout, Points, plot, year_once

_BOX = 1000
_MOST_POINTS = 400  # on a line; a screen shows no more
_LABEL_ROOM = 70  # that the line's own label needs on the axis


class View(NamedTuple):
    title: str
    drawing: Markup
    is_first: bool  # to be shown


def views(graph: Graph) -> list[View]:
    """One for each span that shows less than the next. A year is shown first, if there is one."""
    days = graph.series[0].curve.period
    length = (days[-1] - days[0]).item().days
    spans = [span for span in TimeSpan if span.value is None or span.value < length]
    first = TimeSpan.YEAR if TimeSpan.YEAR in spans else TimeSpan.ALL
    rating = f"{graph.series[0].curve.rating[-1]:.0f}"
    return [
        View(span.title, _drawing(plot(graph.within(span), _BOX, _BOX), rating), span is first)
        for span in spans
    ]


def _drawing(layout: GraphLayout, rating: str) -> Markup:
    (trace,) = layout.traces
    rules = "".join(
        f'<line x2="100%" y1="{y / 10:.1f}%" y2="{y / 10:.1f}%"/>'
        + f'<text x="100%" y="{y / 10:.1f}%" dx="10" dy="4">{label}</text>'
        * bool(abs(y - trace.label_y) > _LABEL_ROOM)
        for y, label in layout.y_ticks
    )
    dates = "".join(
        f'<text class="day" x="{x / 10:.1f}%" y="100%" dy="18">{label}</text>'
        for x, label in year_once(layout.x_ticks)
    )
    half = len(trace.band) // 2
    band = _path(trace.band[:half]) + " " + _path(trace.band[half:])
    # A line of no length with round ends is a dot, which stays round however it is stretched.
    markers = "".join([f"M{x:.0f} {y:.0f}h.01" for x, y in trace.markers.tolist()])
    x, y = (f"{each / 10:.1f}%" for each in trace.line[-1])
    return Markup(
        f'<svg role="img" aria-label="The rating over time, now {rating}, with its likely range">'
        f'{rules}{dates}<svg viewBox="0 0 {_BOX} {_BOX}" preserveAspectRatio="none">'
        f'<polygon points="{band}"/><polyline points="{_path(trace.line)}"/><path d="{markers}"/>'
        f'</svg><text class="now" x="{x}" y="{y}" dx="10" dy="4">{rating}</text></svg>'
    )


def _path(points: Points) -> str:
    shown = np.concatenate((points[: -1 : len(points) // _MOST_POINTS + 1], points[-1:]))
    return " ".join(["%d,%d"] * len(shown)) % tuple(shown.astype(int).ravel().tolist())
