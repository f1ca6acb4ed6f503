"""What the page reads after each change."""

from collections.abc import Mapping
from typing import NamedTuple

from leaguemgr.competition.knockout import Knockout
from leaguemgr.gui.fixtures.lines import FixtureLine, fixture_lines
from leaguemgr.league.records import Records
from leaguemgr.league.tables.competitions.due_dates import overdue
from leaguemgr.league.tables.competitions.next_step import NextStep, next_step
from leaguemgr.model.competitions import Competition, CompetitionState
from leaguemgr.model.games import side_name
from leaguemgr.model.names import search_key
from leaguemgr.reports.competitions.private_names import private_caution
from leaguemgr.reports.competitions.words import Words

_LONGEST_NAME = 48


class Shown(NamedTuple):
    """The chosen competition."""

    state: CompetitionState
    names: Mapping[int, str]
    lines: list[FixtureLine]
    step: NextStep
    words: Words
    caution: str  # for its printouts and exports

    @property
    def round_word(self) -> str:
        return self.words.round.lower()

    @property
    def has_crosstable(self) -> bool:
        return not (self.words.is_ladder or isinstance(self.state.rules, Knockout))

    @property
    def pairs_each_round(self) -> bool:
        """As a Swiss and a Keizer do."""
        return self.state.rules.by_round and not self.state.rules.in_cycles

    def name_of(self, entrant: int) -> str:
        return side_name(self.state.players[entrant], self.names)

    def by_name(self, entrants: list[int]) -> list[tuple[int, str]]:
        named = [(number, self.name_of(number)) for number in entrants]
        return sorted(named, key=lambda each: search_key(each[1]))


class Listed(NamedTuple):
    choices: list[tuple[int, str]]  # those under way, then the finished, each the latest first
    shown: Shown | None


def read_page(league: Records, wanted: int | None, newest: bool = False) -> Listed:
    """Without the competition that is `wanted`, it shows the first."""
    every = league.competitions.without_nights()[::-1]
    if not every:
        return Listed([], None)
    in_order = sorted(every, key=lambda each: each.finished)
    chosen = every[0] if newest else next((c for c in every if c.id == wanted), in_order[0])
    state, names = league.competition(chosen.id), league.players.names()
    lines, step = fixture_lines(league, state), next_step(state, names, league.today)
    shown = Shown(state, names, lines, step, Words(league, state), private_caution(league, state))
    return Listed([(each.id, _title(league, each, state)) for each in in_order], shown)


def _title(league: Records, competition: Competition, chosen: CompetitionState) -> str:
    name = competition.name
    if len(name) > _LONGEST_NAME:  # its end, such as a year, may be what tells it from another
        name = f"{name[: _LONGEST_NAME - 11]}…{name[-10:]}"
    if competition.finished:
        return f"{name} (finished)"
    state = chosen if competition.id == chosen.id else league.competition(competition.id)
    late = len(overdue(state, league.today))
    return f"{name} ({late:,} overdue)" if late else name
