"""Format 2: games of any size, competitions, and a log of events."""

from sqlite_utils import Database

from leaguemgr.storage.migrations.format_2 import (
    competitions,
    games,
    imports,
    log,
    phone_reports,
    players,
    reported_fixtures,
    seasons,
)


def format_2(db: Database) -> None:
    phones = phone_reports, reported_fixtures
    for part in (games, competitions, imports, seasons, players, *phones, log):
        part.migrate(db)
