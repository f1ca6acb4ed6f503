"""The journal behind undo and redo.

For each row that a change touches, `journal_<table>` keeps the version that is not in force:
the old row, or a mark that there was none. Undo swaps the two versions, and so does redo.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from functools import cached_property

from sqlite_utils import Database

from leaguemgr.model.errors import LeagueError

_PREFIX = "journal_"
_NOT_FACTS = {"log", "names_used", "ratings", "rated_periods", "_sqlite_migrations"}
_NEVER_REUSED_ID = re.compile(r"\bid\W+INTEGER PRIMARY KEY AUTOINCREMENT\b", re.IGNORECASE)


def twin_of(table: str) -> str:
    return f"{_PREFIX}{table}"


def followed_tables(db: Database) -> list[str]:
    tables = db.table_names()
    return [table for table in tables if twin_of(table) in tables]


def start_afresh(db: Database) -> None:
    """Give each table of facts an empty journal, with the columns that the table has now."""
    for table in db.table_names():
        if table.startswith(_PREFIX):
            db.table(table).drop()
    for table in _tables_of_facts(db):
        columns = ", ".join(f'"{column.name}" ANY' for column in db.table(table).columns)
        db.execute(
            f"CREATE TABLE {_PREFIX}{table} (change INTEGER, present INTEGER NOT NULL, {columns},"
            " PRIMARY KEY (change, id)) STRICT, WITHOUT ROWID"
        )


def _tables_of_facts(db: Database) -> Iterator[str]:
    is_new = not db.execute("PRAGMA user_version").fetchone()[0]
    for name in sorted(set(db.table_names()) - _NOT_FACTS):
        table = db.table(name)
        # An older file may hold tables of somebody's own. Ours are all STRICT.
        if name.startswith("sqlite_") or not (is_new or (table.strict and name.isidentifier())):
            continue
        if not (table.strict and _NEVER_REUSED_ID.search(table.schema)):
            raise LeagueError(
                f"Changes to the table {name} couldn't be undone. It must be STRICT and have "
                "an id INTEGER PRIMARY KEY AUTOINCREMENT."
            )
        yield name


class Journal:
    def __init__(self, db: Database) -> None:
        self._db = db

    @cached_property
    def _columns(self) -> dict[str, list[str]]:
        return {
            table: [f'"{column.name}"' for column in self._db.table(twin_of(table)).columns[2:]]
            for table in followed_tables(self._db)
        }

    @cached_property
    def _tables_touched(self) -> str:
        return " UNION ALL ".join(
            f"SELECT '{table}' WHERE EXISTS (SELECT 1 FROM {twin_of(table)} WHERE change = :change)"
            for table in self._columns
        )

    def _last_ids(self) -> dict[str, int]:
        return dict(self._db.execute("SELECT name, seq FROM sqlite_sequence").fetchall())

    def _set_triggers(self) -> None:
        """They are temporary, so other programs that open the file never meet them."""
        if self._db.execute("SELECT 1 FROM temp.sqlite_schema").fetchone():
            return
        self._db.execute("CREATE TEMP TABLE recording (change INTEGER)")
        for table, columns in self._columns.items():
            old = ", ".join(f"old.{column}" for column in columns)
            # Under a BEFORE UPDATE trigger, SQLite 3.37 refuses a whole number in a REAL column.
            for when, event in (("AFTER", "UPDATE"), ("BEFORE", "DELETE")):
                self._db.execute(
                    f"CREATE TEMP TRIGGER {table}_{event} {when} {event} ON main.{table} BEGIN"
                    f" INSERT INTO {_PREFIX}{table} SELECT change, 1, {old} FROM recording"
                    " WHERE true ON CONFLICT DO NOTHING; END"
                )

    @contextmanager
    def recording(self, change: int) -> Iterator[None]:
        self._set_triggers()
        # New rows need no trigger, which would slow an import: ids only ever go up.
        last_ids = self._last_ids()
        self._db.execute("INSERT INTO recording VALUES (?)", [change])
        yield
        self._db.execute("DELETE FROM recording")
        grown = {table for table, last in self._last_ids().items() if last != last_ids.get(table)}
        for table in grown & self._columns.keys():
            new = [change, last_ids.get(table, 0)]
            self._db.execute(f"DELETE FROM {_PREFIX}{table} WHERE change = ? AND id > ?", new)
            self._db.execute(
                f"INSERT INTO {_PREFIX}{table} (change, present, id)"
                f" SELECT ?, 0, id FROM {table} WHERE id > ?",
                new,
            )

    @contextmanager
    def paused(self) -> Iterator[None]:
        """Within a change, for updates that undoing it must leave as they are."""
        changes = self._db.execute("DELETE FROM recording RETURNING change").fetchall()
        yield
        self._db.conn.executemany("INSERT INTO recording VALUES (?)", changes)

    def tables_changed(self, change: int) -> set[str]:
        """The tables in which the change left some row different."""
        touched = self._db.execute(self._tables_touched, {"change": change}).fetchall()
        return {table for (table,) in touched if self._differs(table, change)}

    def swap(self, change: int) -> None:
        """Undo or redo. Foreign keys must be off, or taking a row out would cascade."""
        for table in self.tables_changed(change):
            columns = self._columns[table]
            listed = ", ".join(columns)
            in_force = ", ".join("j.id" if c == '"id"' else f"t.{c}" for c in columns)
            touched = f"FROM {_PREFIX}{table} WHERE change = {change:d}"
            for statement in (
                f"CREATE TEMP TABLE outgoing AS SELECT j.change, t.id IS NOT NULL, {in_force}"
                f" FROM {_PREFIX}{table} j LEFT JOIN {table} t USING (id)"
                f" WHERE j.change = {change:d}",
                f"DELETE FROM {table} WHERE id IN (SELECT id {touched})",
                f"INSERT INTO {table} ({listed}) SELECT {listed} {touched} AND present",
                f"DELETE {touched}",
                f"INSERT INTO {_PREFIX}{table} SELECT * FROM outgoing",
                "DROP TABLE outgoing",
            ):
                self._db.execute(statement)

    def earliest_rated_games(self, change: int) -> dict[int, date]:
        """For each list, the date of the earliest rated game that the change touched."""
        rows = self._db.execute(
            """SELECT list, min(date) FROM (
                SELECT list, date, forfeit, unrated FROM journal_games
                WHERE change = :change AND present
                UNION ALL
                SELECT g.list, g.date, g.forfeit, g.unrated
                FROM journal_games j JOIN games g USING (id) WHERE j.change = :change
                UNION ALL
                SELECT g.list, g.date, g.forfeit, g.unrated
                FROM journal_seats j JOIN games g ON g.id = j.game WHERE j.change = :change
            ) WHERE NOT (forfeit OR unrated) GROUP BY list""",
            {"change": change},
        )
        return {list_id: date.fromisoformat(day) for list_id, day in rows}

    def players_with_new_starts(self, change: int) -> list[int]:
        rows = self._db.execute(
            """SELECT player FROM journal_starting_ratings WHERE change = :change AND present
            UNION SELECT s.player FROM journal_starting_ratings j
            JOIN starting_ratings s USING (id) WHERE j.change = :change""",
            {"change": change},
        )
        return [player for (player,) in rows]

    def forget(self, changes: list[int]) -> None:
        for table in self._columns:
            self._db.conn.executemany(
                f"DELETE FROM {_PREFIX}{table} WHERE change = ?", [(change,) for change in changes]
            )

    def _differs(self, table: str, change: int) -> bool:
        differs = " OR ".join(f"j.{column} IS NOT t.{column}" for column in self._columns[table])
        query = (
            f"SELECT 1 FROM {_PREFIX}{table} j LEFT JOIN {table} t USING (id)"
            f" WHERE j.change = ? AND (NOT j.present OR {differs}) LIMIT 1"
        )
        return self._db.execute(query, [change]).fetchone() is not None
