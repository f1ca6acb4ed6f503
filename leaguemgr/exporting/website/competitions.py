"""What the website shows of each competition."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import date
from functools import cached_property, partial
from itertools import groupby
from typing import Any, NamedTuple

from leaguemgr.competition.boxes import Boxes
from leaguemgr.competition.knockout import Knockout
from leaguemgr.competition.ladder import Ladder
from leaguemgr.exporting.website.folder import WebPage
from leaguemgr.exporting.website.site import Site
from leaguemgr.exporting.website.stages import Stage, Stages
from leaguemgr.league.records import Records
from leaguemgr.league.tables.competitions import as_after
from leaguemgr.league.tables.competitions.as_of import cycle_starts
from leaguemgr.league.tables.competitions.places import Places, final_cycle
from leaguemgr.model.competitions import CompetitionState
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
from leaguemgr.reports.competitions.fixtures import overdue_fixtures
from leaguemgr.reports.competitions.sentence_parts import SentenceParts
from leaguemgr.reports.competitions.words import current_cycle
from leaguemgr.reports.table import Kind, Table
from leaguemgr.storage.competition_dates import due_dates

_MOST_ON_A_PAGE = 200  # fixtures
_TIES_DOWN, _ROUNDS_ACROSS = 8, 4


class Mention(NamedTuple):
    label: str
    sides: Sequence[Side]


class CompetitionPart(NamedTuple):
    """A round, or a ladder's year, with a page of its own."""

    number: int
    title: str
    path: str


class CompetitionPages:
    def __init__(self, site: Site, wording: SentenceParts) -> None:
        self._site, league = site, site.league
        self._league, self.wording, self._words = league, wording, wording.words
        self._places, self._state = wording.places, wording.state
        self.name, self.is_over = self._state.name, self._places.is_over
        # By its number, so that the address survives a rename and holds nothing that was typed.
        self.path, self.list_id = f"competitions/{self._state.id}.html", self._state.list_id
        played, first_day = self._places.days_played, _set_to_start(league, self._state)
        self.first_day, self.last_day = min([first_day, *played]), max(played, default=first_day)
        self._final_cycle = final_cycle(self._state)
        closed = league.club.closed_through or date.min
        self.is_live = not self.is_over or bool(self._places.to_play) or self.last_day > closed

    def pages(self) -> Iterator[WebPage]:
        site, basis = self._site, self._basis(self._state, self.is_live, self.first_day)
        yield site.page(self.path, "competition.html", self.name, {"it": self}.copy, basis)
        for part in self.parts:
            values, own = partial(self._part, part), basis
            if self._state.rules.in_cycles:
                state = _until_the_next_cycle(self._state, part.number)
                values, own = partial(self._cycle, part, state), self._basis(state)
            title = f"{self.name}: {part.title}"
            yield site.page(part.path, "competition_part.html", title, values, own)

    @cached_property
    def parts(self) -> list[CompetitionPart]:
        """The latest first. A box league's earlier cycles, or all of anything long."""
        state, name = self._state, self._words.round_name
        numbers = {each.round for each in state.facts.fixtures}
        if state.rules.in_cycles:
            numbers = {each for each in numbers if each < (self._final_cycle or max(numbers))}
        elif len(state.facts.fixtures) <= _MOST_ON_A_PAGE:
            return []
        elif self._words.is_ladder:
            numbers, name = {day.year for day in self._places.days_played}, "{}".format
        return [
            CompetitionPart(number, name(number), self.path.replace(".html", f"-{number}.html"))
            for number in sorted(numbers, reverse=True)
        ]

    @property
    def outline(self) -> str:
        state, since = self._state, long_date(self.first_day)
        kind = state.competition.type.replace("-", " ").capitalize()
        if has_knockout(state) and not isinstance(state.rules, Knockout):
            kind += " and knockout"
        until = f" to {long_date(self.last_day)}" * (self.last_day > self.first_day)
        going = "since" if self._places.days_played else "from"
        dates = since + until if self.is_over else f"{going} {since}"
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
        return self._tables(self._state)

    def grids(self) -> list[Table]:
        state = self._state
        if isinstance(state.rules, Knockout) or self._words.is_ladder or not state.facts.fixtures:
            return []
        return self._grids(state)

    def stages(self) -> list[Stage]:
        if self._state.rules.in_cycles:
            return self._stages.of_round(self._final_cycle or current_cycle(self._state))
        return [each for each in self._stages.all() if each.is_current or not self.parts]

    @cached_property
    def _stages(self) -> Stages:
        return Stages(self._league, self.wording)

    def _tables(self, state: CompetitionState, round: int | None = None) -> list[Table]:
        table = table_report(self._league, state, round)
        table = _with_brief_qualifiers(table.without("challenges", "reached"))
        return list(map(_without_blank_figures, by_group(self._words, table)))

    def _grids(self, state: CompetitionState, round: int | None = None) -> list[Table]:
        grids = by_group(self._words, crosstable_report(self._league, state, round))
        return list(map(_without_other_groups_columns, grids))

    def _part(self, part: CompetitionPart) -> dict[str, Any]:
        stages = self._stages.of_year if self._words.is_ladder else self._stages.of_round
        found = stages(part.number)
        return {"it": self, "is_live": self.is_live, "stages": found, "tables": [], "grids": []}

    def _cycle(self, part: CompetitionPart, state: CompetitionState) -> dict[str, Any]:
        stages = Stages(self._league, SentenceParts(self._league, Places(state), self._site.names))
        return {
            "it": self,
            "is_live": False,
            "stages": stages.of_round(part.number),
            "tables": self._tables(state, part.number),
            "grids": self._grids(state, part.number),
        }

    def _basis(self, state: CompetitionState, *more: object) -> str:
        site, late = self._site, sorted(map(str, overdue_fixtures(state, self._league.today)))
        players = [(site.names[each], site.paths[each]) for each in state.entrant_of]
        return site.basis(state, players, late, *more)


def _set_to_start(league: Records, state: CompetitionState) -> date:
    """The day that it was drawn for, which may be before or after the day that it was made."""
    days: Iterable[date] = ()  # a ladder's dates are only deadlines
    if isinstance(state.rules, Boxes):
        days = cycle_starts(league, state, state.rules).values()
    elif not isinstance(state.rules, Ladder):
        days = due_dates(league.file.db, state.id).values()
    return min(days, default=state.competition.first_day)


def _until_the_next_cycle(state: CompetitionState, cycle: int) -> CompetitionState:
    """All that an earlier cycle's page shows: the next one's boxes say who went up and down."""
    then = as_after(state, cycle + 1)
    kept = {each.id for each in then.facts.fixtures}
    return replace(then, played={key: game for key, game in state.played.items() if key in kept})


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
