"""What happens to a competition's fixtures."""

from datetime import date
from typing import NamedTuple

from leaguemgr.model.events import Names
from leaguemgr.model.events.competitions import entrants_in_words
from leaguemgr.model.games import Sides
from leaguemgr.model.wording import count, long_date


def pairing_in_words(sides: Sides, names: Names) -> str:
    pairing = " v ".join(entrants_in_words((side,), names) for side in sides)
    return pairing if len(sides) > 1 else f"a bye for {pairing}"


class FixturesDrawn(NamedTuple):
    competition: str
    first_round: int
    last_round: int
    fixtures: int
    byes: Sides = ()
    round_word: str = "round"

    def sentence(self, names: Names) -> str:
        first, last = self.first_round, self.last_round
        rounds = f"{self.round_word} {first}" if first == last else f"rounds {first} to {last}"
        byes = f", with a bye for {entrants_in_words(self.byes, names)}" if self.byes else ""
        return f"Drew {rounds} of {self.competition}: {count(self.fixtures, 'fixture')}{byes}."


class SeedingDecided(NamedTuple):
    group: str  # such as "box 2"
    level: Sides
    ahead: Sides

    def sentence(self, names: Names) -> str:
        level, ahead = (entrants_in_words(each, names) for each in (self.level, self.ahead))
        return f"{level} were level in {self.group}, so the seeding put {ahead} ahead."


class DrawnFromOldResult(NamedTuple):
    competition: str
    first_round: int
    last_round: int
    can_redraw: bool = False  # the last of them
    round_word: str = "round"

    def sentence(self, names: Names) -> str:
        word, first, last = self.round_word, self.first_round, self.last_round
        draws = f"draw of {word} {last}" if first == last else f"draws of {word}s {first} to {last}"
        used = f"The {draws} of {self.competition} used the result as it was before."
        if self.can_redraw:
            return f"{used} None of {word} {last} has been played, so it can be drawn again."
        return f"{used} The pairings stay as they are."


class FixtureSet(NamedTuple):
    competition: str
    fixture: int
    round: int
    sides: Sides
    decider: bool = False
    round_word: str = "round"

    def sentence(self, names: Names) -> str:
        pairing = "a decider, " * self.decider + pairing_in_words(self.sides, names)
        stage = f"{self.round_word.title()} {self.round}"
        return f"{stage} of {self.competition} has {pairing} (fixture {self.fixture})."


class ChallengeMade(NamedTuple):
    competition: str
    fixture: int
    sides: Sides
    due: date

    def sentence(self, names: Names) -> str:
        pairing, due = pairing_in_words(self.sides, names), long_date(self.due)
        return f"{pairing} is to be played by {due} in {self.competition} (fixture {self.fixture})."


class FixturesTakenBack(NamedTuple):
    competition: str
    fixtures: int
    first: Sides
    games: int = 0
    rated: bool = True

    def sentence(self, names: Names) -> str:
        taken = count(self.fixtures, "fixture")
        if self.fixtures == 1:
            taken = pairing_in_words(self.first, names)
        why = "for the ratings" if self.rated else "among the results"
        kept = f", and kept {count(self.games, 'game')} {why}" if self.games else ""
        return f"Took back {taken} in {self.competition}{kept}."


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

    def sentence(self, names: Names) -> str:
        return f"It counts in {self.competition}."


class BothForfeited(NamedTuple):
    competition: str
    sides: Sides

    def sentence(self, names: Names) -> str:
        return f"{entrants_in_words(self.sides, names)} both forfeited in {self.competition}."


class GameAttached(NamedTuple):
    competition: str
    sides: Sides
    game: int

    def sentence(self, names: Names) -> str:
        fixture = pairing_in_words(self.sides, names)
        return f"Game {self.game} is the result of {fixture} in {self.competition}."


class FixtureReopened(NamedTuple):
    competition: str
    sides: Sides

    def sentence(self, names: Names) -> str:
        return f"{pairing_in_words(self.sides, names)} is to play again in {self.competition}."


class FixturePostponed(NamedTuple):
    competition: str
    sides: Sides
    until: date | None

    def sentence(self, names: Names) -> str:
        until = f" until {long_date(self.until)}" if self.until else ""
        return f"Postponed {pairing_in_words(self.sides, names)} in {self.competition}{until}."


class FixtureOffered(NamedTuple):
    competition: str
    fixture: int
    game: int

    def sentence(self, names: Names) -> str:
        return (
            f"It matches fixture {self.fixture} of {self.competition}. To count it there, run "
            f"`leaguemgr attach FILE {self.fixture} {self.game}`."
        )
