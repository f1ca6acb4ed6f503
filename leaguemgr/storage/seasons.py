"""Seasons."""

import json
from datetime import date
from typing import Any

from sqlite_utils import Database

from leaguemgr.model.names import name_key
from leaguemgr.model.seasons import Season


class Seasons:
    def __init__(self, db: Database) -> None:
        self._db = db

    def all(self) -> list[Season]:
        """The latest first."""
        query = f"SELECT {', '.join(Season._fields)} FROM seasons ORDER BY last_day DESC, id"
        return [_season(*row) for row in self._db.execute(query)]

    def find(self, name: str) -> Season | None:
        return next((each for each in self.all() if name_key(each.name) == name_key(name)), None)

    def save(self, season: Season) -> None:
        row = season._asdict() | {
            "name_key": name_key(season.name),
            "id": season.id or None,
            "place_points": json.dumps(season.place_points),
        }
        if season.id:
            self._db.table("seasons").update(season.id, row)
        else:
            self._db.table("seasons").insert(row)

    def delete(self, season: int) -> None:
        self._db.execute("DELETE FROM seasons WHERE id = ?", [season])


def _season(name: str, first_day: str, last_day: str, *rest: Any) -> Season:
    season = Season(name, date.fromisoformat(first_day), date.fromisoformat(last_day), *rest[:-1])
    return season._replace(place_points=tuple(json.loads(rest[-1])))
