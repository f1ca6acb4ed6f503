"""Which fixture a report is for. After a redraw, that is the new one between the same sides."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from leaguemgr.competition.facts import Fixture, State
from leaguemgr.league.records import Records
from leaguemgr.model.competitions import CompetitionState
from leaguemgr.model.games import Sides, either_way
from leaguemgr.model.phone_reports import PhoneReport
from leaguemgr.storage.phone_reports import PhoneReports
from leaguemgr.storage.reported_fixtures import ReportedFixtures


class Drawn(NamedTuple):
    state: CompetitionState
    fixture: Fixture

    @property
    def game(self) -> int | None:
        played = self.state.played.get(self.fixture.id)
        return played.game if played else None

    @property
    def title(self) -> str:
        if not self.state.competition.is_night:
            return self.state.name
        return (
            f"Club night, round {self.fixture.round}" if self.state.rules.by_round else "Club night"
        )

    @property
    def can_be_played(self) -> bool:
        state = self.state
        over = state.competition.finished or state.has_lapsed(self.fixture)
        return self.fixture.is_open and not over

    @property
    def waits_for(self) -> Fixture | None:
        """At a club night, a game of an earlier round that one of its players is still in."""
        if not (self.state.competition.is_night and self.state.rules.by_round):
            return None
        earlier = (f for f in self.state.current if f.is_open and f.round < self.fixture.round)
        return next((f for f in earlier if set(f.entrants) & set(self.fixture.entrants)), None)

    def is_between(self, sides: Sides) -> bool:
        return either_way(self.state.sides_of(self.fixture)) == either_way(sides)

    def follows_another_game(self, since_round: int) -> bool:
        """Then it is a later meeting, in a competition that is paired round by round."""
        fixture, entrants = self.fixture, set(self.fixture.entrants)
        return self.state.rules.by_round and any(
            since_round <= each.round < fixture.round and entrants.intersection(each.entrants)
            for each in self.state.facts.fixtures
            if each.state is not State.BYE
        )


class Draws:
    """It keeps what it reads, so it is for one look at the league."""

    def __init__(self, league: Records) -> None:
        self._league, self._state = league, cache(league.competition)

    def find(self, fixture_id: int, sides: Sides) -> Drawn | None:
        """The fixture, if it is still between these sides."""
        if not (competition := self._league.competitions.holding(fixture_id)):
            return None
        state = self._state(competition)
        drawn = Drawn(state, state.fixture(fixture_id))
        return drawn if drawn.is_between(sides) else None

    def followed(self, reports: Sequence[PhoneReport]) -> list[PhoneReport]:
        """Each with the fixture that its game has now, if any. No two games move to one."""
        moved: dict[int, int] = {}  # fixtures, by claim
        lost = [r for r in reports if r.fixture and not self.find(r.fixture, r.sides)]
        for report in lost:
            free = (each for each in self._successors(report) if each not in moved.values())
            if report.claim not in moved and (fixture := next(free, None)):
                moved[report.claim] = fixture
        now = {r.id: r._replace(fixture=moved[r.claim]) for r in lost if r.claim in moved}
        return [now.get(report.id, report) for report in reports]

    def _successors(self, report: PhoneReport) -> Iterator[int]:
        """In the order that they are to be played."""
        if not (origin := ReportedFixtures(self._league.file.db).origin(report.fixture or 0)):
            return
        state = self._state(origin.competition)
        for fixture in sorted(state.facts.fixtures, key=lambda each: each.round):
            drawn = Drawn(state, fixture)
            if (
                drawn.is_between(report.sides)
                and (drawn.can_be_played or self._may_be_its_game(drawn.game, report))
                and not drawn.follows_another_game(origin.round)
            ):
                yield fixture.id or 0

    def _may_be_its_game(self, game: int | None, report: PhoneReport) -> bool:
        """One that was recorded after it was sent, and not for another game's reports."""
        if not game or game <= report.seen.game:
            return False
        accepted = PhoneReports(self._league.file.db).of_game(game)
        return all(each.claim == report.claim for each in accepted)
