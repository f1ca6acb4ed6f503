"""A season can give points by place."""

from sqlite_utils import Database


def migrate(db: Database) -> None:
    db.execute("ALTER TABLE seasons ADD COLUMN place_points TEXT NOT NULL DEFAULT '[]'")
