"""What happens on a club night."""

from datetime import date
from typing import NamedTuple

from leaguemgr.model.events import Names
from leaguemgr.model.wording import count, long_date


class NightStarted(NamedTuple):
    day: date

    def sentence(self, names: Names) -> str:
        return f"Started the club night of {long_date(self.day)}."


class NightFinished(NamedTuple):
    day: date
    results: int
    unplayed: int

    def sentence(self, names: Names) -> str:
        day, results = long_date(self.day), count(self.results, "result")
        if self.unplayed:
            boards = count(self.unplayed, "board")
            return f"Finished the club night of {day} with {results}, leaving {boards} unplayed."
        return f"Finished the club night of {day} with {results}."


class CheckedIn(NamedTuple):
    players: tuple[int, ...]

    def sentence(self, names: Names) -> str:
        return f"Checked in {names.players(self.players, most=5)}."


class GuestCheckedIn(NamedTuple):
    player: int
    rating: float | None = None

    def sentence(self, names: Names) -> str:
        name = names.player(self.player)
        if self.rating is None:
            return f"Added {name} and checked them in."
        return f"Added {name}, starting at rating {self.rating:g}. They are checked in."


class CheckedOut(NamedTuple):
    player: int
    boards_dropped: int

    def sentence(self, names: Names) -> str:
        name, boards = names.player(self.player), count(self.boards_dropped, "unplayed board")
        if self.boards_dropped:
            return f"Checked out {name}, and dropped their {boards}."
        return f"Checked out {name}."


class RoundPaired(NamedTuple):
    number: int
    boards: int
    byes: tuple[int, ...]
    again: bool = False

    def sentence(self, names: Names) -> str:
        number, boards, byes = self.number, count(self.boards, "board"), names.players(self.byes)
        if self.again and byes:
            return f"Paired round {number} again: {boards}, with a bye for {byes}."
        if self.again:
            return f"Paired round {number} again: {boards}."
        if byes:
            return f"Paired round {number}: {boards}, with a bye for {byes}."
        return f"Paired round {number}: {boards}."


class GroupsMade(NamedTuple):
    groups: int
    players: int

    def sentence(self, names: Names) -> str:
        return f"Made {count(self.groups, 'group')} of {self.players} players."


class PlayersSwapped(NamedTuple):
    one: int
    other: int

    def sentence(self, names: Names) -> str:
        return f"Swapped {names.player(self.one)} and {names.player(self.other)}."


class BoardFixed(NamedTuple):
    round: int
    board: int
    fixed: bool

    def sentence(self, names: Names) -> str:
        if self.fixed:
            return f"Fixed board {self.board} of round {self.round}."
        return f"Released board {self.board} of round {self.round}."
