"""What the website shows of each competition."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from itertools import groupby
from typing import NamedTuple

from leaguemgr.competition.knockout import Knockout
from leaguemgr.exporting.website.stages import Stage, Stages
from leaguemgr.league.records import Records
from leaguemgr.league.tables.competition_places import last_round_played
from leaguemgr.model.games import Side
from leaguemgr.model.wording import count, long_date
from leaguemgr.reports.bracket import Bracket
from leaguemgr.reports.competitions import (
    bracket_report,
    crosstable_report,
    table_report,
)
from leaguemgr.reports.competitions.brackets import has_knockout
from leaguemgr.reports.competitions.columns import by_group
from leaguemgr.reports.competitions.wording import Wording
from leaguemgr.reports.table import Kind, Table

MOST_NAMED = 4
"""On one line of the index."""
_TIES_DOWN, _ROUNDS_ACROSS = 8, 4


class Mention(NamedTuple):
    label: str
    sides: Sequence[Side]


class CompetitionPage:
    def __init__(self, league: Records, wording: Wording) -> None:
        self._league, self.wording, self._words = league, wording, wording.words
        self._places, self._state = wording.places, wording.state
        self.name, self.is_over = self._state.name, self._places.is_over
        self.path = path_of(self._state.id)
        played, first_day = self._places.days_played, self._state.competition.first_day
        self.first_day, self.last_day = min([first_day, *played]), max(played, default=first_day)
        closed = league.club.closed_through or date.min
        self.is_live = not self.is_over or bool(self._places.to_play) or self.last_day > closed

    @property
    def outline(self) -> str:
        state, since = self._state, long_date(self.first_day)
        kind = state.competition.type.replace("-", " ").capitalize()
        if has_knockout(state) and not isinstance(state.rules, Knockout):
            kind += " and knockout"
        until = f" to {long_date(self.last_day)}" * (self.last_day > self.first_day)
        dates = since + until if self.is_over else f"since {since}"
        return f"{kind} · {count(len(state.players), 'entrant')} · {dates}"

    @property
    def mentions(self) -> list[Mention]:
        """The honours, or until it is over whoever leads. The first is the one that matters."""
        places, wording, sides = self._places, self.wording, self._state.sides
        if self.is_over:
            honours = groupby(places.honours, key=places.honours.__getitem__)
            return [Mention(wording.honour(each), sides(list(held))) for each, held in honours]
        if places.rounds:
            left = [n for n, m in places.latest_matches.items() if not (m.settled or m.for_third)]
            return [Mention("still in", sides(left))]
        in_boxes, leaders = self._state.rules.in_cycles, places.leaders
        top = [row.entrant for row in leaders if row.group == 1 or not in_boxes]
        return [Mention("leaders" if len(top) > 1 else "leader", sides(top))] if top else []

    def brackets(self) -> list[Bracket]:
        """A large one is in parts. Its closing rounds come first, once anybody has reached them."""
        if not self._state.in_knockout:
            return []
        whole = bracket_report(self._league, self._state)
        *parts, closing = whole.sections(_TIES_DOWN, _ROUNDS_ACROSS)
        reached = any(seat.names for tie in closing.rounds[0].ties for seat in tie.seats)
        return [closing, *parts] if reached else [*parts, closing]

    def tables(self) -> list[Table]:
        """A drawn bracket says all that a knockout's table would."""
        if isinstance(self._state.rules, Knockout) and self._state.in_knockout:
            return []
        table = table_report(self._league, self._state, self._round_shown)
        table = _with_brief_qualifiers(table.without("challenges", "reached"))
        return list(map(_without_blank_figures, by_group(self._words, table)))

    def grids(self) -> list[Table]:
        state = self._state
        if isinstance(state.rules, Knockout) or self._words.is_ladder or not state.facts.fixtures:
            return []
        grids = by_group(self._words, crosstable_report(self._league, state, self._round_shown))
        return list(map(_without_other_groups_columns, grids))

    def stages(self) -> list[Stage]:
        return Stages(self._league, self.wording).all()

    @property
    def _round_shown(self) -> int | None:
        ended = self._state.competition.finished and self._state.rules.in_cycles
        return (last_round_played(self._state) or None) if ended else None


def path_of(competition: int) -> str:
    """By its number, so that the address survives a rename and holds nothing that was typed."""
    return f"competitions/{competition}.html"


def _with_brief_qualifiers(table: Table) -> Table:
    """A word in every row would squeeze the names on a phone."""
    if not (found := [column for column in table.columns if column.key == "qualifies"]):
        return table
    brief = replace(found[0], title="", read=lambda row: found[0].value(row) and "Q")
    columns = [*table.without("qualifies").columns, brief]
    return replace(table, columns=columns, note=f"Q marks a qualifying place. {table.note}")


def _without_blank_figures(table: Table) -> Table:
    """Some tie-breaks have a figure only for those who are tied."""
    figures = (column for column in table.columns if column.kind is Kind.NUMBER)
    return table.without(*(c.key for c in figures if not any(map(c.full_text, table.rows))))


def _without_other_groups_columns(grid: Table) -> Table:
    results = [column.key for column in grid.columns if column.kind is Kind.RESULT]
    return grid.without(*results[max((len(row.cells) for row in grid.rows), default=0) :])
