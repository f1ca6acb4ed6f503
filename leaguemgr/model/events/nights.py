"""What happens on a club night."""

from datetime import date
from typing import NamedTuple

from leaguemgr.model.events import Names
from leaguemgr.model.events.competitions import entrants_in_words
from leaguemgr.model.events.fixtures import pairing_in_words
from leaguemgr.model.games import Side, Sides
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
            games = count(self.unplayed, "game")
            return f"Finished the club night of {day} with {results}, leaving {games} unplayed."
        return f"Finished the club night of {day} with {results}."


class CheckedIn(NamedTuple):
    sides: Sides

    def sentence(self, names: Names) -> str:
        return f"Checked in {entrants_in_words(self.sides, names)}."


class GuestCheckedIn(NamedTuple):
    player: int
    rating: float | None = None

    def sentence(self, names: Names) -> str:
        name = names.player(self.player)
        if self.rating is None:
            return f"Added {name} and checked them in."
        return f"Added {name}, starting at rating {self.rating:g}. They are checked in."


class CheckedOut(NamedTuple):
    sides: Sides
    games_dropped: int

    def sentence(self, names: Names) -> str:
        who = entrants_in_words(self.sides, names)
        if self.games_dropped:
            return f"Checked out {who}, and dropped {count(self.games_dropped, 'unplayed game')}."
        return f"Checked out {who}."


class RestSet(NamedTuple):
    sides: Sides
    round: int
    resting: bool

    def sentence(self, names: Names) -> str:
        who = entrants_in_words(self.sides, names)
        if self.resting:
            return f"{who} will rest in round {self.round}."
        return f"{who} can play in round {self.round} after all."


class PairsMade(NamedTuple):
    pairs: Sides

    def sentence(self, names: Names) -> str:
        return f"Made {count(len(self.pairs), 'pair')}: {entrants_in_words(self.pairs, names)}."


class PairSplit(NamedTuple):
    pair: Side
    games_dropped: int

    def sentence(self, names: Names) -> str:
        split = f"{names.players(self.pair)} are no longer a pair"
        if self.games_dropped:
            return f"{split}, which drops {count(self.games_dropped, 'unplayed game')}."
        return f"{split}."


class RoundPaired(NamedTuple):
    round: int
    games: int
    sitting_out: Sides

    def sentence(self, names: Names) -> str:
        paired = f"Paired {count(self.games, 'game')} in round {self.round}"
        if self.sitting_out:
            return f"{paired}, with {entrants_in_words(self.sitting_out, names)} sitting out."
        return f"{paired}."


class RoundsPlanned(NamedTuple):
    first: int
    last: int
    games: int

    def sentence(self, names: Names) -> str:
        return f"Planned {count(self.games, 'game')} in rounds {self.first} to {self.last}."


class GroupsDrawn(NamedTuple):
    groups: int
    games: int

    def sentence(self, names: Names) -> str:
        return f"Drew {count(self.games, 'game')} in {count(self.groups, 'group')}."


class GameDropped(NamedTuple):
    """It lost its result after one of its players had checked out."""

    sides: Sides

    def sentence(self, names: Names) -> str:
        return f"{pairing_in_words(self.sides, names)} is dropped, because one of them has left."


class GamesCalled(NamedTuple):
    games: int
    first: Sides

    def sentence(self, names: Names) -> str:
        if self.games > 1:
            return f"The next {self.games} games are on."
        return f"{pairing_in_words(self.first, names)} is on next."


class GameMoved(NamedTuple):
    sides: Sides
    court: str

    def sentence(self, names: Names) -> str:
        return f"Moved {pairing_in_words(self.sides, names)} to {self.court}."


class PlayersSwapped(NamedTuple):
    one: Side
    other: Side

    def sentence(self, names: Names) -> str:
        return f"Swapped {entrants_in_words((self.one, self.other), names)}."


class GameFixed(NamedTuple):
    sides: Sides
    fixed: bool

    def sentence(self, names: Names) -> str:
        game = pairing_in_words(self.sides, names)
        if self.fixed:
            return f"{game} will stay if the round is drawn again."
        return f"{game} can change if the round is drawn again."


class FixtureBrought(NamedTuple):
    competition: str
    sides: Sides

    def sentence(self, names: Names) -> str:
        game = pairing_in_words(self.sides, names)
        return f"{game}, in {self.competition}, is to be played tonight."


class FixtureSentBack(NamedTuple):
    competition: str
    sides: Sides

    def sentence(self, names: Names) -> str:
        game = pairing_in_words(self.sides, names)
        return f"{game}, in {self.competition}, is left for another day."
