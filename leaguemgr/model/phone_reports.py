"""What a member's phone says about a game. It counts for nothing until it is accepted."""

from collections.abc import Sequence
from datetime import datetime
from typing import Literal, NamedTuple, Self

from leaguemgr.model.errors import LeagueError
from leaguemgr.model.games import Sides, either_way
from leaguemgr.model.notation import parse_result
from leaguemgr.model.results import DRAW, LOSS, WIN, Figures, Result, share, written

State = Literal["waiting", "accepted", "rejected"]


class ReportRefused(LeagueError):
    """Its message is for the member, so it names nobody and no file."""


def same_way_round(sides: Sides, others: Sides) -> bool:
    return sides[0][0] in others[0]


class Ending(NamedTuple):
    """From the first side. It is only numbers, so that a phone can put no words in the league."""

    outcome: float  # 1, ½ or 0
    sets: Figures = ()  # none if only the winner is known

    @classmethod
    def of(cls, result: Result) -> Self:
        return cls(result.score, () if result in (WIN, DRAW, LOSS) else result.figures)

    @classmethod
    def scored(cls, sets: Figures) -> Self:
        if len(sets) > 1 and any(first == second for first, second in sets):
            raise ReportRefused("A set can't end level. Check the score.")
        return cls(_read(sets).score, sets)

    @property
    def result(self) -> Result:
        return _read(self.sets) if self.sets else share(self.outcome)

    @property
    def turned(self) -> "Ending":
        return Ending(1 - self.outcome, tuple(each[::-1] for each in self.sets))

    def agrees_with(self, other: "Ending") -> bool:
        """One may say more than the other: a win, 2-1 and 11-9 7-11 11-5 all agree."""
        less, more = sorted((self.sets, other.sets), key=len)
        return self.outcome == other.outcome and less in ((), more, _sets_won(more))


def _read(sets: Figures) -> Result:
    return parse_result(" ".join(f"{written(first)}-{written(second)}" for first, second in sets))


def _sets_won(sets: Figures) -> Figures:
    won = sum(first > second for first, second in sets)
    return ((won, len(sets) - won),) if len(sets) > 1 else sets


class Seen(NamedTuple):
    """The league's latest report and game when the sender said that theirs was none of them."""

    report: int = 0
    game: int = 0


class PhoneReport(NamedTuple):
    token: str  # made for one form, so that sending that form again changes nothing
    at: datetime
    sender: int
    sides: Sides
    ending: Ending
    fixture: int | None = None
    seen: Seen = Seen()
    claim: int = 0  # the id of the first report of the same game
    state: State = "waiting"
    game: int | None = None  # what was recorded for it, which may be another report's result
    held: bool = False  # it has been decided before, so only the organiser can decide it again
    id: int = 0  # until it is stored

    @property
    def players(self) -> tuple[int, ...]:
        return sum(self.sides, ())

    def ending_for(self, sides: Sides) -> Ending:
        return self.ending if same_way_round(sides, self.sides) else self.ending.turned

    def agrees_with(self, sides: Sides, ending: Ending) -> bool:
        return either_way(sides) == either_way(self.sides) and self.ending_for(sides).agrees_with(
            ending
        )


def latest_from_each(reports: Sequence[PhoneReport]) -> list[PhoneReport]:
    """Of one game's reports, oldest first. A member corrects theirs by sending another."""
    return list({report.sender: report for report in reports}.values())
