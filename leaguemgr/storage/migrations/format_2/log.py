"""The undo history ends here, since its rows are those of the old tables."""

from sqlite_utils import Database


def migrate(db: Database) -> None:
    db.execute("UPDATE log SET state = 'final' WHERE state = 'done'")
    db.execute("UPDATE log SET state = 'abandoned' WHERE state = 'undone'")
