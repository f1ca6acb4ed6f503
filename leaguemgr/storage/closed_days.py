"""Each closed day's games in brief, so that what was published can be checked without them."""

import hashlib
import json
from datetime import date
from typing import NamedTuple

from sqlite_utils import Database

from leaguemgr.storage.seats import IN_THE_ROW

CLOSED = "date <= (SELECT closed_through FROM league)"


class ClosedDay(NamedTuple):
    """In one list."""

    date: date
    list_id: int
    games: int
    last_player: int  # the highest id among those who played
    uncounted: list[int]  # the ids of its forfeits and unrated games
    digest: str  # of all that is stored about its games


def closed_days(db: Database) -> list[ClosedDay]:
    """Oldest first."""
    columns = ", ".join(f'"{column.name}"' for column in db.table("games").columns)
    highest = f"max({', '.join(f'ifnull({seat}, 0)' for seat in IN_THE_ROW)})"
    games = f"""SELECT date, list, count(*), max({highest}),
        json_group_array(id) FILTER (WHERE forfeit OR unrated), group_concat(json_array({columns}))
        FROM games WHERE +{CLOSED} GROUP BY list, date"""
    seats = f"""SELECT date, list, max(player),
        group_concat(json_array(game, side, place, player))
        FROM games JOIN seats ON game = games.id WHERE large AND {CLOSED} GROUP BY list, date"""
    seated = {(day, list_id): rest for day, list_id, *rest in db.execute(seats)}
    days = []
    for day, list_id, number, last_player, uncounted, text in db.execute(games):
        last_seated, seating = seated.get((day, list_id), (0, ""))
        digest = hashlib.sha256(f"{text}{seating}".encode()).hexdigest()
        found = number, max(last_player, last_seated), json.loads(uncounted), digest
        days.append(ClosedDay(date.fromisoformat(day), list_id, *found))
    return sorted(days)
