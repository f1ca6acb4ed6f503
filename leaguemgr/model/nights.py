"""A club night and its boards."""

from datetime import date
from typing import Literal, NamedTuple

from leaguemgr.model.games import Side

Format = Literal["singles", "doubles", "groups"]


class Night(NamedTuple):
    id: int
    date: date
    list_id: int
    format: Format


class Board(NamedTuple):
    round: int
    number: int
    first: Side
    second: Side  # empty for a bye
    group: int = 0  # from 1, in a night of groups
    fixed: bool = False  # kept when the round is paired again
    game: int | None = None  # once it has a result
    id: int = 0  # until it is stored

    @property
    def players(self) -> Side:
        return self.first + self.second

    @property
    def is_bye(self) -> bool:
        return not self.second

    @property
    def in_play(self) -> bool:
        return self.game is None and not self.is_bye


def group_name(group: int) -> str:
    return f"Group {chr(ord('A') + group - 1) if group <= 26 else group}"
