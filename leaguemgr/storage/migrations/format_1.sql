-- Facts. Each has a never-reused id, by which the journal follows it.

CREATE TABLE league (
    id INTEGER PRIMARY KEY AUTOINCREMENT CHECK (id = 1),
    name TEXT NOT NULL CHECK (name <> ''),
    uid TEXT NOT NULL,
    closed_through TEXT CHECK (closed_through IS date(closed_through))
) STRICT;

CREATE TABLE lists (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL CHECK (name <> ''),
    name_key TEXT NOT NULL UNIQUE
) STRICT;

CREATE TABLE settings (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    list INTEGER REFERENCES lists ON DELETE CASCADE,
    key TEXT NOT NULL,
    value ANY NOT NULL
) STRICT;
CREATE UNIQUE INDEX one_value_a_setting ON settings (key, ifnull(list, 0));

CREATE TABLE players (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL CHECK (name <> ''),
    name_key TEXT NOT NULL UNIQUE,
    retired_from TEXT CHECK (retired_from IS date(retired_from)),
    private INTEGER NOT NULL DEFAULT 0 CHECK (private IN (0, 1))
) STRICT;

CREATE TABLE aliases (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    name TEXT NOT NULL CHECK (name <> ''),
    name_key TEXT NOT NULL UNIQUE
) STRICT;

CREATE TABLE tags (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    name TEXT NOT NULL CHECK (name <> ''),
    name_key TEXT NOT NULL,
    UNIQUE (player, name_key)
) STRICT;

CREATE TABLE starting_ratings (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    list INTEGER REFERENCES lists ON DELETE CASCADE,
    rating REAL,
    rd REAL CHECK (rd > 0),
    volatility REAL CHECK (volatility > 0)
) STRICT;
CREATE UNIQUE INDEX one_start_a_list ON starting_ratings (player, ifnull(list, 0));

CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    date TEXT NOT NULL CHECK (date IS date(date)),
    list INTEGER NOT NULL REFERENCES lists,
    first INTEGER NOT NULL REFERENCES players,
    second INTEGER NOT NULL REFERENCES players,
    first_partner INTEGER REFERENCES players,
    second_partner INTEGER REFERENCES players,
    score REAL NOT NULL CHECK (score BETWEEN 0 AND 1),
    result TEXT NOT NULL,
    forfeit INTEGER NOT NULL CHECK (forfeit IN (0, 1)),
    unrated INTEGER NOT NULL CHECK (unrated IN (0, 1)),
    neutral INTEGER NOT NULL CHECK (neutral IN (0, 1)),
    CONSTRAINT nobody_plays_twice CHECK (
        first <> second AND first <> first_partner AND first <> second_partner
        AND second <> first_partner AND second <> second_partner
        AND first_partner <> second_partner
    )
) STRICT;
CREATE INDEX games_by_date ON games (list, date);
CREATE INDEX games_by_first ON games (first);
CREATE INDEX games_by_second ON games (second);
CREATE INDEX games_by_first_partner ON games (first_partner) WHERE first_partner IS NOT NULL;
CREATE INDEX games_by_second_partner ON games (second_partner) WHERE second_partner IS NOT NULL;

CREATE TABLE imports (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    fingerprints BLOB NOT NULL,
    first_game INTEGER NOT NULL
) STRICT;

CREATE TABLE seasons (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL CHECK (name <> ''),
    name_key TEXT NOT NULL UNIQUE,
    first_day TEXT NOT NULL CHECK (first_day IS date(first_day)),
    last_day TEXT NOT NULL CHECK (last_day IS date(last_day) AND last_day >= first_day),
    win_points REAL NOT NULL,
    draw_points REAL NOT NULL,
    loss_points REAL NOT NULL,
    min_games INTEGER NOT NULL CHECK (min_games >= 0)
) STRICT;

CREATE TABLE nights (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    date TEXT NOT NULL CHECK (date IS date(date)),
    list INTEGER NOT NULL REFERENCES lists,
    format TEXT NOT NULL CHECK (format IN ('singles', 'doubles', 'groups')),
    finished INTEGER NOT NULL CHECK (finished IN (0, 1))
) STRICT;
CREATE UNIQUE INDEX one_night_at_a_time ON nights (finished) WHERE NOT finished;

CREATE TABLE present (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    night INTEGER NOT NULL REFERENCES nights ON DELETE CASCADE,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    UNIQUE (night, player)
) STRICT;

CREATE TABLE boards (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    night INTEGER NOT NULL REFERENCES nights ON DELETE CASCADE,
    round INTEGER NOT NULL CHECK (round > 0),
    number INTEGER NOT NULL,
    "group" INTEGER NOT NULL,
    first INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    second INTEGER REFERENCES players ON DELETE CASCADE,
    first_partner INTEGER REFERENCES players ON DELETE CASCADE,
    second_partner INTEGER REFERENCES players ON DELETE CASCADE,
    fixed INTEGER NOT NULL CHECK (fixed IN (0, 1)),
    game INTEGER REFERENCES games ON DELETE SET NULL
) STRICT;
CREATE INDEX boards_by_night ON boards (night);
CREATE INDEX boards_by_game ON boards (game);
CREATE INDEX byes ON boards (first) WHERE second IS NULL;

-- Derived from the facts, and rewritten whenever those change.

CREATE TABLE ratings (
    list INTEGER NOT NULL,
    player INTEGER NOT NULL,
    period TEXT NOT NULL,
    rating REAL NOT NULL,
    rd REAL NOT NULL,
    volatility REAL NOT NULL,
    wins INTEGER NOT NULL,
    draws INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    last_played TEXT NOT NULL,
    PRIMARY KEY (list, player, period)
) STRICT, WITHOUT ROWID;

CREATE TABLE rated_periods (
    list INTEGER NOT NULL,
    period TEXT NOT NULL,
    games_so_far INTEGER NOT NULL,
    PRIMARY KEY (list, period)
) STRICT, WITHOUT ROWID;

-- What was done, and whether it can be undone.

CREATE TABLE log (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    at TEXT NOT NULL,
    summary TEXT NOT NULL,
    reason TEXT NOT NULL,
    effect TEXT NOT NULL,
    kind TEXT NOT NULL CHECK (kind IN ('change', 'close', 'correction')),
    state TEXT NOT NULL CHECK (state IN ('done', 'undone', 'abandoned', 'final')),
    closed_through TEXT
) STRICT;
CREATE INDEX log_by_state ON log (state);

-- Every name that the log may mention, even of changes since undone, for anonymising to find.
CREATE TABLE names_used (
    player INTEGER NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (player, name)
) STRICT, WITHOUT ROWID;
