"""A league's backups."""

from pathlib import Path

from leaguemgr.reports.table import Column, Kind, Table
from leaguemgr.storage.backup_folders import backups_of

_OCCASIONS = {
    "daily": "Before the day's first change",
    "import": "Before an import",
    "upgrade": "Before an upgrade",
    "repair": "Before a repair",
    "manual": "On request",
    "replaced": "Replaced by a restore",
}


def backups_report(league_path: Path) -> Table:
    columns = [
        Column("made", "Made", Kind.MOMENT),
        Column("occasion", "Why", read=lambda backup: _OCCASIONS[backup.occasion]),
        Column("path", "File", read=lambda backup: str(backup.path)),
    ]
    rows = backups_of(league_path)
    return Table("Backups", columns, rows, empty="There are no backups yet.")
