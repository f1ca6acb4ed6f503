"""A competition as the league holds it: its players and games, and the facts that its rules see."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from leaguemgr.competition.facts import NO_GROUP, CompetitionError, Facts, Fixture, State
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.games import SINGLES, Game, Side, Sides, side_name
from leaguemgr.model.notation import flipped, sets_of
from leaguemgr.model.results import DRAW, LOSS, WIN, Result

if TYPE_CHECKING:
    from leaguemgr.competition.rules import Rules
    from leaguemgr.competition.table import TableRow

NIGHT_TYPES = ("social", "groups", "americano", "mexicano")


@contextmanager
def refusals() -> Iterator[None]:
    """The rules know nothing of leagues, so their refusals are passed on as the league's."""
    try:
        yield
    except CompetitionError as error:
        raise LeagueError(str(error)) from None


def rules_of(kind: str, settings: Mapping[str, str]) -> "Rules":
    from leaguemgr.competition.kinds import rules_for  # slow to import

    with refusals():
        return rules_for(kind, settings)


class Competition(NamedTuple):
    name: str
    type: str
    settings: Mapping[str, str]
    list_id: int | None  # unless it was chosen, None until the first entrants decide it
    first_day: date
    finished: bool = False
    id: int = 0  # until it is stored

    @property
    def is_night(self) -> bool:
        return self.type in NIGHT_TYPES


class Played(NamedTuple):
    game: int
    result: Result  # from the fixture's first side, which may be the game's second


@dataclass(frozen=True)
class CompetitionState:
    competition: Competition
    facts: Facts
    players: Mapping[int, Side]  # by entrant
    played: Mapping[int | None, Played]  # by fixture

    @property
    def id(self) -> int:
        return self.competition.id

    @property
    def name(self) -> str:
        return self.competition.name

    @property
    def list_id(self) -> int:
        return self.competition.list_id or SINGLES.id

    @cached_property
    def rules(self) -> "Rules":
        return rules_of(self.competition.type, self.competition.settings)

    @cached_property
    def table(self) -> "list[TableRow]":
        return self.rules.table(self.facts)

    @cached_property
    def entrant_of(self) -> dict[int, int]:
        """By player. Of several entries, it is the one that hasn't withdrawn, or the last."""
        gone = self.facts.withdrawn
        last_wins = sorted(self.players, key=lambda number: (number not in gone, number))
        return {player: number for number in last_wins for player in self.players[number]}

    @property
    def in_knockout(self) -> bool:
        return self.rules.has_bracket and any(f.group == NO_GROUP for f in self.facts.fixtures)

    @property
    def has_scores(self) -> bool:
        """Whether any result says more than who won."""
        return any(
            each.result not in (WIN, DRAW, LOSS)
            for each in self.played.values()
            if each.result.figures
        )

    @property
    def current(self) -> Sequence[Fixture]:
        """The fixtures, without those of a box league's earlier cycles, which have lapsed."""
        since = self.latest_round if self.rules.in_cycles else 1
        return [each for each in self.facts.fixtures if each.round >= since]

    @cached_property
    def latest_round(self) -> int:
        """The last that has been drawn, or 0."""
        return self.facts.next_round - 1

    def has_lapsed(self, fixture: Fixture) -> bool:
        """Whether it is unplayed, and nobody expects it to be played any more."""
        left_behind = self.rules.in_cycles and fixture.round < self.latest_round
        return fixture.is_open and (self.competition.finished or left_behind)

    def fixture(self, fixture_id: int) -> Fixture:
        return next(each for each in self.facts.fixtures if each.id == fixture_id)

    def fixtures_of(self, entrant: int) -> list[Fixture]:
        return [each for each in self.facts.fixtures if entrant in each.entrants]

    def sides(self, entrants: Sequence[int]) -> Sides:
        return tuple(self.players[number] for number in entrants)

    def sides_of(self, fixture: Fixture) -> Sides:
        """Its players. Where partners rotate, a side has several entrants."""
        return tuple(sum(self.sides(side), ()) for side in fixture.sides)

    def in_words(self, fixture: Fixture, names: Mapping[int, str]) -> str:
        return " v ".join(side_name(side, names) for side in self.sides_of(fixture))

    def result_in(self, game: Game, fixture: Fixture) -> Result | None:
        """From the fixture's first side. None unless the game is between its two sides."""
        ours, theirs = list(map(set, self.sides_of(fixture))), list(map(set, game.sides))
        if ours == theirs:
            return game.result
        return flipped(game.result) if ours == theirs[::-1] else None

    @property
    def counts_scores(self) -> bool:
        """Whether the table adds up the points scored."""
        from leaguemgr.competition.points import Scored

        return isinstance(self.rules.points, Scored)

    def points_problem(self, fixture: Fixture, result: Result) -> str:
        """Why the table has no exact value for this result of the fixture. Empty if it has."""
        bare = self.counts_scores and result in (WIN, DRAW, LOSS)
        scored = result._replace(figures=()) if bare else result
        try:
            self.rules.points.check(with_result(fixture, scored, date.min))
        except CompetitionError as error:
            if bare and result != DRAW:
                return f"{error} If it really was one to nil, write “1-0 exactly” or “0-1 exactly”."
            return str(error)
        return ""

    def check_points(self, fixture: Fixture, result: Result) -> None:
        if problem := self.points_problem(fixture, result):
            raise LeagueError(problem)

    def check_unfinished(self) -> None:
        if self.competition.finished:
            raise LeagueError(f"{self.name} is finished. Reopen it first.")


def with_result(fixture: Fixture, result: Result, day: date) -> Fixture:
    if result.forfeit:
        state = State.SECOND_FORFEITED if result.score else State.FIRST_FORFEITED
        return without_result(fixture, state)._replace(date=day)
    # To the rules, the higher figure always wins.
    figures = tuple(each[::-1] if result.lowest_wins else each for each in sets_of(result))
    return fixture._replace(state=State.PLAYED, date=day, score=result.score, figures=figures)


def without_result(fixture: Fixture, state: State = State.TO_PLAY) -> Fixture:
    return fixture._replace(state=state, score=0.0, figures=())
