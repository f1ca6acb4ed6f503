"""What a player's rating would be without the recent corrections."""

from datetime import date
from typing import NamedTuple

import numpy as np

from leaguemgr.league.ratings import history, replay
from leaguemgr.league.records import Records
from leaguemgr.model.games import Game
from leaguemgr.model.periods import Calendar
from leaguemgr.model.settings import RatingRules
from leaguemgr.rating import Rating
from leaguemgr.storage.selection import Selection
from leaguemgr.storage.taking_back import RATED_FROM, take_back


class RatingBasis(NamedTuple):
    """A player's rating, and what of their own it rests on."""

    before: float  # going into the last closed period
    after: float
    games: dict[int, Game]  # by id: the rated ones, from the earliest period corrected
    start: Rating
    rules: tuple[RatingRules, Calendar]


def without_and_with(
    league: Records, list_id: int, player: int
) -> tuple[RatingBasis, RatingBasis] | None:
    """Without the corrections since the close before last, and with them. None if there are none.

    The journal keeps the facts that were corrected but not the ratings, so a copy is rated again.
    """
    closed = league.club.closed_through
    entries = [entry.id for entry in league.log.corrections_since_close(before=closed)]
    changed = {entry: league.journal.tables_changed(entry) & RATED_FROM for entry in entries}
    days = [
        league.journal.earliest_rated_games(entry).get(list_id)
        if tables <= {"games", "seats"}
        else date.min
        for entry, tables in changed.items()
    ]
    if not closed or not (earliest := min(filter(None, days), default=None)):
        return None
    since = None if earliest == date.min else league.calendar.start_of(earliest)
    last = Selection(list_id, league.calendar.start_of(closed), closed)
    with league.snapshot() as copy:
        take_back(copy.file.db, entries)
        past = history.career(copy, list_id, player)
        rows = replay.replay(copy, list_id, since, closed).rows
        kept = past.rows[past.rows["period"] < (since or date.min)]
        past = past._replace(rows=np.concatenate((kept, rows[rows["player"] == player])))
        without = _version(copy, player, past, since, last)
    return without, _version(league, player, history.career(league, list_id, player), since, last)


def _version(
    league: Records, player: int, career: history.Career, since: date | None, last: Selection
) -> RatingBasis:
    ratings = [career.start.rating, *career.rows["rating"].tolist()]
    earlier = int((career.rows["last_played"] < last.since).sum())
    own = league.games.each(Selection(last.list_id, since, last.until, [player], rated_only=True))
    games, settings = {game.id: game for game in own}, league.club.settings(last.list_id)
    rules = settings.rating_rules, settings.calendar
    return RatingBasis(ratings[earlier], ratings[-1], games, career.start, rules)
