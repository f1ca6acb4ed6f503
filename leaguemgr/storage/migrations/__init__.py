"""The file format: what marks a league, and the steps from nothing to the current version."""

from sqlite_utils import Database, Migrations

from leaguemgr.storage import journal
from leaguemgr.storage.migrations.format_1 import format_1
from leaguemgr.storage.migrations.format_2 import format_2

APPLICATION_ID = int.from_bytes(b"LEAG")
FORMAT_VERSION = 2

MIGRATIONS = Migrations("leaguemgr")
for step in (format_1, format_2):
    MIGRATIONS()(step)


def migrate(db: Database) -> None:
    """Bring a file up to date, within the caller's transaction. Its undo history is dropped."""
    MIGRATIONS.apply(db)
    journal.start_afresh(db)
    db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    db.execute(f"PRAGMA user_version = {FORMAT_VERSION}")
