"""The stored ratings, read once, for long work on a league that isn't changing."""

import numpy as np
from sqlite_utils import Database

from leaguemgr.model.periods import Days
from leaguemgr.rating.values import Ints
from leaguemgr.storage.ratings import RatingRows, StoredRatings


class LoadedRatings(StoredRatings):
    def __init__(self, db: Database) -> None:
        super().__init__(db)
        self._loaded: dict[int, tuple[RatingRows, Ints]] = {}

    def all(self, list_id: int) -> RatingRows:
        return self._load(list_id)[0]

    def before_each(self, list_id: int, players: Ints, periods: Days) -> RatingRows:
        rows, keys = self._load(list_id)
        last = keys.searchsorted(_keys(players, periods)) - 1
        (asked,) = (last >= 0).nonzero()
        asked = asked[rows["player"][last[asked]] == players[asked]]
        found: RatingRows = rows.take(last[asked])
        found["player"] = asked
        return found

    def _load(self, list_id: int) -> tuple[RatingRows, Ints]:
        if list_id not in self._loaded:
            rows = self.between(list_id)
            self._loaded[list_id] = rows, _keys(rows["player"], rows["period"])
        return self._loaded[list_id]


def _keys(players: Ints, periods: Days) -> Ints:
    """They sort as the rows do."""
    return np.asarray((players << 32) + periods.astype(np.intp))
