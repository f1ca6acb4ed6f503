"""A game as its cells have it, before it is known what they all mean."""

from datetime import date
from typing import NamedTuple

from leaguemgr.importing.columns.many_sides import figures
from leaguemgr.importing.columns.vocabulary import cell_is
from leaguemgr.importing.rows.flags import Flags
from leaguemgr.importing.rows.records import Names
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.wording import quoted

LAST = 10**6
"""The place of those who didn't finish."""


class SideEntry(NamedTuple):
    """One side, or one of its players."""

    names: Names
    place: int | None = None
    points: float | None = None
    outcome: int | None = None  # WON, DREW or LOST
    team: str = ""

    @property
    def label(self) -> str:
        return " & ".join(self.names)

    @property
    def finish(self) -> tuple[int | None, float | None, int | None]:
        return self.place, self.points, self.outcome

    @property
    def is_blank(self) -> bool:
        return self.finish == (None, None, None)


class GameDraft(NamedTuple):
    row: int
    day: date | None
    flags: Flags
    title: str  # what was played, such as "Catan"
    entries: list[SideEntry]


def read_entry(names: Names, place: str = "", points: str = "", result: str = "") -> SideEntry:
    if any(cell_is("unfinished", cell) for cell in (place, points, result) if cell):
        return SideEntry(names, LAST)
    found = figures.place_of(place), figures.points_of(points), figures.outcome_of(result)
    for what, cell, value in zip(
        ("place", "score", "result"), (place, points, result), found, strict=True
    ):
        if value is None and cell and not figures.is_empty(cell):
            raise LeagueError(f"The {what} {quoted(cell)} of {' & '.join(names)} can't be read.")
    return SideEntry(names, *found)
