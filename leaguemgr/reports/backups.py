"""A league's backups."""

from contextlib import closing
from dataclasses import replace
from pathlib import Path

from leaguemgr.league import checking
from leaguemgr.model.errors import LeagueError
from leaguemgr.reports.table import Column, Kind, Table
from leaguemgr.storage.backup_folders import backups_of
from leaguemgr.storage.file import LeagueFile
from leaguemgr.storage.games import StoredGames

_OCCASIONS = {
    "daily": "Before the day's first change",
    "import": "Before an import",
    "after": "After the latest changes",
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


def with_games(backups: Table) -> Table:
    """Adds each one's number of games, which means opening them all."""
    games = {backup.path: _games_in(backup.path) for backup in backups.rows}
    column = Column(
        "games",
        "Games",
        Kind.NUMBER,
        "Blank for a backup that can't be read.",
        read=lambda backup: games[backup.path],
    )
    return replace(backups, columns=[*backups.columns, column])


def _games_in(backup: Path) -> int | None:
    try:
        with closing(LeagueFile(backup, checking.diagnose)) as file, file.reading():
            return StoredGames(file.db).count()
    except LeagueError:
        return None
