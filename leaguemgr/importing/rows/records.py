"""What reading a file's rows gives."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date
from itertools import chain
from operator import attrgetter
from typing import NamedTuple

from leaguemgr.importing.formats.sheet import LeftOut, Sheet
from leaguemgr.importing.options import RowKey
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.games import are_large, result_in_words
from leaguemgr.model.placings import MAX_SIDE_SIZE, check_side_count
from leaguemgr.model.results import Result
from leaguemgr.model.wording import count, listing

Names = tuple[str, ...]


class GameRecord(NamedTuple):
    """A game as the file has it."""

    date: date | None
    sides: tuple[Names, ...]
    result: Result
    list_name: str
    unrated: bool
    neutral: bool
    sheet: Sheet
    row: int
    competition: str = ""

    @property
    def place(self) -> str:
        return self.sheet.place(self.row)

    @property
    def names(self) -> Names:
        return sum(self.sides, ())

    @property
    def key(self) -> RowKey:
        return self.sheet.name, self.row

    @property
    def is_large(self) -> bool:
        return are_large(self.sides)

    def in_words(self) -> str:
        return result_in_words([" & ".join(side) for side in self.sides], self.result)


def every_side(records: Iterable[GameRecord]) -> Iterator[Names]:
    return chain.from_iterable(map(attrgetter("sides"), records))


def check_sizes(sides: Sequence[Names]) -> None:
    check_side_count(len(sides))
    if (largest := max(map(len, sides))) > MAX_SIDE_SIZE:
        raise LeagueError(
            f"A side can have up to {MAX_SIDE_SIZE} players, and one has {largest:,}."
        )


@dataclass
class RowsRead:
    """What the sheets of one file have given so far."""

    records: list[GameRecord] = field(default_factory=list)
    left_out: list[LeftOut] = field(default_factory=list)
    passed_over: Counter[str] = field(default_factory=Counter)
    dates_carried: int = 0
    spellings: dict[str, str] = field(default_factory=dict)  # the first seen of each name
    further_rows: dict[RowKey, list[int]] = field(default_factory=dict)  # by a game's first row
    notes: list[str] = field(default_factory=list)

    def passed_over_in_words(self) -> str:
        kinds = [count(rows, kind) for kind, rows in self.passed_over.most_common()]
        return f"Passed over {listing(kinds)}." if kinds else ""
