"""The change log, whose entries also order undo and redo."""

from collections.abc import Callable
from datetime import date, datetime
from typing import Any, Literal, NamedTuple

from sqlite_utils import Database

Kind = Literal["change", "close", "correction"]
# An undone change is abandoned once another is made; a final one can't be undone.
State = Literal["done", "undone", "abandoned", "final"]


class Entry(NamedTuple):
    id: int
    at: datetime
    summary: str
    reason: str
    effect: str
    kind: Kind
    state: State


class Log:
    def __init__(self, db: Database) -> None:
        self._db = db

    def next_id(self) -> int:
        return int(self._db.execute("SELECT ifnull(max(id), 0) + 1 FROM log").fetchone()[0])

    def add(self, entry: Entry) -> None:
        row = (entry.id, entry.at.isoformat(" ", "seconds"), *entry[2:])
        self._db.execute(
            "INSERT INTO log SELECT ?, ?, ?, ?, ?, ?, ?, closed_through FROM league", row
        )
        self._db.execute(
            """INSERT OR IGNORE INTO names_used
            SELECT p.id, p.name FROM journal_players j JOIN players p USING (id) WHERE change = :id
            UNION ALL SELECT a.player, a.name FROM journal_aliases j JOIN aliases a USING (id)
            WHERE change = :id""",
            {"id": entry.id},
        )

    def latest(self, most: int | None = None) -> list[Entry]:
        """Newest first."""
        return self._entries("ORDER BY id DESC LIMIT ?", -1 if most is None else most)

    def corrections_since_close(self, before: date | None) -> list[Entry]:
        """Those in force since the last close that ended before this day, oldest first."""
        in_force = "+state IN ('done', 'final')"
        close = f"""SELECT id FROM log WHERE kind = 'close' AND {in_force} AND closed_through < ?
            ORDER BY id DESC LIMIT 1"""
        where = f"WHERE kind = 'correction' AND {in_force} AND id > ifnull(({close}), 0)"
        return self._entries(f"{where} ORDER BY id", str(before))

    def closes(self) -> list[tuple[date | None, date]]:
        """How far the league was closed before and after each close in force, oldest first."""
        rows = self._db.execute(
            """SELECT (SELECT closed_through FROM log WHERE id < c.id ORDER BY id DESC LIMIT 1),
            closed_through FROM log c WHERE kind = 'close' AND +state IN ('done', 'final')
            ORDER BY id"""
        )
        return [(old and date.fromisoformat(old), date.fromisoformat(new)) for old, new in rows]

    def names_of_former_players(self) -> dict[int, list[str]]:
        """Of those who were merged or deleted, or whose adding was undone."""
        names: dict[int, list[str]] = {}
        query = "SELECT player, name FROM names_used WHERE player NOT IN (SELECT id FROM players)"
        for player, name in self._db.execute(query):
            names.setdefault(player, []).append(name)
        return names

    def forget_names(self, player: int) -> set[str]:
        """Take out every name that a player has had, or that a duplicate of theirs had."""
        rows = self._db.execute(
            """DELETE FROM names_used WHERE player = :player OR player IN (
                SELECT player FROM names_used WHERE player NOT IN (SELECT id FROM players)
                AND name IN (SELECT name FROM names_used WHERE player = :player)
            ) RETURNING name""",
            {"player": player},
        )
        return {name for (name,) in rows}

    def to_undo(self) -> Entry | None:
        return next(iter(self._entries("WHERE state = 'done' ORDER BY id DESC LIMIT 1")), None)

    def to_redo(self) -> Entry | None:
        return next(iter(self._entries("WHERE state = 'undone' ORDER BY id LIMIT 1")), None)

    def set_state(self, entry: int, state: State) -> None:
        self._db.execute("UPDATE log SET state = ? WHERE id = ?", [state, entry])

    def move_all(self, old: State, new: State) -> list[int]:
        rows = self._db.execute("UPDATE log SET state = ? WHERE state = ? RETURNING id", [new, old])
        return [entry for (entry,) in rows]

    def reword(self, edit: Callable[[str], str]) -> None:
        rows = self._db.execute("SELECT summary, reason, effect, id FROM log").fetchall()
        self._db.conn.executemany(
            "UPDATE log SET summary = ?, reason = ?, effect = ? WHERE id = ?",
            [(*map(edit, texts), entry) for *texts, entry in rows],
        )

    def _entries(self, clauses: str, *values: Any) -> list[Entry]:
        rows = self._db.execute(f"SELECT {', '.join(Entry._fields)} FROM log {clauses}", values)
        return [Entry(entry, datetime.fromisoformat(at), *rest) for entry, at, *rest in rows]


class WordlessLog(Log):
    """When things were done, without the sentences, which may name anybody."""

    def names_of_former_players(self) -> dict[int, list[str]]:
        return {}

    def _entries(self, clauses: str, *values: Any) -> list[Entry]:
        entries = super()._entries(clauses, *values)
        return [entry._replace(summary="", reason="", effect="") for entry in entries]
