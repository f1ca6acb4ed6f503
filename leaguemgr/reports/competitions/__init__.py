"""What goes on the wall for a competition."""

from leaguemgr.reports.competitions.brackets import bracket_report, bracket_table
from leaguemgr.reports.competitions.crosstables import crosstable_report
from leaguemgr.reports.competitions.fixtures import fixtures_report
from leaguemgr.reports.competitions.listing import competitions_report
from leaguemgr.reports.competitions.pairing_sheets import pairing_sheet
from leaguemgr.reports.competitions.reasons import why_above
from leaguemgr.reports.competitions.slips import result_slips
from leaguemgr.reports.competitions.tables import table_report
from leaguemgr.reports.competitions.wall import wall_chart

__all__ = [
    "bracket_report",
    "bracket_table",
    "competitions_report",
    "crosstable_report",
    "fixtures_report",
    "pairing_sheet",
    "result_slips",
    "table_report",
    "wall_chart",
    "why_above",
]
