"""A competition's fixtures on the website, round by round."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date
from functools import cached_property
from typing import NamedTuple

from leaguemgr.competition.facts import Fixture, State
from leaguemgr.league.records import Records
from leaguemgr.league.tables.competitions.places import has_result, last_round_played
from leaguemgr.model.wording import long_date
from leaguemgr.reports.competitions import fixtures_report
from leaguemgr.reports.competitions.fixtures import FixtureRow
from leaguemgr.reports.competitions.scores import short_result
from leaguemgr.reports.competitions.sentence_parts import SentenceParts

_LATEST_CHALLENGES = 10


class Stage(NamedTuple):
    """A round's fixtures, each with whatever its heading doesn't say."""

    title: str
    detail: str
    groups: list[tuple[str, list[tuple[FixtureRow, str]]]]
    is_current: bool


class Stages:
    def __init__(self, league: Records, wording: SentenceParts) -> None:
        self._league, self._wording, self._words = league, wording, wording.words
        self._places, self._state = wording.places, wording.state

    def all(self) -> list[Stage]:
        if self._words.is_ladder:
            return self._challenges(self._rows)
        latest = last_round_played(self._state)
        waiting = {each.round for each in self._places.to_play}
        current = {latest, *(waiting if self._places.rounds else waiting & {latest + 1})}
        if self._state.rules.in_cycles and waiting:
            current = waiting
        return self._by_round(self._rows, current)

    def of_round(self, round: int) -> list[Stage]:
        return self._by_round([row for row in self._rows if row.round == round], {round})

    def of_year(self, year: int) -> list[Stage]:
        """A ladder's results, the latest first."""
        played = _latest_first(self._rows)
        return [self._stage("Results", [r for r in played if r.date and r.date.year == year], True)]

    @cached_property
    def _rows(self) -> Sequence[FixtureRow]:
        return fixtures_report(self._league, self._state).rows

    def _by_round(self, rows: Sequence[FixtureRow], current: set[int]) -> list[Stage]:
        stages: dict[str, list[FixtureRow]] = defaultdict(list)
        for row in rows:
            if not (row.fixture.state is State.BYE and self._words.in_knockout(row.fixture)):
                stages[row.stage].append(row)
        return [self._stage(title, own, own[0].round in current) for title, own in stages.items()]

    def _challenges(self, rows: Sequence[FixtureRow]) -> list[Stage]:
        waiting = [row for row in sorted(rows, key=_by_date) if row.fixture.is_open]
        played = _latest_first(rows)
        parts = (
            ("Challenges to play", waiting, not self._places.is_over),
            ("Latest results", played[:_LATEST_CHALLENGES], True),
            ("Earlier results", played[_LATEST_CHALLENGES:], False),
        )
        return [self._stage(*part) for part in parts if part[1]]

    def _stage(self, title: str, rows: Sequence[FixtureRow], is_current: bool) -> Stage:
        """The date that most of them share goes in the heading."""
        dates = [self._when(row.fixture) for row in rows]
        usual = max(dict.fromkeys(dates), key=dates.count)
        usual = usual if 2 * dates.count(usual) > len(dates) else ""
        groups: dict[int, list[tuple[FixtureRow, str]]] = defaultdict(list)
        for row, when in zip(rows, dates, strict=True):
            groups[row.group].append(self._with_note(row, "" if when == usual else when))
        late = sum(row.overdue for row in rows)
        detail = ", ".join(filter(None, (usual, f"{late} overdue" if late else "")))
        several = any(row.group > 1 for row in rows)
        named = [
            (self._wording.group(n) if n and several else "", own) for n, own in groups.items()
        ]
        return Stage(title, detail, named, is_current)

    def _with_note(self, row: FixtureRow, when: str) -> tuple[FixtureRow, str]:
        """The score of each set goes in the note, leaving the sets won between the names."""
        remark = "" if when.startswith(row.remark) else row.remark
        start = f"start at {row.start}" if row.start and row.fixture.is_open else ""
        sets = row.result if len(row.fixture.figures) > 1 and not row.fixture.is_drawn else ""
        if sets:
            row = row._replace(result=short_result(self._state, row.fixture, 0))
        return row, " · ".join(filter(None, (sets, remark, when, start)))

    def _when(self, fixture: Fixture) -> str:
        if fixture.is_open:
            return self._wording.due(fixture)
        return long_date(fixture.date) if fixture.date else ""


def _by_date(row: FixtureRow) -> tuple[date, int]:
    return row.date or date.max, row.round


def _latest_first(rows: Sequence[FixtureRow]) -> list[FixtureRow]:
    return [row for row in sorted(rows, key=_by_date, reverse=True) if has_result(row.fixture)]
