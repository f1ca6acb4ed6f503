"""Format 1: the first tables."""

from importlib.resources import files

from sqlite_utils import Database


def format_1(db: Database) -> None:
    db.executescript(files(__package__).joinpath("format_1.sql").read_text("utf-8"))
