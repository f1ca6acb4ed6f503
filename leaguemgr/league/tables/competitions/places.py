"""Where everybody stands in a competition, who leads it, and the honours once it is over."""

from collections import Counter
from datetime import date
from functools import cached_property
from typing import NamedTuple

from leaguemgr.competition.bracket import BracketMatch, bracket
from leaguemgr.competition.facts import NO_GROUP, Fixture, State
from leaguemgr.competition.table import TableRow
from leaguemgr.league.records import Records
from leaguemgr.league.tables.competitions import as_after, champion
from leaguemgr.model.competitions import CompetitionState

HONOURED = 3


class Honour(NamedTuple):
    place: int
    shared: bool = False
    group: int = NO_GROUP  # for winning only a group or a lower box


def has_result(fixture: Fixture) -> bool:
    return not fixture.is_open and fixture.state is not State.BYE


def last_round_played(state: CompetitionState) -> int:
    return max((each.round for each in state.facts.fixtures if has_result(each)), default=0)


def final_cycle(state: CompetitionState) -> int | None:
    """Of a finished box league: the last that was played, though another may have been drawn."""
    ended = state.competition.finished and state.rules.in_cycles
    return (last_round_played(state) or None) if ended else None


class Places:
    """Each part is worked out when it is first wanted, since a table can be slow."""

    def __init__(self, state: CompetitionState) -> None:
        self.state = state

    @cached_property
    def table(self) -> list[TableRow]:
        return as_after(self.state, final_cycle(self.state)).table

    @cached_property
    def rows(self) -> dict[int, TableRow]:
        return {row.entrant: row for row in self.table}

    @cached_property
    def group_sizes(self) -> Counter[int]:
        return Counter(row.group for row in self.table)

    @cached_property
    def rounds(self) -> list[list[BracketMatch]]:
        """Those of its knockout, if it has reached one."""
        return bracket(self.state.facts) if self.state.in_knockout else []

    @cached_property
    def latest_matches(self) -> dict[int, BracketMatch]:
        """By entrant, the furthest that they have got in the knockout."""
        return {n: match for matches in self.rounds for match in matches for n in match.entrants}

    @cached_property
    def is_over(self) -> bool:
        return self.state.competition.finished or champion(self.state) is not None

    @cached_property
    def days_played(self) -> list[date]:
        """In order."""
        return sorted({f.date for f in self.state.facts.fixtures if f.date and has_result(f)})

    @cached_property
    def to_play(self) -> list[Fixture]:
        """The soonest first."""
        fixtures = [] if self.state.competition.finished else self.state.current
        gone = self.state.facts.withdrawn
        return sorted(
            (each for each in fixtures if each.is_open and gone.isdisjoint(each.entrants)),
            key=lambda each: (each.date or date.max, each.round, each.group, each.order),
        )

    @cached_property
    def begun(self) -> set[int]:
        """The groups whose order rests on a result, and not only on the seeding."""
        return {row.group for row in self.table if row.played}

    @property
    def leaders(self) -> list[TableRow]:
        """Whoever is top of each group that has begun."""
        return [row for row in self.table if row.rank == 1 and row.group in self.begun]

    def is_shared(self, row: TableRow) -> bool:
        return self._at_each_rank[row.group, row.rank] > 1

    @cached_property
    def honours(self) -> dict[int, Honour]:
        """By entrant, the best first. Nobody is honoured for coming last."""
        if not self.is_over:
            return {}
        return self._knockout_honours() if self.rounds else self._table_honours()

    @property
    def winners(self) -> list[int]:
        return [n for n, each in self.honours.items() if (each.place, each.group) == (1, NO_GROUP)]

    @cached_property
    def _at_each_rank(self) -> Counter[tuple[int, int]]:
        return Counter((row.group, row.rank) for row in self.table)

    def _knockout_honours(self) -> dict[int, Honour]:
        final, *for_third = self.rounds[-1]
        podium = final.winner, final.loser, *(match.winner for match in for_third)
        return {n: Honour(place) for place, n in enumerate(podium, 1) if n is not None}

    def _table_honours(self) -> dict[int, Honour]:
        """The top box is above the others, but no group of a round robin is."""
        top = 1 if self.state.rules.in_cycles or len(self.group_sizes) == 1 else None
        honours = {}
        for row in (row for row in self.table if row.group in self.begun):
            placed = row.played and row.rank <= min(HONOURED, self.group_sizes[row.group] - 1)
            if row.rank == 1 or (placed and row.group == top):
                group = NO_GROUP if row.group == top else row.group
                honours[row.entrant] = Honour(row.rank, self.is_shared(row), group)
        return honours


def every_competition(league: Records) -> list[Places]:
    """Oldest first, without the club nights."""
    return [Places(league.competition(each.id)) for each in league.competitions.without_nights()]


def competitions_of(league: Records, player: int) -> list[Places]:
    """Oldest first, without the club nights."""
    found = (each for each in league.competitions.entered_by(player) if not each.is_night)
    return [Places(league.competition(each.id)) for each in found]
