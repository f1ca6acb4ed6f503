"""Tables and graphs for the website. Every piece of text is escaped on its way in."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial
from html import escape
from itertools import starmap
from typing import Any

from markupsafe import Markup

from leaguemgr.model.games import Side
from leaguemgr.reports.competitions.fixtures import FixtureRow
from leaguemgr.reports.graph import Graph, GraphLayout, plot
from leaguemgr.reports.phrases import Phrase, Run
from leaguemgr.reports.table import FIGURES, Column, For, Kind, Table

GRAPH_BOX = 1000
_ON_A_PHONE = {
    "Buchholz cut 1": "BH1",
    "Buchholz": "BH",
    "Sonneborn-Berger": "SB",
    "Head to head": "H2H",
    "Point difference": "Point diff.",
}

_Layout = tuple[str, list[tuple[str, Callable[[Any], str]]]]
"""A table's header, and each column's opening tag with what writes its cells."""


def graph_plot(graph: Graph) -> GraphLayout:
    return plot(graph, GRAPH_BOX, GRAPH_BOX)


class Tables:
    """Built by hand, not by a template: a club's ten years come to a million cells."""

    def __init__(self, root: str, pages: Mapping[int, str], names: Mapping[int, str]) -> None:
        self._root, self._pages, self._names = root, pages, names
        self._link, self._run = cache(self._name_as_link), cache(self._run_as_markup)
        self._layouts: dict[int, tuple[Sequence[Column], _Layout]] = {}

    def render(self, table: Table, css: str = "", *, with_note: bool = True) -> Markup:
        if not table.rows:
            return Markup('<p class="quiet">{}</p>').format(table.empty)
        head, cells = self._layout(table)
        rows = ["".join([tag + write(row) for tag, write in cells]) for row in table.rows]
        if table.details:
            for index, details in enumerate(map(table.details, table.rows)):
                rows[index] += self._row_that_opens(details, len(cells)) if details else ""
        body = "\n<tr>".join(rows)
        note = f'<p class="quiet">{escape(table.note)}</p>' if table.note and with_note else ""
        box = f"table {css}".strip()
        return Markup(
            f'<div class="{box}"><table><thead><tr>{head}</thead>\n<tr>{body}</table></div>{note}'
        )

    def side(self, players: Side) -> Markup:
        return Markup(self._links(players, [self._names[player] for player in players]))

    def phrase(self, phrase: Phrase) -> Markup:
        return Markup("".join(map(self._run, phrase)))

    def fixtures(self, rows: Sequence[tuple[FixtureRow, str]]) -> Markup:
        """Each with a note to go beneath it."""
        return Markup(f'<ul class="fixtures">{"".join(starmap(self._fixture, rows))}</ul>')

    def _fixture(self, row: FixtureRow, note: str) -> str:
        first, second = self._links(row.sides[0], row.first), self._links(row.sides[1], row.second)
        if not second:
            return f'\n<li><span>{first}</span><span class="quiet">bye</span>'
        tags = ["b" if row.fixture.winning_side == side else "span" for side in (0, 1)]
        css = ' class="overdue"' if row.overdue else ""
        return (
            f"\n<li{css}><{tags[0]}>{first}</{tags[0]}><span>{escape(row.result or 'v')}</span>"
            f"<{tags[1]}>{second}</{tags[1]}>{note and f'<small>{escape(note)}</small>'}"
        )

    def _layout(self, table: Table) -> _Layout:
        """A player's page has many small tables that share their columns."""
        columns = table.columns
        if (known := self._layouts.get(id(columns))) is not None:
            return known[1]
        head, cells = "", []
        for column in table.columns_for(For.PEOPLE):
            css = f"{column.align} {column.key}{' strong' if column.strong else ''}"
            head += f'<th class="{css}">{_title(column.title)}</th>'
            cells.append((f'<td class="{css}">', self._writer(table, column)))
        if all(column.kind is not Kind.RANGE for column in columns):  # whose axis is the table's
            self._layouts[id(columns)] = columns, (head, cells)  # kept, so the id stays theirs
        return head, cells

    def _row_that_opens(self, details: Table, columns: int) -> str:
        return (
            f'\n<tr class="opens"><td colspan="{columns}"><details>'
            f"<summary>{escape(details.title)}</summary>{self.render(details)}</details>"
        )

    def _writer(self, table: Table, column: Column) -> Callable[[Any], str]:
        """What writes a column's cells, chosen once for all its rows."""
        get, players, mark = column.getter, column.players, column.mark
        if column.kind is Kind.RANGE:
            axis = table.axis(column)
            return lambda row: f"{_range(get(row), axis)}<small>{column.text(row)}</small>"
        if column.kind is Kind.FORM:
            return column.text
        if column.kind is Kind.PHRASE:
            return lambda row: "".join(map(self._run, get(row)))
        if column.kind is Kind.CHANGE:
            return partial(_change, column)
        if column.kind in FIGURES and not mark:
            return column.text

        def write(row: Any) -> str:
            return self._links(players(row), get(row)) if players else escape(column.text(row))

        if mark:
            return lambda row: f'{write(row)}<span class="mark">{escape(mark(row))}</span>'
        return write

    def _run_as_markup(self, run: Run) -> str:
        text = self._link(run.player, run.text) if run.player else escape(run.unbroken)
        return f"<b>{text}</b>" if run.strong else text

    def _links(self, players: Sequence[int], names: str | list[str]) -> str:
        return " &amp; ".join(
            map(self._link, players, [names] if isinstance(names, str) else names)
        )

    def _name_as_link(self, player: int, name: str) -> str:
        if player not in self._pages:
            return f"<bdi>{escape(name)}</bdi>"
        return f'<a dir="auto" href="{self._root}{self._pages[player]}">{escape(name)}</a>'


def _title(title: str) -> str:
    if short := _ON_A_PHONE.get(title):
        return f'<span class="wide">{title}</span><abbr title="{title}">{short}</abbr>'
    return escape(title)


def _change(column: Column, row: Any) -> str:
    text = column.text(row)
    return text and f'<span class="{"rise" if column.value(row) > 0 else "fall"}">{text}</span>'


def _range(values: tuple[float, float, float], axis: tuple[float, float]) -> str:
    low, middle, high = (100 * (value - axis[0]) / (axis[1] - axis[0]) for value in values)
    return (
        f'<svg role="img" aria-label="{values[0]:.0f} to {values[2]:.0f}">'
        f'<line x1="{low:.1f}%" x2="{high:.1f}%" y1="50%" y2="50%"/>'
        f'<circle cx="{middle:.1f}%" cy="50%" r="3.5"/></svg>'
    )
