"""Taking changes back out of order, in a throwaway copy, to rate without them."""

from collections.abc import Sequence

from sqlite_utils import Database

RATED_FROM = frozenset({"games", "seats", "settings", "starting_ratings"})


def take_back(copy: Database, changes: Sequence[int]) -> None:
    """Put back the facts that ratings rest on as these changes, oldest first, found them."""
    for table in RATED_FROM:
        columns = ", ".join(f'"{column.name}"' for column in copy.table(table).columns)
        touched = f"FROM journal_{table} WHERE change = ?"
        for change in reversed(changes):
            copy.execute(f"DELETE FROM {table} WHERE id IN (SELECT id {touched})", [change])
            copy.execute(
                f"REPLACE INTO {table} ({columns}) SELECT {columns} {touched} AND present", [change]
            )
    # The games may name players since merged or deleted, so the ids must reach as far as ever.
    copy.execute(
        "INSERT OR IGNORE INTO players (id, name, name_key)"
        " SELECT seq, 'a former player', '' FROM sqlite_sequence WHERE name = 'players'"
    )
