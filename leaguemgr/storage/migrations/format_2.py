"""Format 2."""

from sqlite_utils import Database


def format_2(db: Database) -> None:
    _end_undo_history(db)


def _end_undo_history(db: Database) -> None:
    db.execute("UPDATE log SET state = 'final' WHERE state = 'done'")
    db.execute("UPDATE log SET state = 'abandoned' WHERE state = 'undone'")
