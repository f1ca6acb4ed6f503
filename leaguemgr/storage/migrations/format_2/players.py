"""A player can have a federation id, a birth year and a federation rating."""

from sqlite_utils import Database

_TABLE = """CREATE TABLE federation_details (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    player INTEGER NOT NULL UNIQUE REFERENCES players ON DELETE CASCADE,
    federation_id TEXT,
    birth_year INTEGER,
    federation_rating REAL
) STRICT"""


def migrate(db: Database) -> None:
    db.execute(_TABLE)
