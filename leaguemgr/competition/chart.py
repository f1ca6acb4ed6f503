"""The round-by-round chart of a Swiss or a Keizer, whose cells read like `12w1` and `7b½`."""

from collections.abc import Sequence
from typing import NamedTuple

from leaguemgr.competition.facts import Away, Facts, Fixture
from leaguemgr.competition.table import TableRow


class ChartCell(NamedTuple):
    """With neither a fixture nor an absence, the entrant hadn't joined or had withdrawn."""

    fixture: Fixture | None = None
    side: int = 0  # 0 is white
    opponent_line: int | None = None  # in the table, from 1
    score: float | None = None  # 1, ½ or 0, once there is a result
    away: Away | None = None


def chart(facts: Facts, table: Sequence[TableRow]) -> list[list[ChartCell]]:
    """For each row of the table, a cell for each round."""
    lines = {row.entrant: line for line, row in enumerate(table, 1)}
    rounds = facts.next_round - 1
    cells = {number: [ChartCell()] * rounds for number in lines}
    for number, round, kind in facts.absences_so_far():
        cells[number][round - 1] = ChartCell(score=0.5 * (kind is Away.HALF_BYE), away=kind)
    for fixture in facts.fixtures:
        pair = fixture.entrants
        for side, number in enumerate(pair):
            opponent = lines[pair[1 - side]] if len(pair) == 2 else None
            score = 0.5 if fixture.is_drawn else float(fixture.winning_side == side)
            cell = ChartCell(fixture, side, opponent, None if fixture.is_open else score)
            cells[number][fixture.round - 1] = cell
    return list(cells.values())
