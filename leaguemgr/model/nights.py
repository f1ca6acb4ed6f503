"""A club night and its boards."""

from datetime import date
from typing import Literal, NamedTuple

from leaguemgr.model.games import Side, Sides
from leaguemgr.model.wording import long_date

Format = Literal["singles", "doubles", "groups"]


class Night(NamedTuple):
    id: int
    date: date
    list_id: int
    format: Format


class Board(NamedTuple):
    round: int
    number: int
    sides: Sides  # only one, for a bye
    group: int = 0  # from 1, in a night of groups
    fixed: bool = False  # kept when the round is paired again
    game: int | None = None  # once it has a result
    id: int = 0  # until it is stored

    @property
    def players(self) -> Side:
        return sum(self.sides, ())

    @property
    def is_bye(self) -> bool:
        return len(self.sides) == 1

    @property
    def in_play(self) -> bool:
        return self.game is None and not self.is_bye


def night_name(day: date, number: int) -> str:
    """`number` counts the nights of that day, from 1."""
    return f"Club night {long_date(day)}{f' ({number})' if number > 1 else ''}"


def group_name(group: int) -> str:
    return f"Group {chr(ord('A') + group - 1) if group <= 26 else group}"
