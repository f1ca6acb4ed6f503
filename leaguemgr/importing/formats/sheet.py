"""What every kind of file is turned into: rows of text cells."""

from collections.abc import Callable, Sequence
from operator import itemgetter
from typing import Any, NamedTuple

from leaguemgr.model.errors import LeagueError
from leaguemgr.model.federation import FederationDetails

MAX_BYTES = 200_000_000
MAX_ROWS = 5_000_000
MAX_CELLS = 60_000_000

Cells = tuple[str, ...]


class LeftOut(NamedTuple):
    """A row that looks like a game but can't be used."""

    place: str
    reason: str


class Sheet(NamedTuple):
    rows: list[list[str]]
    name: str = ""
    lines: Sequence[int] = ()  # where each row is in a file that has no rows of its own
    left_out: Sequence[LeftOut] = ()
    players: Sequence[
        tuple[str, FederationDetails]
    ] = ()  # where a file lists them beside its games

    def place(self, index: int) -> str:
        where = f"line {self.lines[index]}" if self.lines else f"row {index + 1}"
        return f"{self.name}, {where}" if self.name else where


def cell_at(row: list[str], position: int) -> str:
    return row[position].strip() if position < len(row) else ""


def picker(positions: Sequence[int]) -> Callable[[list[str]], Any]:
    """A fast function from a row to a tuple of these cells."""
    if len(positions) > 1:
        return itemgetter(*positions)
    if not positions:
        return lambda row: ()
    (position,) = positions
    return lambda row: (row[position],)


def too_large(what: str) -> LeagueError:
    return LeagueError(f"It has more than {what}, which is the most that can be imported at once.")
