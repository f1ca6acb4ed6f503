"""What a result is worth in the table."""

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass

from leaguemgr.competition.facts import CompetitionError, Fixture, State

_NUMBER = r"(\d{1,4}(?:\.\d{1,4})?)"


class Points(ABC):
    win: float  # these two are also what a bye and a half-point bye are worth
    draw: float

    def earned(self, fixture: Fixture, side: int) -> float:
        """To forfeit earns nothing, even where a loss earns something."""
        if fixture.state is State.PLAYED:
            return self._played(fixture, side)
        return self.win if fixture.winning_side == side else 0.0

    def check(self, fixture: Fixture) -> None:
        """Refuse a result that these points have no exact value for."""
        if fixture.state is State.PLAYED and (problem := self._problem(fixture)):
            raise CompetitionError(problem)

    @abstractmethod
    def _played(self, fixture: Fixture, side: int) -> float: ...

    def _problem(self, fixture: Fixture) -> str | None:
        return None


@dataclass
class WinDrawLoss(Points):
    win: float = 1.0
    draw: float = 0.5
    loss: float = 0.0

    def _played(self, fixture: Fixture, side: int) -> float:
        if fixture.is_drawn:
            return self.draw
        return self.win if fixture.winning_side == side else self.loss


class ByScore(Points):
    def __init__(self, worth: Mapping[tuple[float, float], tuple[float, float]]) -> None:
        """Each score, and what it is worth, is given with the winner first."""
        self.worth = worth
        self.win = max(most for most, _ in worth.values())
        self.draw = next((each for (a, b), (each, _) in worth.items() if a == b), self.win / 2)

    def _played(self, fixture: Fixture, side: int) -> float:
        won, lost = score = _winner_first(fixture)
        if score not in self.worth:
            # No change lets such a score in, but the table must stand whatever the file holds.
            wins = [(a, b) for a, b in self.worth if a > b]
            if fixture.is_drawn or not wins:
                return self.draw
            score = min(wins, key=lambda each: abs(each[0] - each[1] - (won - lost)))
        return self.worth[score][side != (fixture.winning_side or 0)]

    def _problem(self, fixture: Fixture) -> str | None:
        if fixture.figures and _winner_first(fixture) in self.worth:
            return None
        scores = ", ".join(f"{won:g}-{lost:g}" for won, lost in self.worth)
        return f"This competition gives points for the scores {scores}. Enter one of those."


class Scored(Points):
    win = draw = 0.0

    def _played(self, fixture: Fixture, side: int) -> float:
        return fixture.scored(side)

    def _problem(self, fixture: Fixture) -> str | None:
        if fixture.figures:
            return None
        return "This competition counts the points scored. Enter the score, such as 21-15."


def parse_points(text: str) -> Points:
    plain = "".join(text.lower().split()).replace("–", "-")
    plain = re.sub(r"(\d*)½", lambda half: f"{half[1] or 0}.5", plain)
    if plain == "scored":
        return Scored()
    if match := re.fullmatch(f"{_NUMBER}-{_NUMBER}-{_NUMBER}", plain):
        win, draw, loss = map(float, match.groups())
        if win >= draw >= loss and win > loss:
            return WinDrawLoss(win, draw, loss)
        raise CompetitionError("Give the points for a win first and a loss last, such as 3-1-0.")
    worth: dict[tuple[float, float], tuple[float, float]] = {}
    for part in plain.split(","):
        score, points = _table_entry(part, text)
        if worth.setdefault(score, points) != points:
            raise CompetitionError(f"The score {score[0]:g}-{score[1]:g} has two values. Keep one.")
    return ByScore(worth)


def _table_entry(part: str, text: str) -> tuple[tuple[float, float], tuple[float, float]]:
    match = re.fullmatch(f"{_NUMBER}-{_NUMBER}:{_NUMBER}-{_NUMBER}", part)
    if not match:
        raise CompetitionError(
            f"The points “{text}” can't be read. Give win-draw-loss such as 3-1-0, "
            "a table by score such as 3-0:7-1,3-1:6-2,3-2:5-3, or the word scored."
        )
    a, b, for_a, for_b = map(float, match.groups())
    if a == b and for_a != for_b:
        raise CompetitionError(f"{a:g}-{b:g} is a draw. Give both sides the same points for it.")
    return ((a, b), (for_a, for_b)) if a >= b else ((b, a), (for_b, for_a))


def _winner_first(fixture: Fixture) -> tuple[float, float]:
    winner = fixture.winning_side or 0
    return fixture.sets_won(winner), fixture.sets_won(1 - winner)
