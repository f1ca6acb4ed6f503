"""Tables for the website. Every piece of text is escaped on its way in."""

from collections.abc import Callable, Sequence
from html import escape
from itertools import starmap
from typing import Any

from markupsafe import Markup

from leaguemgr.exporting.website import figures, narrow
from leaguemgr.exporting.website.links import Links
from leaguemgr.model.games import Side
from leaguemgr.reports.competitions.fixtures import FixtureRow
from leaguemgr.reports.phrases import Phrase
from leaguemgr.reports.table import FIGURES, Column, For, Kind, Table


class Tables:
    """Built by hand, since a template is slow for thousands of cells."""

    def __init__(self, links: Links) -> None:
        self._links = links

    def table(self, table: Table, css: str = "", *, with_note: bool = True) -> Markup:
        if not table.rows:
            return Markup('<p class="empty">{}</p>').format(table.empty)
        columns = table.columns_for(For.PEOPLE)
        dropped = narrow.dropped(columns, table.rows)
        styles = [_style(column, dropped) for column in columns]
        head = "".join(map("<th{}>{}".format, styles, map(_title, columns)))
        cells = [(f"<td{s}>", self._writer(c)) for s, c in zip(styles, columns, strict=True)]
        body = "\n<tr>".join(
            ["".join([tag + write(row) for tag, write in cells]) for row in table.rows]
        )
        note = f'<p class="key">{escape(table.note)}</p>' if table.note and with_note else ""
        box = f"table {css}".strip()
        return Markup(
            f'<div class="{box}"><table><thead><tr>{head}</thead>\n<tr>{body}</table></div>{note}'
        )

    def side(self, players: Side) -> Markup:
        return Markup(self._links.side(players))

    def phrase(self, phrase: Phrase) -> Markup:
        return Markup(self._links.phrase(phrase))

    def sentence(self, marked: str) -> Markup:
        return Markup(self._links.sentence(marked))

    def fixtures(self, rows: Sequence[tuple[FixtureRow, str]]) -> Markup:
        """Each with a note to go beneath it."""
        return Markup(f'<ul class="fixtures">{"".join(starmap(self._fixture, rows))}</ul>')

    def _fixture(self, row: FixtureRow, note: str) -> str:
        first, second = map(self._links.side, row.sides)
        if not second:
            return f'\n<li><span>{first}</span><span class="quiet">bye</span>'
        tags = ["b" if row.fixture.winning_side == side else "span" for side in (0, 1)]
        css = ' class="overdue"' if row.overdue else ""
        score = f"<strong>{escape(row.result)}</strong>" if row.result else "<span>v</span>"
        return (
            f"\n<li{css}><{tags[0]}>{first}</{tags[0]}>{score}"
            f"<{tags[1]}>{second}</{tags[1]}>{note and f'<small>{escape(note)}</small>'}"
        )

    def _writer(self, column: Column) -> Callable[[Any], str]:
        """What writes a column's cells, chosen once for all its rows."""
        get, players, mark, links = column.getter, column.players, column.mark, self._links
        match column.kind:
            case Kind.PHRASE:
                return lambda row: links.phrase(get(row))
            case Kind.CHANGE:
                return lambda row: figures.change(get(row), column.digits or 0)
        if column.kind in FIGURES and not mark:
            return column.text

        def write(row: Any) -> str:
            text = links.side(tuple(players(row))) if players else escape(column.text(row))
            said = mark(row) if mark else ""
            return f'{text}<span class="mark">{escape(said)}</span>' if said else text

        return write


def _style(column: Column, dropped: set[str]) -> str:
    """A crosstable's thousands of results go without, which halves its weight."""
    if column.kind is Kind.RESULT:
        return ""
    marks = [column.align, column.key, "strong" * column.strong, "wide" * (column.key in dropped)]
    return f' class="{" ".join(filter(None, marks))}"'


def _title(column: Column) -> str:
    title = escape(column.title)
    if short := narrow.SHORT_TITLES.get(column.title):
        return f'<span data-short="{short}"><span>{title}</span></span>'
    return title or (f'<span title="{escape(column.help)}"></span>' if column.help else "")
