"""A competition's crosstable: round by round for a Swiss or a Keizer, and otherwise a grid."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise, product
from math import ceil
from typing import NamedTuple

from leaguemgr.competition.chart import ChartCell, chart
from leaguemgr.competition.facts import LARGEST_GROUP, NO_GROUP, State
from leaguemgr.competition.table import TableRow
from leaguemgr.league.records import Records
from leaguemgr.league.tables.competitions import as_after
from leaguemgr.league.tables.competitions.places import final_cycle
from leaguemgr.model.competitions import CompetitionState
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.wording import with_halves
from leaguemgr.reports.competitions.columns import (
    by_group,
    entrant_columns,
    group_column,
    points_column,
)
from leaguemgr.reports.competitions.scores import forfeit_sign, short_result
from leaguemgr.reports.competitions.words import Words, current_cycle
from leaguemgr.reports.document import Block, NewPage
from leaguemgr.reports.table import Column, Kind, Table

_GRID_NOTE = "Each row's results against the numbered entrant. A forfeit is + or −."
_CHART_NOTE = "12w1 is a win {} against number 12, and 7b½ a draw {}. A forfeit is + or −."
# How many columns of results a sheet has: if that is all of them, and if they must be split.
_ON_ONE_SHEET, _ON_EACH_SHEET = 20, 12


class GridRow(NamedTuple):
    group: int
    number: int
    entrant: int
    points: float
    cells: Sequence[str]


def has_chart(state: CompetitionState) -> bool:
    """Each entrant has one opponent a round."""
    singly = all(len(side) == 1 for each in state.facts.fixtures for side in each.sides)
    return state.rules.by_round and not state.rules.in_cycles and singly


def crosstable_report(league: Records, state: CompetitionState, round: int | None = None) -> Table:
    state = as_after(state, round or final_cycle(state))
    table, words, by_round = state.table, Words(league, state), has_chart(state)
    rows = _chart(state, table) if by_round else _grids(state, table)
    titles = [
        f"{'R' * by_round}{n + 1}" for n in range(max((len(r.cells) for r in rows), default=0))
    ]
    columns = [
        group_column(words, several=any(row.group > 1 for row in rows)),
        Column("number", "#", Kind.NUMBER),
        *entrant_columns(state, words, league.players.names()),
        *(Column(t.lower(), t, Kind.RESULT, read=_cell(at)) for at, t in enumerate(titles)),
        points_column(state),
    ]
    roles = ("as White", "as Black") if words.has_colours else ("(named first)", "(named second)")
    cycle = f" for cycle {current_cycle(state)}" * state.rules.in_cycles
    return Table(
        state.name,
        columns,
        rows,
        "Round by round" if by_round else f"Crosstable{cycle}",
        _CHART_NOTE.format(*roles) if by_round else _GRID_NOTE,
        "Nobody has entered yet.",
        on_paper=partial(_sheets, words),
        ruled=not by_round,
    )


def fits_one_sheet(crosstable: Table) -> bool:
    most = _ON_ONE_SHEET if crosstable.ruled else _ON_EACH_SHEET
    return all(len(row.cells) <= most for row in crosstable.rows)


def _sheets(words: Words, table: Table) -> list[Block]:
    blocks: list[Block] = []
    for sheet in (sheet for group in by_group(words, table) for sheet in _side_by_side(group)):
        blocks += [NewPage(), sheet] if blocks and len(sheet.rows) > _ON_ONE_SHEET else [sheet]
    return blocks


def _side_by_side(table: Table) -> Iterator[Table]:
    """Only its own group's columns. If they are many, in sheets that each repeat the names."""
    results = [column.key for column in table.columns if column.kind is Kind.RESULT]
    used = max(len(row.cells) for row in table.rows)
    if fits_one_sheet(table):
        yield table.without(*results[used:])
        return
    sheets = ceil(used / _ON_EACH_SHEET)
    for start, stop in pairwise(sheet * used // sheets for sheet in range(sheets + 1)):
        span = f"{'Against' if table.ruled else 'Rounds'} {start + 1} to {stop}"
        title = " · ".join(filter(None, (table.title, span)))
        part = table.without(*results[:start], *results[stop:])
        yield replace(part, title=title, note="" if start else table.note)


def _cell(at: int) -> Callable[[GridRow], str]:
    return lambda row: row.cells[at] if at < len(row.cells) else ""


def _chart(state: CompetitionState, table: Sequence[TableRow]) -> list[GridRow]:
    return [
        GridRow(row.group, line, row.entrant, row.points, list(map(_in_chart, cells)))
        for line, (row, cells) in enumerate(zip(table, chart(state.facts, table), strict=True), 1)
    ]


def _in_chart(cell: ChartCell) -> str:
    if cell.fixture is None:
        return cell.away.value if cell.away else ""
    if cell.fixture.state is State.BYE:
        return "bye"
    pairing = f"{cell.opponent_line}{'wb'[cell.side]}"
    if cell.score is None:
        return pairing
    played = cell.fixture.state is State.PLAYED
    return pairing + (with_halves(cell.score) if played else forfeit_sign(cell.fixture, cell.side))


def _grids(state: CompetitionState, table: Sequence[TableRow]) -> list[GridRow]:
    groups: dict[int, list[TableRow]] = defaultdict(list)
    for row in table:
        groups[row.group].append(row)
    if any(len(rows) > LARGEST_GROUP for rows in groups.values()):
        raise LeagueError(
            f"A grid can show {LARGEST_GROUP} entrants, and {state.name} has more. "
            "Export its table or fixtures instead."
        )
    met = _meetings(state)

    def cell(one: int, other: int) -> str:
        return "×" if one == other else ", ".join(met.get((one, other), ()))

    return [
        GridRow(group, n, row.entrant, row.points, [cell(row.entrant, r.entrant) for r in rows])
        for group, rows in groups.items()
        for n, row in enumerate(rows, 1)
    ]


def _meetings(state: CompetitionState) -> dict[tuple[int, int], list[str]]:
    """A knockout that follows groups is no part of their grids."""
    fixtures = [each for each in state.current if each.group != NO_GROUP] or state.current
    met: dict[tuple[int, int], list[str]] = defaultdict(list)
    for fixture in fixtures:
        if not fixture.is_open and len(fixture.sides) == 2:
            for side in (0, 1):
                for pair in product(fixture.sides[side], fixture.sides[1 - side]):
                    met[pair].append(short_result(state, fixture, side))
    return met
