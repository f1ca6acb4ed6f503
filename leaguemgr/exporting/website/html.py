"""Tables and graphs for the website. Every piece of text is escaped on its way in."""

from collections.abc import Mapping
from html import escape
from typing import Any

from markupsafe import Markup

from leaguemgr.reports.graph import Graph, GraphLayout, plot, trend_points
from leaguemgr.reports.table import Column, For, Kind, Table

GRAPH_BOX = 1000


def graph_plot(graph: Graph) -> GraphLayout:
    return plot(graph, GRAPH_BOX, GRAPH_BOX)


class Tables:
    """Built by hand, not by a template: a club's ten years come to a million cells."""

    def __init__(self, root: str, pages: Mapping[int, str]) -> None:
        self._root, self._pages = root, pages

    def render(self, table: Table) -> Markup:
        if not table.rows:
            return Markup('<p class="quiet">{}</p>').format(table.empty)
        columns = table.columns_for(For.PEOPLE)
        classes = [f"{c.align} {c.key}{' strong' if c.strong else ''}" for c in columns]
        axis = next((table.axis(c) for c in columns if c.kind is Kind.RANGE), (0.0, 1.0))
        head = "".join(
            f'<th class="{css}">{escape(column.title)}</th>'
            for column, css in zip(columns, classes, strict=True)
        )
        body = "\n<tr>".join(
            "".join(
                f'<td class="{css}">{self._cell(column, row, axis)}'
                for column, css in zip(columns, classes, strict=True)
            )
            for row in table.rows
        )
        note = f'<p class="quiet">{escape(table.note)}</p>' if table.note else ""
        return Markup(
            f'<div class="table"><table><thead><tr>{head}</thead>\n<tr>{body}</table></div>{note}'
        )

    def _cell(self, column: Column, row: Any, axis: tuple[float, float]) -> str:
        if column.kind is Kind.RANGE:
            return _range(column.value(row), axis)
        if column.kind is Kind.TREND:
            return _trend(column.value(row))
        if column.players:
            value = column.value(row)
            names = [value] if isinstance(value, str) else value
            text = " &amp; ".join(map(self._link, column.players(row), names))
        else:
            text = escape(column.text(row))
        if column.kind is Kind.CHANGE and text:
            return f'<span class="{"rise" if column.direction(row) > 0 else "fall"}">{text}</span>'
        return (
            f'{text}<span class="mark">{escape(column.mark_of(row))}</span>'
            if column.mark
            else text
        )

    def _link(self, player: int, name: str) -> str:
        if player not in self._pages:
            return f"<bdi>{escape(name)}</bdi>"
        return f'<a dir="auto" href="{self._root}{self._pages[player]}">{escape(name)}</a>'


def _range(values: tuple[float, float, float], axis: tuple[float, float]) -> str:
    low, middle, high = (100 * (value - axis[0]) / (axis[1] - axis[0]) for value in values)
    return (
        f'<svg role="img" aria-label="{values[0]:.0f} to {values[2]:.0f}">'
        f'<line x1="{low:.1f}%" x2="{high:.1f}%" y1="50%" y2="50%"/>'
        f'<circle cx="{middle:.1f}%" cy="50%" r="3.5"/></svg>'
    )


def _trend(values: Any) -> str:
    points = " ".join(f"{x:.0f},{y:.0f}" for x, y in trend_points(values, 100, 100))
    return (
        '<svg aria-hidden="true" viewBox="0 0 100 100" preserveAspectRatio="none">'
        f'<polyline points="{points}"/></svg>'
    )
