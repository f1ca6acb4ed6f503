"""The hall's courts. They are numbered from 1, and may have names."""

from collections.abc import Collection, Iterator
from itertools import count
from typing import NamedTuple

from leaguemgr.competition.facts import MOST_ENTRANTS, CompetitionError

MOST_COURTS = MOST_ENTRANTS // 2
LONGEST_COURT_NAME = 40


class Courts(NamedTuple):
    names: tuple[str, ...] = ()  # without any, there are as many courts as are needed

    @property
    def limit(self) -> int:
        return len(self.names) or MOST_COURTS

    def name(self, court: int) -> str:
        """A game can still be on a court that has since been given up."""
        return self.names[court - 1] if court <= len(self.names) else str(court)

    def free(self, in_use: Collection[int]) -> list[int]:
        unused: Iterator[int] = (court for court in count(1) if court not in in_use)
        return [next(unused) for _ in range(self.limit - len(in_use))]


def read_courts(setting: str, text: str) -> Courts:
    """A number of courts, or their names with commas between."""
    names = [name for part in text.split(",") if (name := part.strip())]
    if text.lstrip("-").isdecimal():
        number = int(text) if len(text) < 10 else 0
        names = [str(each + 1) for each in range(min(number, MOST_COURTS + 1))]
    if not 1 <= len(names) <= MOST_COURTS or max(map(len, names)) > LONGEST_COURT_NAME:
        raise CompetitionError(
            f"Set {setting} to a number from 1 to {MOST_COURTS}, or to their names with commas "
            f"between, each of at most {LONGEST_COURT_NAME} letters."
        )
    if len({name.casefold() for name in names}) < len(names):
        raise CompetitionError(f"Two {setting} have the same name. Give each its own.")
    return Courts(tuple(names))
