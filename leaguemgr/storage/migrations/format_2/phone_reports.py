"""The inbox of results that members have sent from their phones.

A report arrives outside the undo history, so Undo can take away its players or its fixture.
Those ids are therefore not foreign keys, and are checked whenever a report is read.
"""

from sqlite_utils import Database

_SCHEMA = """
CREATE TABLE phone_reports (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    token TEXT NOT NULL UNIQUE,
    at TEXT NOT NULL,
    sender INTEGER NOT NULL,
    outcome REAL NOT NULL CHECK (outcome IN (0, 0.5, 1)),
    figures TEXT NOT NULL,
    fixture INTEGER,
    seen_report INTEGER NOT NULL,
    seen_game INTEGER NOT NULL,
    claim INTEGER,
    state TEXT NOT NULL CHECK (state IN ('waiting', 'accepted', 'rejected')),
    game INTEGER REFERENCES games ON DELETE SET NULL,
    held INTEGER NOT NULL CHECK (held IN (0, 1))
) STRICT;
CREATE INDEX waiting_reports ON phone_reports (id) WHERE state = 'waiting';
CREATE INDEX phone_reports_by_time ON phone_reports (at);
CREATE INDEX phone_reports_by_game ON phone_reports (game);

CREATE TABLE phone_seats (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    report INTEGER NOT NULL REFERENCES phone_reports ON DELETE CASCADE,
    side INTEGER NOT NULL CHECK (side IN (1, 2)),
    player INTEGER NOT NULL
) STRICT;
CREATE INDEX phone_seats_by_report ON phone_seats (report, player);
"""


def migrate(db: Database) -> None:
    db.executescript(_SCHEMA)
