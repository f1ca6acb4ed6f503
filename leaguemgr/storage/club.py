"""What a league has one or a few of: its name, how far it is closed, its lists and settings."""

import secrets
from collections.abc import Mapping
from datetime import date
from functools import lru_cache

from sqlite_utils import Database

from leaguemgr.model.errors import LeagueError
from leaguemgr.model.games import DOUBLES, SINGLES, RatingList
from leaguemgr.model.names import name_key
from leaguemgr.model.periods import Calendar
from leaguemgr.model.setting_definitions import setting_named
from leaguemgr.model.settings import PROVISIONAL_RD_IN_TEAMS, Settings, Value

_GAMES_JUDGED = 500


class Club:
    def __init__(self, db: Database) -> None:
        self._db = db

    def found(self, name: str, settings: Mapping[str, Value]) -> None:
        self._db.table("league").insert({"name": name, "uid": secrets.token_hex(16)})
        for rating_list in (SINGLES, DOUBLES):
            self.add_list(rating_list.name)
        for key, value in settings.items():
            if value != getattr(Settings, key):
                self.set(key, value, None)

    @property
    def name(self) -> str:
        return str(self._db.execute("SELECT name FROM league").fetchone()[0])

    @property
    def uid(self) -> str:
        """Tells this league from any other, whatever its name or path."""
        return str(self._db.execute("SELECT uid FROM league").fetchone()[0])

    @property
    def closed_through(self) -> date | None:
        """The last day of the last closed period."""
        (day,) = self._db.execute("SELECT closed_through FROM league").fetchone()
        return date.fromisoformat(day) if day else None

    @property
    def has_phone_reports(self) -> bool:
        """Whether any is waiting. It is here so that asking loads none of the phones' code."""
        query = "SELECT 1 FROM phone_reports WHERE state = 'waiting' LIMIT 1"
        return self._db.execute(query).fetchone() is not None

    def rename(self, name: str) -> None:
        self._db.execute("UPDATE league SET name = ?", [name])

    def close_through(self, day: date | None) -> None:
        self._db.execute("UPDATE league SET closed_through = ?", [day and day.isoformat()])

    def lists(self) -> list[RatingList]:
        return [
            RatingList(*row) for row in self._db.execute("SELECT id, name FROM lists ORDER BY 1")
        ]

    def list_names(self) -> dict[int, str]:
        return dict(self.lists())

    def find_list(self, name: str) -> RatingList | None:
        query = "SELECT id, name FROM lists WHERE name_key = ?"
        row = self._db.execute(query, [name_key(name)]).fetchone()
        return RatingList(*row) if row else None

    def add_list(self, name: str) -> RatingList:
        query = "INSERT INTO lists (name, name_key) VALUES (?, ?) RETURNING id, name"
        return RatingList(*self._db.execute(query, [name, name_key(name)]).fetchall()[0])

    def rename_list(self, list_id: int, name: str) -> None:
        self._db.table("lists").update(list_id, {"name": name, "name_key": name_key(name)})

    def settings(self, list_id: int | None = None) -> Settings:
        """A list's settings: its own where it has them, else the league's."""
        query = "SELECT key, value FROM settings WHERE list IS NULL OR list = ? ORDER BY list"
        rows = self._db.execute(query, [list_id]).fetchall()
        if list_id and self._is_mostly_teams(list_id):
            rows.insert(0, ("provisional_rd", PROVISIONAL_RD_IN_TEAMS))
        return _parsed(*rows)

    def is_set(self, key: str, list_id: int | None) -> bool:
        query = "SELECT 1 FROM settings WHERE key = ? AND (list IS NULL OR list = ?)"
        return self._db.execute(query, [key, list_id]).fetchone() is not None

    @property
    def calendar(self) -> Calendar:
        """Read by itself, so that it can be had while other settings are unreadable."""
        query = "SELECT key, value FROM settings WHERE list IS NULL AND key IN (?, ?)"
        return _parsed(*self._db.execute(query, ["period", "week_starts"])).calendar

    def set(self, key: str, value: Value, list_id: int | None) -> None:
        """Set it for one list, or with None for every list."""
        self._db.execute(
            "DELETE FROM settings WHERE key = :key AND (:list IS NULL OR list = :list)",
            {"key": key, "list": list_id},
        )
        self._db.table("settings").insert({"list": list_id, "key": key, "value": value})

    def _is_mostly_teams(self, list_id: int) -> bool:
        """Going by the latest games, so that it takes no longer for a long history."""
        teams = "first_partner NOTNULL AND second_partner NOTNULL"
        latest = f"SELECT * FROM games WHERE list = :list ORDER BY date DESC LIMIT {_GAMES_JUDGED}"
        query = f"""SELECT CASE WHEN EXISTS (SELECT 1 FROM games WHERE list = :list AND {teams})
            THEN (SELECT avg({teams}) > 0.5 FROM ({latest})) END"""
        return bool(self._db.execute(query, {"list": list_id}).fetchone()[0])


@lru_cache(maxsize=256)
def _parsed(*rows: tuple[str, Value]) -> Settings:
    try:
        return Settings().changed({key: setting_named(key).parse(value) for key, value in rows})
    except LeagueError as error:  # the file is at fault, not anything that was typed
        raise ValueError(error) from error
