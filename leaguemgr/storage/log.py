"""The change log, whose entries also order undo and redo."""

import json
from collections.abc import Iterator
from datetime import date, datetime
from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray
from sqlite_utils import Database

from leaguemgr.model.events import Event, Events
from leaguemgr.model.events.imports import GamesImported, RosterImported
from leaguemgr.model.events.players import PlayerTagged, TagsChanged
from leaguemgr.storage import events
from leaguemgr.storage.names_used import NamesUsed, NoNamesUsed

Kind = Literal["change", "close", "correction"]
# An undone change is abandoned once another is made; a final one can't be undone.
State = Literal["done", "undone", "abandoned", "final"]

MOVE = np.dtype([("list", "<u4"), ("player", "<u4"), ("rating", "<f8")])
_IN_FORCE = "+state IN ('done', 'final')"
_CLOSED_BEFORE = "(SELECT closed_through FROM log WHERE id < entry.id ORDER BY id DESC LIMIT 1)"


class LogEntry(NamedTuple):
    id: int
    at: datetime
    summary: str
    reason: str
    effect: str
    kind: Kind
    state: State


class Account(NamedTuple):
    """What an entry's summary and effect are worded from."""

    events: Events
    effects: Events
    names: dict[int, int]  # for each player mentioned, the id of the name that they had


class ReplacedRatings(NamedTuple):
    """Official ratings that a change moved or withdrew, as they were before it."""

    through: date | None = None  # the end of the period that they were for
    rows: NDArray[np.void] = np.empty(0, MOVE)


class Happening(NamedTuple):
    """An entry as data."""

    kind: Kind
    closed_before: date | None
    events: Events | None  # None for an entry of format 1
    replaced: ReplacedRatings


class Log:
    def __init__(self, db: Database) -> None:
        self._db = db
        self.names = NamesUsed(db)

    def next_id(self) -> int:
        return int(self._db.execute("SELECT ifnull(max(id), 0) + 1 FROM log").fetchone()[0])

    def add(self, entry: LogEntry, account: Account, replaced: ReplacedRatings) -> None:
        row = (
            *(entry.id, entry.at.isoformat(" ", "seconds"), *entry[2:]),
            *_written(account),
            *(replaced.through and replaced.through.isoformat(), replaced.rows.tobytes()),
        )
        columns = f"{', '.join(LogEntry._fields + Account._fields)}, moves_through, moves"
        self._db.execute(
            f"INSERT INTO log ({columns}, closed_through)"
            f" SELECT {'?, ' * len(row)} closed_through FROM league",
            row,
        )

    def latest(self, most: int | None = None) -> list[LogEntry]:
        """Newest first."""
        return self._entries("ORDER BY id DESC LIMIT ?", -1 if most is None else most)

    def summary(self, entry: int) -> str:
        return "".join(each.summary for each in self._entries("WHERE id = ?", entry))

    def since_close_before(self, day: date) -> Iterator[Happening]:
        """The entries in force since the close before the one that first reached this day."""
        closes = f"SELECT id FROM log WHERE kind = 'close' AND {_IN_FORCE}"
        rows = self._db.execute(
            f"""SELECT kind, {_CLOSED_BEFORE}, events, moves_through, moves FROM log entry
            WHERE {_IN_FORCE} AND id > ifnull((
                {closes} AND closed_through < :day AND id < ifnull(
                    ({closes} AND closed_through >= :day ORDER BY id LIMIT 1), :end
                ) ORDER BY id DESC LIMIT 1
            ), 0) ORDER BY id""",
            {"day": day.isoformat(), "end": self.next_id()},
        )
        for kind, closed, text, through, moves in rows.fetchall():
            replaced = ReplacedRatings(_day(through), np.frombuffer(moves, MOVE))
            yield Happening(kind, _day(closed), self._events(text), replaced)

    def closes(self) -> list[tuple[date | None, date]]:
        """How far the league was closed before and after each close in force, oldest first."""
        rows = self._db.execute(
            f"SELECT {_CLOSED_BEFORE}, closed_through FROM log entry"
            f" WHERE kind = 'close' AND {_IN_FORCE} ORDER BY id"
        )
        return [(_day(old), date.fromisoformat(new)) for old, new in rows]

    def furthest_closed(self) -> date:
        """How far the league has ever been closed, even if it has been reopened since."""
        query = f"SELECT max(closed_through) FROM log WHERE {_IN_FORCE}"
        return _day(self._db.execute(query).fetchone()[0]) or date.min

    def to_undo(self) -> LogEntry | None:
        return next(iter(self._entries("WHERE state = 'done' ORDER BY id DESC LIMIT 1")), None)

    def to_redo(self) -> LogEntry | None:
        return next(iter(self._entries("WHERE state = 'undone' ORDER BY id LIMIT 1")), None)

    def set_state(self, entry: int, state: State) -> None:
        self._db.execute("UPDATE log SET state = ? WHERE id = ?", [state, entry])

    def move_all(self, old: State, new: State) -> list[int]:
        rows = self._db.execute("UPDATE log SET state = ? WHERE state = ? RETURNING id", [new, old])
        return [entry for (entry,) in rows]

    def account(self, entry: int) -> Account | None:
        """None for an entry of format 1."""
        query = "SELECT events, effects, names FROM log WHERE id = ?"
        text, effects, names = self._db.execute(query, [entry]).fetchone()
        if (happened := self._events(text)) is None:
            return None
        return Account(happened, events.read(effects), dict(json.loads(names)))

    def rewrite(self, entry: LogEntry, account: Account | None) -> None:
        values = {"summary": entry.summary, "reason": entry.reason, "effect": entry.effect}
        if account:
            values |= zip(Account._fields, _written(account), strict=True)
        columns = ", ".join(f"{column} = ?" for column in values)
        self._db.execute(f"UPDATE log SET {columns} WHERE id = ?", [*values.values(), entry.id])

    def _events(self, text: str | None) -> Events | None:
        return None if text is None else events.read(text)

    def _entries(self, clauses: str, *values: Any) -> list[LogEntry]:
        rows = self._db.execute(f"SELECT {', '.join(LogEntry._fields)} FROM log {clauses}", values)
        return [LogEntry(entry, datetime.fromisoformat(at), *rest) for entry, at, *rest in rows]


class WordlessLog(Log):
    """When things were done and to which games, without the text, which may name anybody."""

    def __init__(self, db: Database) -> None:
        super().__init__(db)
        self.names = NoNamesUsed(db)

    def _events(self, text: str | None) -> Events | None:
        found = super()._events(text)
        return found and [_without_typed_text(event) for event in found]

    def _entries(self, clauses: str, *values: Any) -> list[LogEntry]:
        entries = super()._entries(clauses, *values)
        return [entry._replace(summary="", reason="", effect="") for entry in entries]


def _without_typed_text(event: Event) -> Event:
    if isinstance(event, GamesImported | RosterImported):
        return event._replace(files=())
    return event._replace(tags=()) if isinstance(event, PlayerTagged | TagsChanged) else event


def _written(account: Account) -> tuple[str, str, str]:
    names = json.dumps(list(account.names.items()), separators=(",", ":"))
    return events.written(account.events), events.written(account.effects), names


def _day(text: str | None) -> date | None:
    return date.fromisoformat(text) if text else None
