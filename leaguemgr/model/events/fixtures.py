"""What happens to a competition's fixtures."""

from datetime import date
from typing import NamedTuple

from leaguemgr.model.events import Names, first_few
from leaguemgr.model.events.competitions import entrants_in_words
from leaguemgr.model.games import Sides
from leaguemgr.model.wording import count, long_date

_MOST_NUMBERED = 8


def pairing_in_words(sides: Sides, names: Names) -> str:
    pairing = " v ".join(entrants_in_words((side,), names) for side in sides)
    return pairing if len(sides) > 1 else f"a bye for {pairing}"


class FixturesDrawn(NamedTuple):
    competition: str
    first_round: int
    last_round: int
    fixtures: int
    byes: Sides = ()

    def sentence(self, names: Names) -> str:
        first, last = self.first_round, self.last_round
        rounds = f"round {first}" if first == last else f"rounds {first} to {last}"
        byes = f", with a bye for {entrants_in_words(self.byes, names)}" if self.byes else ""
        return f"Drew {rounds} of {self.competition}: {count(self.fixtures, 'fixture')}{byes}."


class FixtureSet(NamedTuple):
    competition: str
    fixture: int
    round: int
    sides: Sides
    decider: bool = False

    def sentence(self, names: Names) -> str:
        where = f"Fixture {self.fixture}, in round {self.round} of {self.competition}"
        return f"{where}, is {'a decider, ' * self.decider}{pairing_in_words(self.sides, names)}."


class ChallengeMade(NamedTuple):
    competition: str
    fixture: int
    sides: Sides
    due: date

    def sentence(self, names: Names) -> str:
        pairing, due = pairing_in_words(self.sides, names), long_date(self.due)
        return f"Fixture {self.fixture} of {self.competition} is {pairing}, to be played by {due}."


class FixturesTakenBack(NamedTuple):
    competition: str
    fixtures: tuple[int, ...]
    games: int = 0

    def sentence(self, names: Names) -> str:
        total = len(self.fixtures)
        numbers = first_few(list(map(str, self.fixtures[:_MOST_NUMBERED])), total)
        taken = f"Took back {'fixture' if total == 1 else 'fixtures'} {numbers}"
        kept = f", and kept {count(self.games, 'game')} for the ratings" if self.games else ""
        return f"{taken} of {self.competition}{kept}."


class RuleBroken(NamedTuple):
    rule: str
    sides: Sides

    def sentence(self, names: Names) -> str:
        who = entrants_in_words(self.sides, names)
        return f"That breaks a rule for {who}. {self.rule.removesuffix('.')}."


class LeftUnpaired(NamedTuple):
    sides: Sides

    def sentence(self, names: Names) -> str:
        return f"That leaves {entrants_in_words(self.sides, names)} without the fixture."


class FixtureDecided(NamedTuple):
    competition: str
    fixture: int
    game: int | None  # None if both sides forfeited

    def sentence(self, names: Names) -> str:
        fixture = f"fixture {self.fixture} of {self.competition}"
        if self.game is None:
            return f"Both sides forfeited {fixture}."
        return f"Game {self.game} is the result of {fixture}."


class FixtureReopened(NamedTuple):
    competition: str
    fixture: int

    def sentence(self, names: Names) -> str:
        return f"Fixture {self.fixture} of {self.competition} is to play again."


class FixturePostponed(NamedTuple):
    competition: str
    fixture: int
    until: date | None

    def sentence(self, names: Names) -> str:
        until = f" until {long_date(self.until)}" if self.until else ""
        return f"Postponed fixture {self.fixture} of {self.competition}{until}."


class FixtureOffered(NamedTuple):
    competition: str
    fixture: int
    game: int

    def sentence(self, names: Names) -> str:
        return (
            f"It matches fixture {self.fixture} of {self.competition}. To count it there, run "
            f"`leaguemgr attach FILE {self.fixture} {self.game}`."
        )
