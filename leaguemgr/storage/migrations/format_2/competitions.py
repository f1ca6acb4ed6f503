"""Club nights become competitions, which have entrants and fixtures."""

from collections import Counter
from datetime import date

from sqlite_utils import Database

from leaguemgr.model.names import name_key
from leaguemgr.model.nights import night_name

_SCHEMA = """
CREATE TABLE competitions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL CHECK (name <> ''),
    name_key TEXT NOT NULL UNIQUE,
    type TEXT NOT NULL,
    settings TEXT NOT NULL,
    list INTEGER REFERENCES lists,
    first_day TEXT NOT NULL CHECK (first_day IS date(first_day)),
    finished INTEGER NOT NULL CHECK (finished IN (0, 1))
) STRICT;

CREATE TABLE entrants (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    competition INTEGER NOT NULL REFERENCES competitions ON DELETE CASCADE,
    number INTEGER NOT NULL CHECK (number > 0),
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    withdrawn INTEGER NOT NULL CHECK (withdrawn IN (0, 1)),
    seed INTEGER NOT NULL CHECK (seed > 0),
    joined INTEGER NOT NULL DEFAULT 1 CHECK (joined > 0)
) STRICT;
CREATE INDEX entrants_by_competition ON entrants (competition, number);
CREATE INDEX entrants_by_player ON entrants (player);

CREATE TABLE absences (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    competition INTEGER NOT NULL REFERENCES competitions ON DELETE CASCADE,
    entrant INTEGER NOT NULL,
    round INTEGER NOT NULL CHECK (round > 0),
    kind TEXT NOT NULL CHECK (kind IN ('absent', 'excused', 'duty', 'half-bye')),
    UNIQUE (competition, entrant, round)
) STRICT;

CREATE TABLE fixtures (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    competition INTEGER NOT NULL REFERENCES competitions ON DELETE CASCADE,
    round INTEGER NOT NULL CHECK (round > 0),
    "group" INTEGER NOT NULL,
    place INTEGER NOT NULL,  -- the board, or the place in a bracket's round
    date TEXT CHECK (date IS date(date)),
    bye INTEGER NOT NULL CHECK (bye IN (0, 1)),
    game INTEGER REFERENCES games ON DELETE SET NULL,
    state TEXT CHECK (state IN ('postponed', '+/-', '-/+', '-/-')),
    head_start INTEGER,  -- the first side's in a handicap game, or below zero the second's
    night INTEGER REFERENCES competitions ON DELETE SET NULL,  -- the club night that it visits
    court INTEGER NOT NULL DEFAULT 0 CHECK (court >= 0),  -- at a club night, once it is called
    fixed INTEGER NOT NULL DEFAULT 0 CHECK (fixed IN (0, 1))
) STRICT;
CREATE INDEX fixtures_by_competition ON fixtures (competition);
CREATE INDEX fixtures_by_game ON fixtures (game);
CREATE INDEX bye_fixtures ON fixtures (date) WHERE bye;
CREATE INDEX visiting_fixtures ON fixtures (night) WHERE night NOTNULL;

CREATE TABLE fixture_seats (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    fixture INTEGER NOT NULL REFERENCES fixtures ON DELETE CASCADE,
    side INTEGER NOT NULL CHECK (side > 0),
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    entrant INTEGER NOT NULL
) STRICT;
CREATE INDEX fixture_seats_by_fixture ON fixture_seats (fixture);
CREATE INDEX fixture_seats_by_player ON fixture_seats (player);
"""
_ENTRANTS = """
INSERT INTO entrants (competition, number, seed, player, withdrawn)
SELECT night, row_number() OVER arrivals, row_number() OVER arrivals, player, min(gone)
FROM (
    SELECT night, player, 0 AS gone, id FROM present
    UNION ALL SELECT night, player, NOT finished, NULL
    FROM old_seats JOIN nights n ON n.id = night
) GROUP BY night, player
WINDOW arrivals AS (PARTITION BY night ORDER BY min(gone), min(id), player);
"""
_OLD_SEATS = """
CREATE TEMP VIEW old_seats AS SELECT * FROM (
    SELECT id AS board, night, 1 AS side, 1 AS seat, first AS player FROM boards
    UNION ALL SELECT id, night, 1, 2, first_partner FROM boards
    UNION ALL SELECT id, night, 2, 1, second FROM boards
    UNION ALL SELECT id, night, 2, 2, second_partner FROM boards
) WHERE player NOTNULL;
"""
# A merge could put somebody on a board twice, and such a game can't be played.
_IMPOSSIBLE_BOARDS = """
DELETE FROM boards WHERE id IN (
    SELECT board FROM old_seats GROUP BY board, player HAVING count(*) > 1
);
"""
# Format 1 could give a board or a player two games at once. The later now waits, as a group's do.
_FIXTURES = """
INSERT INTO fixtures (id, competition, round, "group", place, date, bye, fixed, game, court)
SELECT b.id, night, round, "group", number, date, second ISNULL, fixed, game, CASE
    WHEN second ISNULL THEN 0
    WHEN game NOTNULL THEN number
    WHEN "group" OR finished OR EXISTS (
        SELECT 1 FROM boards o WHERE o.night = b.night AND o.id < b.id
        AND o.game ISNULL AND o.second NOTNULL AND (o.number = b.number OR EXISTS (
            SELECT 1 FROM old_seats s WHERE s.board = o.id
            AND s.player IN (b.first, b.second, b.first_partner, b.second_partner)
        ))
    ) THEN 0
    ELSE number END
FROM boards b JOIN nights n ON n.id = night;

INSERT INTO fixture_seats (fixture, side, player, entrant)
SELECT board, side, s.player, number
FROM old_seats s JOIN entrants e ON (competition, e.player) = (night, s.player)
ORDER BY board, side, seat;

DROP VIEW old_seats;
"""
_FORMATS = {
    "singles": {"type": "social", "settings": "{}"},
    "doubles": {"type": "social", "settings": '{"doubles": "yes"}'},
    "groups": {"type": "groups", "settings": "{}"},
}


def migrate(db: Database) -> None:
    db.executescript(_SCHEMA)
    on_the_day: Counter[str] = Counter()
    for night in list(db.table("nights").rows_where(order_by="id")):
        on_the_day[night["date"]] += 1
        name = night_name(date.fromisoformat(night["date"]), on_the_day[night["date"]])
        kept = {column: night[column] for column in ("id", "list", "finished")}
        added = {"name": name, "name_key": name_key(name), "first_day": night["date"]}
        db.table("competitions").insert(kept | added | _FORMATS[night["format"]])
    _release_changed_games(db)
    db.executescript(_OLD_SEATS + _ENTRANTS + _IMPOSSIBLE_BOARDS + _FIXTURES)
    for table in ("boards", "present", "nights"):
        db.table(table).drop()


def _release_changed_games(db: Database) -> None:
    """Format 1 left a board with its game even when that was corrected to other players."""
    query = """SELECT b.id, b.first, b.first_partner, b.second, b.second_partner,
        g.first, g.first_partner, g.second, g.second_partner
        FROM boards b JOIN games g ON g.id = game"""
    for board, *seats in db.execute(query).fetchall():
        first, second, *played = (set(seats[at : at + 2]) for at in range(0, len(seats), 2))
        if played not in ([first, second], [second, first]):
            db.execute("UPDATE boards SET game = NULL WHERE id = ?", [board])
