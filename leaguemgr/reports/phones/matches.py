"""A fixture as one of its players needs to see it."""

from collections.abc import Iterator
from typing import NamedTuple

from leaguemgr.competition.facts import Fixture, State
from leaguemgr.league.phones.receiving import points_problem
from leaguemgr.league.records import Records
from leaguemgr.model.competitions import CompetitionState
from leaguemgr.model.games import Sides
from leaguemgr.model.phone_reports import Ending
from leaguemgr.model.results import Result
from leaguemgr.model.wording import long_date
from leaguemgr.reports.competitions.words import Words


class Match(NamedTuple):
    id: int  # the fixture's
    competition: int
    sides: Sides
    title: str  # the competition and the round
    when: str
    roles: tuple[str, str] | None  # such as White and Black
    start: tuple[int, ...]  # each side's score at the start of a handicap game
    needs_score: bool
    needs_points: bool  # and not sets won, as in an Americano
    in_knockout: bool
    is_open: bool
    result: Result | None

    def side_of(self, player: int) -> int:
        return int(player in self.sides[1])


def matches_of(league: Records, state: CompetitionState) -> Iterator[Match]:
    """In the order that they are to be played."""
    words, paired = Words(league, state), [f for f in state.current if len(f.sides) == 2]
    needs_score = bool(paired and points_problem(state, paired[0].id or 0, Ending(1)))
    name = "Club night" if state.competition.is_night else state.name
    for fixture in sorted(paired, key=lambda each: each.round):
        played = state.played.get(fixture.id)
        yield Match(
            fixture.id or 0,
            state.id,
            state.sides_of(fixture),
            name if words.is_ladder else f"{name} · {words.stage(fixture)}",
            "" if state.competition.is_night else _when(words, fixture),
            words.roles,
            fixture.start if any(fixture.start) else (),
            needs_score,
            state.competition.is_night and state.counts_scores,
            state.in_knockout,
            fixture.is_open,
            played.result if played else None,
        )


def _when(words: Words, fixture: Fixture) -> str:
    day = long_date(fixture.date) if fixture.date else ""
    if fixture.state is State.POSTPONED:
        return f"Postponed until {day}" if day else "Postponed"
    return f"{words.date} {day}" if day and words.date != "Date" else day
