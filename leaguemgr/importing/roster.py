"""A list of players, with optional starting ratings."""

import re
from typing import NamedTuple

from leaguemgr.importing.cells import RULE_LINE
from leaguemgr.importing.columns import Column, Grid
from leaguemgr.importing.layout import Layout, given_roles
from leaguemgr.importing.options import Options, Question
from leaguemgr.importing.sheet import LeftOut, Sheet
from leaguemgr.importing.words import cell_is
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.names import checked_name, tidy
from leaguemgr.model.players import Start
from leaguemgr.model.wording import quoted

_FIGURES = ("rating", "rd", "volatility")


class Member(NamedTuple):
    name: str
    start: Start


def guess_layout(grid: Grid, options: Options) -> Layout:
    roles = given_roles(grid, options)
    if options.only_these_columns:
        return Layout(grid, roles)

    def headed(meaning: str) -> list[Column]:
        mentioning = [column for column in grid.columns if column.header.mentions(meaning)]
        return [column for column in mentioning if not column.header.mentions("decoy", "id")]

    given, surname = headed("given_name")[:1], headed("surname")[:1]
    names = [column for column in grid.columns if column.header.means("player")]
    texts = [column for column in grid.columns if column.holds("text")]
    # Beside a first name or a surname, "Name" is the other half.
    halves = (given or names[:1]) + (surname or names[:1]) if given or surname else []
    found = {"name": halves or next((each for each in (names, texts) if len(each) == 1), [])}
    found |= {role: headed(role)[:1] for role in _FIGURES}
    numbers = [c for c in grid.columns if c.holds("number") and not c.header.text]
    if len(numbers) == 1 and all(re.fullmatch(r"\d{3,4}([.,]\d+)?", v) for v in numbers[0].values):
        found["rating"] = numbers
    return Layout(grid, roles).with_roles(found)


def check(layout: Layout, options: Options) -> None:
    if "name" not in layout.roles:
        doubt = "It isn't clear which column holds the players' names."
        raise Question(
            "columns", doubt, "Say which with --column name=COLUMN, twice for two parts."
        )


def read_members(sheet: Sheet, layout: Layout) -> tuple[list[Member], list[LeftOut]]:
    members, left_out, start = [], [], layout.grid.first_row
    for index, row in enumerate(sheet.rows[start:], start):
        cells = {
            role: tidy(" ".join(row[c.position] for c in columns if c.position < len(row)))
            for role, columns in layout.roles.items()
        }
        name = cells["name"]
        if (
            RULE_LINE.fullmatch(name)
            or cell_is("total", name)
            or (start and row == sheet.rows[start - 1])
        ):
            continue
        try:
            members.append(
                Member(checked_name(name), Start(*(_figure(cells.get(f, ""), f) for f in _FIGURES)))
            )
        except LeagueError as error:
            left_out.append(LeftOut(sheet.place(index), str(error)))
    return members, left_out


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
