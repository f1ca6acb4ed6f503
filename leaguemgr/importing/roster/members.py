"""Reading a roster's rows."""

import re
from datetime import date
from typing import NamedTuple

from leaguemgr.importing.columns.cells import RULE_LINE, is_total
from leaguemgr.importing.columns.layout import Layout
from leaguemgr.importing.columns.survey import SheetColumn
from leaguemgr.importing.formats.sheet import LeftOut, Sheet, cell_at
from leaguemgr.importing.options import ROSTER_ROLES
from leaguemgr.importing.roster import cells as read
from leaguemgr.importing.roster.columns import has_decimals
from leaguemgr.importing.roster.tags import TagReader, Tags
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.federation import FederationDetails
from leaguemgr.model.names import checked_name, tidy
from leaguemgr.model.players import Start


class Member(NamedTuple):
    name: str
    start: Start
    details: FederationDetails
    tags: Tags
    sheet: Sheet
    row: int
    starts_by_federation: bool  # since the sheet has no other column of ratings
    surname_first: str  # such as "Lee, Ann", if the sheet tells the two apart


def read_members(sheet: Sheet, layout: Layout, today: date) -> tuple[list[Member], list[LeftOut]]:
    members, left_out, start = [], [], layout.grid.first_row
    positions = {role: layout.positions(role) for role in ROSTER_ROLES if role in layout.roles}
    by_federation = "federation_rating" in positions and "rating" not in positions
    grouped = not any(map(has_decimals, layout.roles.get("federation_rating", ())))
    tags = TagReader(layout.roles.get("tags", ()))
    for index, row in enumerate(sheet.rows[start:], start):
        cells = dict.fromkeys(ROSTER_ROLES, "") | {
            role: tidy(" ".join(cell_at(row, at) for at in places))
            for role, places in positions.items()
        }
        repeats_the_header = start and row == sheet.rows[start - 1]
        if repeats_the_header or RULE_LINE.fullmatch(cells["name"]) or is_total(cells["name"]):
            continue
        try:
            if index == 0 and _is_a_title(sheet.rows):
                raise LeagueError("It looks like a title, not a name.")
            name, details = checked_name(cells["name"]), _details(cells, today.year, grouped)
            own = _start(cells, details.federation_rating if by_federation else None)
            filed = _surname_first(layout.roles["name"], row)
            members.append(
                Member(name, own, details, tags.read(row), sheet, index, by_federation, filed)
            )
        except LeagueError as error:
            left_out.append(LeftOut(sheet.place(index), str(error)))
    return members, left_out


def _start(cells: dict[str, str], federation_rating: float | None) -> Start:
    rating, rd, volatility = (
        read.figure(cells[role], role, grouped=role == "rating")
        for role in ("rating", "rd", "volatility")
    )
    return Start(federation_rating or rating, rd, volatility)


def _details(cells: dict[str, str], this_year: int, grouped: bool) -> FederationDetails:
    details = FederationDetails(
        read.federation_id(cells["federation_id"]),
        read.birth_year(cells["birth_year"], this_year),
        read.federation_rating(cells["federation_rating"], grouped=grouped),
    )
    details.check(this_year)
    return details


def _surname_first(columns: list[SheetColumn], row: list[str]) -> str:
    halves = [tidy(cell_at(row, column.position)) for column in columns]
    if len(halves) < 2 or not all(halves) or "," in "".join(halves):
        return ""
    is_told = columns[0].header.mentions("given_name") or columns[1].header.mentions("surname")
    return f"{halves[1]}, {halves[0]}" if is_told else ""


def _is_a_title(rows: list[list[str]]) -> bool:
    """The first row, if it has a year in it and a blank row below."""
    return len(rows) > 2 and not any(rows[1]) and bool(re.search(r"\w 20\d\d", rows[0][0]))
