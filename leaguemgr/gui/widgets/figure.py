"""What a chart shows, as plain data. Pages build these without loading the plotting library."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from leaguemgr.gui import local_formats
from leaguemgr.model.wording import count
from leaguemgr.rating import Rating
from leaguemgr.rating.values import Floats
from leaguemgr.reports.graph import Graph, Series


class Line(NamedTuple):
    label: str
    x: Floats
    y: Floats
    band: tuple[Floats, Floats] | None = None
    dotted: bool = False  # a dot at each point
    guide: bool = False  # a quiet line to compare with
    marked: NDArray[np.bool_] | None = None  # a dot at just these points


class Figure(NamedTuple):
    lines: Sequence[Line]
    read_out: Callable[[int, int], str]  # for a line and a point on it
    x_label: str = ""  # none for dates, given as seconds
    y_label: str = ""  # none to hide that axis
    scale: tuple[float, float] | None = None  # heights that must fit, besides the lines


def history_figure(
    graph: Graph, value: str = "rating", detail: Callable[[Series, int], str] | None = None
) -> Figure:
    """The ratings with their bands, or with `value` their RD or volatility."""
    style = local_formats.style()

    def read_out(line: int, point: int) -> str:
        series = graph.series[line]
        day, rating, rd, volatility, games = (part[point].item() for part in series.curve)
        low, high = (edge[point] for edge in series.band)
        figures = {
            "rating": f"{rating:.0f}, likely {low:.0f} to {high:.0f}",
            "rd": f"RD {rd:.1f}",
            "volatility": f"Volatility {volatility:.5f}",
        }
        played = detail(series, point) if detail and games else count(games, "game")
        return f"{series.label}\n{style.write_date(day)}\n{figures[value]}\n{played}"

    lines = [
        Line(
            series.label,
            series.curve.period.astype("M8[s]").astype(float),
            getattr(series.curve, value),
            series.band if value == "rating" else None,
            marked=series.marked,
        )
        for series in graph.series
    ]
    scale = graph.scale if lines and value == "rating" else None
    return Figure(lines, read_out, y_label={"rd": "RD"}.get(value, value.title()), scale=scale)


def bell_figure(ratings: Sequence[tuple[str, Rating]]) -> Figure:
    """Where each true strength may lie."""
    deviations = np.linspace(-3.5, 3.5, 141)
    lines = []
    for name, each in ratings:
        x, y = each.rating + deviations * each.rd, np.exp(-(deviations**2) / 2) / each.rd
        lines.append(Line(name, x, y, (np.zeros_like(y), y)))

    def read_out(line: int, _: int) -> str:
        name, rating = ratings[line]
        return "{}\n{:.0f}, likely {:.0f} to {:.0f}".format(name, rating.rating, *rating.interval())

    return Figure(lines, read_out, x_label="Where the true strength may lie")
