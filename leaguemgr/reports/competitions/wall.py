"""The wall chart: whatever each type of competition pins up."""

from dataclasses import replace

from leaguemgr.competition.knockout import Knockout
from leaguemgr.league.records import Records
from leaguemgr.league.tables.competitions.places import final_cycle
from leaguemgr.model.competitions import CompetitionState
from leaguemgr.model.wording import listing, long_date
from leaguemgr.reports.competitions.brackets import bracket_report
from leaguemgr.reports.competitions.crosstables import (
    GridRow,
    crosstable_report,
    fits_one_sheet,
    has_chart,
)
from leaguemgr.reports.competitions.tables import table_report
from leaguemgr.reports.competitions.words import current_cycle
from leaguemgr.reports.document import Block, Document, NewPage
from leaguemgr.reports.table import Column, Kind, Table

_SHORT_TITLES = {
    "buchholz_cut1": "BH1",
    "buchholz": "BH",
    "sonneborn_berger": "SB",
    "head_to_head": "H2H",
    "point_difference": "PD",
}


def wall_chart(league: Records, state: CompetitionState) -> Document:
    cycle = [f"Cycle {final_cycle(state) or current_cycle(state)}"] * state.rules.in_cycles
    subtitle = " · ".join([league.club.name, *cycle, long_date(league.today)])
    knockout = bracket_report(league, state)
    if not knockout.rounds:
        blocks = _tables(league, state)
    elif isinstance(state.rules, Knockout):
        blocks = [knockout._replace(title="")]
    else:
        blocks = [knockout._replace(title="Knockout"), *_tables(league, state)]
    return Document(state.name, subtitle, blocks, poster=True)


def _tables(league: Records, state: CompetitionState) -> list[Block]:
    """A Keizer's many rounds would crowd out its table, and a ladder has none to speak of."""
    table, fixtures = replace(table_report(league, state), title=""), state.facts.fixtures
    is_swiss = fixtures and has_chart(state) and state.rules.tiebreaks
    if not (is_swiss or any(each.group for each in fixtures)):
        return [table]
    results = replace(crosstable_report(league, state), title="")
    if fits_one_sheet(results):
        return [_with_figures(results, table)]
    return [table, NewPage(), results]


def _with_figures(results: Table, table: Table) -> Table:
    """A crosstable is in the table's order, so it can end with what decides that order."""
    row_of = {row.entrant: row for row in table.rows}

    def borrowed(column: Column) -> Column:
        def read(row: GridRow) -> object:
            own = row_of[row.entrant]
            to_write_in = results.ruled and column.kind is Kind.NUMBER and not own.played
            return None if to_write_in else column.value(own)

        mark = (lambda row: column.mark_of(row_of[row.entrant])) if column.mark else None
        title = _SHORT_TITLES.get(column.key, column.title)
        return replace(column, title=title, read=read, mark=mark)

    figures = table.columns[[column.key for column in table.columns].index("points") :]
    short = [f"{_SHORT_TITLES[c.key]} is {c.title}" for c in figures if c.key in _SHORT_TITLES]
    notes = results.note, table.note, f"{listing(short)}." if short else ""
    columns = [*results.without("points").columns, *map(borrowed, figures)]
    return replace(results, columns=columns, note=" ".join(filter(None, notes)))
