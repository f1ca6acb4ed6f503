"""A game keeps its figures and its competition's name, and can have any number of players."""

import json

from sqlite_utils import Database

from leaguemgr.model.notation import figures_in

_SCHEMA = """
ALTER TABLE games ADD COLUMN figures TEXT NOT NULL DEFAULT '[]';
ALTER TABLE games ADD COLUMN lowest_wins INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN large INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN competition_name TEXT NOT NULL DEFAULT '';
CREATE INDEX named_games ON games (competition_name) WHERE competition_name <> '';
CREATE INDEX large_games ON games (list, date) WHERE large;
CREATE INDEX team_games ON games (list, date)
WHERE first_partner NOTNULL AND second_partner NOTNULL;

CREATE TABLE seats (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    side INTEGER NOT NULL CHECK (side > 0),
    place INTEGER NOT NULL CHECK (place > 0),
    player INTEGER NOT NULL REFERENCES players,
    UNIQUE (game, player)
) STRICT;
CREATE INDEX seats_by_player ON seats (player);
"""


def migrate(db: Database) -> None:
    db.executescript(_SCHEMA)
    figures = {
        text: json.dumps(figures_in(text), separators=(",", ":"))
        for (text,) in db.execute("SELECT DISTINCT result FROM games")
    }
    db.conn.create_function("figures_in", 1, figures.__getitem__)
    db.execute("UPDATE games SET figures = figures_in(result) WHERE NOT forfeit")
