"""A Table as text: for a terminal, a program, or a spreadsheet."""

import csv
import io
import json
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from textwrap import fill
from typing import TYPE_CHECKING, Any, TextIO

from leaguemgr.model.progress import Progress, unwatched, watched
from leaguemgr.model.wording import MONTHS
from leaguemgr.reports.phrases import as_lines
from leaguemgr.reports.table import FIGURES, PLAIN, Column, For, Kind, Style, Table

if TYPE_CHECKING:
    from leaguemgr.reports.players.explanation import Explanation

_SPARE_DIGITS = 3
_PHRASES_WIDTH = 64  # shared by a table's columns of phrases
# What a spreadsheet would run as a formula, or turn into a number, a date or a truth value.
_MONTH = "|".join(f"{month[:3]}(?:{month[3:]})?" for month in MONTHS)
_NOT_TAKEN_AS_TEXT = re.compile(
    rf"['=+\-@\t\r]|([\d\s.,:/%-]+(e[+-]?\d+)?|true|false|\d+[ -]({_MONTH})|({_MONTH})[ -]\d+)$",
    re.IGNORECASE,
)


def as_text(table: Table, style: Style = PLAIN) -> str:
    """Laid out in columns, for a terminal or an email."""
    from tabulate import tabulate

    if not table.rows:
        return table.empty_with_advice
    columns = table.columns_for(For.PEOPLE)
    phrases = sum(column.kind is Kind.PHRASE for column in columns)

    def cell(column: Column, row: Any) -> str:
        if column.kind is Kind.PHRASE:
            return "\n".join(as_lines(column.value(row), _PHRASES_WIDTH // phrases))
        text = column.full_text(row, style)
        # Room for the mark keeps the digits in line.
        return text + " " * (
            column.kind in FIGURES and bool(column.mark) > bool(column.mark_of(row))
        )

    body = tabulate(
        [[cell(column, row) for column in columns] for row in table.rows],
        [column.title for column in columns],
        colalign=[column.align for column in columns],
        disable_numparse=True,
        preserve_whitespace=True,
    )
    return "\n\n".join(filter(None, (table.heading, body, table.note)))


def explanation_as_text(
    explanation: "Explanation", *, steps: bool, opened: bool = False, style: Style = PLAIN
) -> str:
    """Each game's comparisons come with the steps, or if it is `opened`."""
    games = explanation.games
    parts = [games.heading, fill(explanation.words, 88)]
    if games.rows:
        parts.append(as_text(replace(games, title="", subtitle=""), style))
    if games.details and (steps or opened):
        parts += [
            as_text(replace(details, title=f"Game {number}: {details.title}"), style)
            for number, details in enumerate(map(games.details, games.rows), start=1)
            if details
        ]
    elif games.details:
        parts.append("Add --steps to see each game against each of the other sides.")
    if steps and explanation.steps:
        parts.append(as_text(explanation.steps, style))
    return "\n\n".join(parts)


def write_json(table: Table, out: TextIO) -> None:
    getters = [(column.key, column.getter) for column in table.columns_for(For.JSON)]
    encode = json.JSONEncoder(default=lambda day: day.isoformat(), allow_nan=False).encode
    out.write("[")
    for index, row in enumerate(table.rows):
        out.write(f"{',' * bool(index)}\n{encode({key: get(row) for key, get in getters})}")
    out.write("\n]\n")


def write_csv(
    table: Table,
    out: TextIO,
    style: Style = PLAIN,
    line_end: str = "\r\n",
    progress: Progress = unwatched,
) -> None:
    """Where decimals have commas, spreadsheets expect semicolons between cells."""
    columns = table.columns_for(For.SHEETS)
    cells = [(column.getter, _csv_form(column, style)) for column in columns]
    writer = csv.writer(
        out, delimiter=";" if style.decimal_mark == "," else ",", lineterminator=line_end
    )
    writer.writerow(column.key for column in columns)
    writer.writerows(
        ["" if (value := get(row)) is None else form(value) for get, form in cells]
        for row in watched(table.rows, len(table.rows), "Writing the rows", progress)
    )


def as_cells(columns: Sequence[Column], rows: Iterable[Any], style: Style) -> str:
    """What is on the screen, in the form that pastes into a spreadsheet."""

    def cell(column: Column, row: Any) -> str:
        text = column.text(row, style)
        if column.kind in FIGURES:
            return text.replace("▲ ", "").replace("▼ ", "-")
        if column.kind in (Kind.DATE, Kind.MOMENT):
            return text
        return _result(text) if column.kind is Kind.RESULT else guarded(text)

    out = io.StringIO()
    writer = csv.writer(out, delimiter="\t", lineterminator="\n")
    writer.writerow(column.title for column in columns)
    writer.writerows([cell(column, row) for column in columns] for row in rows)
    return out.getvalue()


def guarded(text: str) -> str:
    """With the apostrophe that spreadsheets themselves use to say "this is text"."""
    return f"'{text}" if _NOT_TAKEN_AS_TEXT.match(text) else text


def _result(text: str) -> str:
    """With a dash that keeps 3-1 from becoming the first of March."""
    return guarded(re.sub(r"(?<=[\d½])-(?=[\d½])", "–", text))


def _csv_form(column: Column, style: Style) -> Callable[[Any], str]:
    shown = 10 if column.digits is None else column.digits
    digits = shown + _SPARE_DIGITS + (2 if column.kind is Kind.PERCENT else 0)

    def figure(value: float) -> str:
        return f"{round(value, digits):z.15g}".replace(".", style.decimal_mark)

    forms: dict[Kind, Callable[[Any], str]] = {
        **dict.fromkeys(FIGURES, figure),
        Kind.NAMES: lambda names: guarded(" & ".join(names)),
        Kind.RESULT: _result,
        Kind.DATE: str,
        Kind.MOMENT: str,
        Kind.FLAG: lambda value: "true" if value else "false",
    }
    form = forms.get(column.kind, lambda v: guarded(v) if isinstance(v, str) else figure(v))
    # Names, dates and results repeat down a long table.
    return form if column.kind is Kind.NAMES else lru_cache(maxsize=4096)(form)
