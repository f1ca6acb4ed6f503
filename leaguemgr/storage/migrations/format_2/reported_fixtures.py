"""Where each fixture that a phone has reported was, which is wanted once it has been redrawn.

The rows outlast their fixtures and competitions, so those ids aren't foreign keys.
"""

from sqlite_utils import Database

_SCHEMA = """
CREATE TABLE reported_fixtures (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    fixture INTEGER NOT NULL UNIQUE,
    competition INTEGER NOT NULL,
    round INTEGER NOT NULL
) STRICT;
"""


def migrate(db: Database) -> None:
    db.executescript(_SCHEMA)
