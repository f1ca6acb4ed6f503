"""The log keeps events, and names are kept by id. Earlier entries have only their text.

The undo history ends here, since its rows are those of the old tables.
"""

from sqlite_utils import Database

_STATEMENTS = (
    "UPDATE log SET state = 'final' WHERE state = 'done'",
    "UPDATE log SET state = 'abandoned' WHERE state = 'undone'",
    "ALTER TABLE log ADD events TEXT",
    "ALTER TABLE log ADD effects TEXT NOT NULL DEFAULT '[]'",
    "ALTER TABLE log ADD names TEXT NOT NULL DEFAULT '[]'",
    "ALTER TABLE log ADD moves_through TEXT",
    "ALTER TABLE log ADD moves BLOB NOT NULL DEFAULT x''",
    "ALTER TABLE names_used RENAME TO old_names_used",
    """CREATE TABLE names_used (
    id INTEGER PRIMARY KEY,
    player INTEGER NOT NULL,
    name TEXT NOT NULL
) STRICT""",
    "CREATE INDEX names_used_by_player ON names_used (player)",
    """INSERT INTO names_used (player, name) SELECT player, name FROM old_names_used
    UNION SELECT id, name FROM players UNION SELECT player, name FROM aliases""",
    "DROP TABLE old_names_used",
    """CREATE TABLE forgotten_names (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    digest BLOB NOT NULL UNIQUE,
    player INTEGER REFERENCES players ON DELETE SET NULL
) STRICT""",
)


def migrate(db: Database) -> None:
    for statement in _STATEMENTS:
        db.execute(statement)
