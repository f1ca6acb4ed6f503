"""A list of players, with optional starting ratings."""

import re
from typing import NamedTuple

from leaguemgr.importing.columns.cells import RULE_LINE, is_total
from leaguemgr.importing.columns.layout import Layout, given_roles
from leaguemgr.importing.columns.survey import Grid, SheetColumn
from leaguemgr.importing.columns.vocabulary import cell_is
from leaguemgr.importing.formats.sheet import LeftOut, Sheet, cell_at
from leaguemgr.importing.options import Options, Question
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.names import checked_name, tidy
from leaguemgr.model.players import Start
from leaguemgr.model.wording import quoted

_FIGURES = ("rating", "rd", "volatility")
_RATING = re.compile(r"\d{3,4}([.,]\d+)?")


class Member(NamedTuple):
    name: str
    start: Start


def guess_layout(grid: Grid, options: Options) -> Layout:
    layout = Layout(grid, given_roles(grid, options))
    if options.only_these_columns:
        return layout
    found = {role: _titled(role, grid.columns) for role in _FIGURES}
    found["rating"] = found["rating"] or _untitled_ratings(grid.columns)
    return layout.with_roles({"name": _name_columns(grid.columns), **found})


def check(layout: Layout, options: Options) -> None:
    if "name" not in layout.roles:
        doubt = "It isn't clear which column holds the players' names."
        raise Question("columns", doubt, ("name",))


def read_members(sheet: Sheet, layout: Layout) -> tuple[list[Member], list[LeftOut]]:
    members, left_out, start = [], [], layout.grid.first_row
    for index, row in enumerate(sheet.rows[start:], start):
        cells = {
            role: tidy(" ".join(cell_at(row, at) for at in layout.positions(role)))
            for role in ("name", *_FIGURES)
        }
        repeats_the_header = start and row == sheet.rows[start - 1]
        if repeats_the_header or RULE_LINE.fullmatch(cells["name"]) or is_total(cells["name"]):
            continue
        try:
            if index == 0 and _is_a_title(sheet.rows):
                raise LeagueError("It looks like a title, not a name.")
            figures = (_figure(cells[role], role) for role in _FIGURES)
            members.append(Member(checked_name(cells["name"]), Start(*figures)))
        except LeagueError as error:
            left_out.append(LeftOut(sheet.place(index), str(error)))
    return members, left_out


def _name_columns(columns: list[SheetColumn]) -> list[SheetColumn]:
    given, surname = _titled("given_name", columns), _titled("surname", columns)
    names = [column for column in columns if column.header.means("player")]
    if given or surname:
        # Beside a first name or a surname, "Name" is the other half.
        return (given or names[:1]) + (surname or names[:1])
    texts = [column for column in columns if column.holds("text")]
    return next((found for found in (names, texts) if len(found) == 1), [])


def _titled(meaning: str, columns: list[SheetColumn]) -> list[SheetColumn]:
    """The best such column: "Rating" rather than "Rating last year"."""
    found = [column for column in columns if column.header.mentions(meaning)]
    found = [column for column in found if not column.header.mentions("decoy", "id")]
    return sorted(found, key=lambda column: not column.header.understood)[:1]


def _untitled_ratings(columns: list[SheetColumn]) -> list[SheetColumn]:
    numbers = [column for column in columns if column.holds("number") and not column.header.text]
    return numbers if len(numbers) == 1 and all(map(_RATING.fullmatch, numbers[0].values)) else []


def _is_a_title(rows: list[list[str]]) -> bool:
    """The first row, if it has a year in it and a blank row below."""
    return len(rows) > 2 and not any(rows[1]) and bool(re.search(r"\w 20\d\d", rows[0][0]))


def _figure(cell: str, what: str) -> float | None:
    # Federations list an unrated player as 0.
    if cell in ("", "0") or cell_is("unplayed", cell) or cell.lower().startswith("unr"):
        return None
    if what == "rating" and re.fullmatch(r"\d[.,' ]\d{3}", cell):
        return float(cell[0] + cell[2:])
    try:
        return float(cell.replace(",", ".").rstrip("?*"))
    except ValueError:
        raise LeagueError(f"The {what} {quoted(cell)} isn't a number.") from None
