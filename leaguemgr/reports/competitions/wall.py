"""The wall chart: whatever each type of competition pins up."""

from dataclasses import replace

from leaguemgr.competition.knockout import Knockout
from leaguemgr.league.records import Records
from leaguemgr.model.competitions import CompetitionState
from leaguemgr.model.wording import listing, long_date
from leaguemgr.reports.competitions.brackets import bracket_report
from leaguemgr.reports.competitions.crosstables import crosstable_report, has_chart
from leaguemgr.reports.competitions.tables import table_report
from leaguemgr.reports.document import Block, Document
from leaguemgr.reports.table import Column, Table

_ROUNDS_BESIDE_THE_TABLE = 11
_SHORT_TITLES = {
    "buchholz_cut1": "BH1",
    "buchholz": "BH",
    "sonneborn_berger": "SB",
    "head_to_head": "H2H",
    "point_difference": "PD",
}


def wall_chart(league: Records, state: CompetitionState) -> Document:
    cycle = [f"Cycle {max(1, state.facts.next_round - 1)}"] * state.rules.in_cycles
    subtitle = " · ".join([league.club.name, *cycle, long_date(league.today)])
    return Document(state.name, subtitle, _blocks(league, state))


def _blocks(league: Records, state: CompetitionState) -> list[Block]:
    knockout = bracket_report(league, state)
    if isinstance(state.rules, Knockout) and knockout.rounds:
        return [knockout._replace(title="")]
    table = table_report(league, state)
    in_groups = any(each.group for each in state.facts.fixtures)
    is_short = 1 < state.facts.next_round <= _ROUNDS_BESIDE_THE_TABLE + 1
    if in_groups or (has_chart(state) and is_short and state.rules.tiebreaks):
        table = _with_results(table, crosstable_report(league, state))
    blocks: list[Block] = [replace(table, title="", subtitle="")]
    return [knockout._replace(title="Knockout"), *blocks] if knockout.rounds else blocks


def _with_results(table: Table, crosstable: Table) -> Table:
    """The crosstable, whose rows are in the table's order, and after it what decides that order."""
    row_of = {row.entrant: row for row in table.rows}
    keys = [column.key for column in table.columns]

    def borrowed(column: Column) -> Column:
        mark = (lambda row: column.mark_of(row_of[row.entrant])) if column.mark else None
        title = _SHORT_TITLES.get(column.key, column.title)
        return replace(
            column, title=title, read=lambda row: column.value(row_of[row.entrant]), mark=mark
        )

    extra = table.columns[keys.index("points") + 1 :]
    short = [f"{_SHORT_TITLES[c.key]} is {c.title}" for c in extra if c.key in _SHORT_TITLES]
    notes = crosstable.note, table.note, f"{listing(short)}." if short else ""
    return replace(
        crosstable,
        columns=[*crosstable.columns, *map(borrowed, extra)],
        note=" ".join(filter(None, notes)),
    )
