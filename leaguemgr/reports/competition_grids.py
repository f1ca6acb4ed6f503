"""A competition's crosstable: round by round for a Swiss or a Keizer, and otherwise a grid."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import NamedTuple

from leaguemgr.competition.chart import ChartCell, chart
from leaguemgr.competition.facts import LARGEST_GROUP, NO_GROUP, Fixture, State
from leaguemgr.competition.table import TableRow
from leaguemgr.league.records import Records
from leaguemgr.league.tables.competitions import as_after
from leaguemgr.model.competitions import CompetitionState
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.notation import flipped
from leaguemgr.model.results import DRAW, LOSS, WIN
from leaguemgr.reports.competitions import entrant_column, group_column, points_column
from leaguemgr.reports.table import Column, Kind, Table

_SCORES = {1: "1", 0.5: "½", 0: "0"}
_GRID_NOTE = "Each row's results against the numbered entrant. A forfeit is + or −."
_CHART_NOTE = "12w1 is a win as White, or first, against number 12. A forfeit is + or −."


class GridRow(NamedTuple):
    group: int
    number: int
    entrant: int
    points: float
    cells: Sequence[str]


def crosstable_report(league: Records, state: CompetitionState, round: int | None = None) -> Table:
    state = as_after(state, round)
    table = state.rules.table(state.facts)
    by_round = state.rules.by_round and not state.rules.in_cycles
    rows = _chart(state, table) if by_round else _grids(state, table)
    titles = [
        f"{'R' * by_round}{n + 1}" for n in range(max((len(r.cells) for r in rows), default=0))
    ]
    columns = [
        group_column(state, several=any(row.group > 1 for row in rows)),
        Column("number", "#", Kind.NUMBER),
        entrant_column(state, league.players.names()),
        *(Column(t.lower(), t, Kind.RESULT, read=_cell(at)) for at, t in enumerate(titles)),
        points_column(state),
    ]
    note = _CHART_NOTE if by_round else _GRID_NOTE
    return Table(state.name, columns, rows, "Crosstable", note, "Nobody has entered yet.")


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
    return pairing + (_SCORES[cell.score] if played else _forfeit(cell.fixture, cell.side))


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
    met = defaultdict(list)
    for fixture in fixtures:
        if not fixture.is_open and len(pair := fixture.entrants) == 2:
            for side in (0, 1):
                met[pair[side], pair[1 - side]].append(_in_grid(state, fixture, side))
    return met


def _in_grid(state: CompetitionState, fixture: Fixture, side: int) -> str:
    if fixture.state is not State.PLAYED:
        return _forfeit(fixture, side)
    result = state.played[fixture.id].result
    own = flipped(result) if side else result
    if len(own.figures) > 1 and own.score != 0.5:
        return f"{fixture.sets_won(side):g}-{fixture.sets_won(1 - side):g}"
    return _SCORES[own.score] if own in (WIN, DRAW, LOSS) else own.text


def _forfeit(fixture: Fixture, side: int) -> str:
    return "+" if fixture.winning_side == side else "−"
