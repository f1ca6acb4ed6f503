"""The file format: what marks a league, and the steps from nothing to the current version."""

from importlib.resources import files

from sqlite_utils import Database, Migrations

from leaguemgr.storage import journal

APPLICATION_ID = int.from_bytes(b"LEAG")
FORMAT_VERSION = 1

MIGRATIONS = Migrations("leaguemgr")


@MIGRATIONS()
def format_1(db: Database) -> None:
    db.executescript(files("leaguemgr.storage").joinpath("schema.sql").read_text("utf-8"))
    journal.create_tables(db)
    db.execute(f"PRAGMA application_id = {APPLICATION_ID}")


def migrate(db: Database) -> None:
    """Bring a file up to date, within the caller's transaction."""
    MIGRATIONS.apply(db)
    db.execute(f"PRAGMA user_version = {FORMAT_VERSION}")
