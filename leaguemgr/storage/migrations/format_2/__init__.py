"""Format 2: games of any size, competitions, and a log of events."""

from sqlite_utils import Database

from leaguemgr.storage.migrations.format_2 import (
    competitions,
    games,
    imports,
    log,
    phone_reports,
    players,
    seasons,
)


def format_2(db: Database) -> None:
    for part in (games, competitions, imports, seasons, players, phone_reports, log):
        part.migrate(db)
