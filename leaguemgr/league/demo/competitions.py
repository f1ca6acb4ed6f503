"""The demo club's competitions, run through the same changes as a real club's."""

from collections.abc import Callable, Sequence
from datetime import date, datetime, time

from leaguemgr.competition.ladder import positions
from leaguemgr.league.changes.by_hand import challenge
from leaguemgr.league.changes.competitions import create_competition, set_finished
from leaguemgr.league.changes.draws import planned_draw
from leaguemgr.league.changes.entrants import enter
from leaguemgr.league.changes.fixtures import record_result
from leaguemgr.league.records import Records
from leaguemgr.model.games import Side, Sides
from leaguemgr.model.results import Result


class DemoCompetitions:
    """`seeded` are the regulars, strongest first. The last of the `nights` is this week's."""

    def __init__(
        self,
        league: Records,
        seeded: Sequence[int],
        nights: Sequence[date],
        play: Callable[[Sides], Result],
    ) -> None:
        self._league, self._nights, self._play = league, nights, play
        self._singles: list[Side] = [(player,) for player in seeded]

    def run(self) -> None:
        self._finished_cup()
        self._ladder()
        self._box_league()
        self._doubles_cup()
        self._championship()

    def _finished_cup(self) -> None:
        cup = self._start(18, "President's Cup", "knockout", self._singles[:12], third_place="yes")
        self._draw(18, cup)
        for weeks_ago in (18, 17, 16, 15):
            self._results(weeks_ago, cup)
        set_finished(cup, True)(self._league)

    def _ladder(self) -> None:
        """A challenge of three weeks ago was never played, and is overdue."""
        ladder = self._start(8, "Ladder", "ladder", self._singles[:20:2])
        for weeks_ago, place in ((8, 4), (8, 9), (7, 2), (6, 6), (5, 3), (5, 8), (4, 5)):
            self._challenge(weeks_ago, ladder, place)
            self._results(weeks_ago, ladder)
        for weeks_ago, place in ((3, 9), (1, 2), (0, 6)):
            self._challenge(weeks_ago, ladder, place)

    def _box_league(self) -> None:
        boxes = self._start(5, "Box League", "boxes", self._singles[-12:], size="4", move="1")
        self._draw(5, boxes)
        for weeks_ago in (5, 4, 3):
            self._results(weeks_ago, boxes, every=weeks_ago - 2)
        self._draw(1, boxes)
        self._results(1, boxes, every=3)

    def _doubles_cup(self) -> None:
        pairs = [a + b for a, b in zip(self._singles[:6], self._singles[:-7:-1], strict=True)]
        cup = self._start(1, "Doubles Cup", "knockout", pairs)
        self._draw(1, cup)
        self._results(1, cup)

    def _championship(self) -> None:
        """Half of this week's round has been played."""
        swiss = self._start(3, "Club Championship", "swiss", self._singles[:16], rounds="5")
        for weeks_ago in (3, 2, 1, 0):
            self._draw(weeks_ago, swiss)
            self._results(weeks_ago, swiss, every=1 if weeks_ago else 2)

    def _then(self, weeks_ago: int) -> Records:
        """The league, with its clock put back to that week's club night."""
        evening = datetime.combine(self._nights[-1 - weeks_ago], time(19))
        return Records(self._league.file, lambda: evening)

    def _start(
        self, weeks_ago: int, name: str, kind: str, sides: Sequence[Side], **settings: str
    ) -> int:
        league = self._then(weeks_ago)
        create_competition(name, kind, settings)(league)
        competition = league.competition_named(name).id
        enter(competition, sides, in_order=True)(league)
        return competition

    def _draw(self, weeks_ago: int, competition: int) -> None:
        league = self._then(weeks_ago)
        planned_draw(league, competition)(league)

    def _challenge(self, weeks_ago: int, ladder: int, place: int) -> None:
        """From this place, counted from 0, to two above."""
        state = self._league.competition(ladder)
        order = positions(state.facts)
        challenger, defender = state.sides([order[place], order[place - 2]])
        challenge(ladder, challenger, defender)(self._then(weeks_ago))

    def _results(self, weeks_ago: int, competition: int, every: int = 1) -> None:
        league = self._then(weeks_ago)
        state = league.competition(competition)
        for fixture in [each for each in state.current if each.is_open][::every]:
            result = self._play(state.sides_of(fixture))
            record_result(fixture.id or 0, result, league.today)(league)
