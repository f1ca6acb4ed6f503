"""Choosing games by list, date and player."""

import json
from collections.abc import Collection
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Any

from leaguemgr.storage.seats import has_any_of

# Past this many players, going back through the dates beats the players' indexes.
_FEW_PLAYERS, _FEW_IN_A_SHORT_SPAN = 25, 4
_SHORT_SPAN = timedelta(weeks=6)


@dataclass(frozen=True)
class Selection:
    """Which games. Dates are inclusive; with `players`, games that any of them played in."""

    list_id: int | None = None
    since: date | None = None
    until: date | None = None
    players: Collection[int] | None = None
    rated_only: bool = False

    def where(self) -> tuple[str, dict[str, Any]]:
        since, until = self.since or date.min, self.until or date.max
        few = _FEW_IN_A_SHORT_SPAN if until - since <= _SHORT_SPAN else _FEW_PLAYERS
        by_player = self.players is not None and len(self.players) <= few
        # A unary plus keeps SQLite from using that column's index.
        dated = "+" if by_player else ""
        lists = "IN (SELECT id FROM lists)" if self.list_id is None else "= :list"
        terms = [f"{dated}list {lists}", "date BETWEEN :since AND :until"]
        if self.players is not None:
            ids = "IN (SELECT value FROM json_each(:players))"
            terms.append(has_any_of(ids, indexed=by_player))
        if self.rated_only:
            terms.append("NOT (forfeit OR unrated)")
        return " AND ".join(terms), {
            "list": self.list_id,
            "since": since.isoformat(),
            "until": until.isoformat(),
            "players": json.dumps(list(self.players or ())),
        }


ALL_GAMES = Selection()
