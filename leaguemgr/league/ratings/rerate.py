"""Keeping the stored ratings equal to a rebuild, while rewriting as few as possible."""

from datetime import date, timedelta
from typing import NamedTuple, Self

import numpy as np

from leaguemgr.league.ratings import replay
from leaguemgr.league.records import Records
from leaguemgr.league.tables.ranking import Ranking, official_rankings
from leaguemgr.model.periods import EARLIEST_DATE, Calendar
from leaguemgr.model.settings import RatingRules
from leaguemgr.storage.selection import Selection

_ROWS_AT_ONCE = 20_000


class Basis(NamedTuple):
    """What the stored ratings rest on, apart from games and starting ratings."""

    closed_through: date | None
    calendar: Calendar
    rules: dict[int, RatingRules]
    rankings: dict[int, Ranking]

    @classmethod
    def of(cls, league: Records) -> Self:
        rules = {
            each.id: league.club.settings(each.id).rating_rules for each in league.club.lists()
        }
        return cls(league.club.closed_through, league.calendar, rules, official_rankings(league))


def follow(league: Records, change: int, before: Basis) -> bool:
    """Rate again from the earliest period that the change touched. False if none is closed."""
    calendar = league.calendar
    closed = [day for day in (before.closed_through, league.club.closed_through) if day]
    rerated = False
    for list_id, day in _earliest_touched(league, change, before).items():
        if closed and day <= max(closed):
            since = calendar.start_of(day)
            if ranking := before.rankings.get(list_id):
                forget_from = date.min if day == EARLIEST_DATE else since
                league.ratings.forget(list_id, forget_from, ranking.rows["player"])
            _store(league, list_id, since)
            rerated = True
    return rerated


def rebuild(league: Records) -> None:
    league.ratings.forget_all()
    for rating_list in league.club.lists():
        _store(league, rating_list.id, None)


def stale_lists(league: Records) -> list[str]:
    """The lists whose stored ratings differ from a rebuild."""
    stale, rows = [], 0
    for list_id, name in league.club.lists():
        league.progress(f"Checking {name}", 0)
        fresh = replay.replay(league, list_id, None, league.club.closed_through or date.min)
        stored = league.ratings.between(list_id)
        rows += len(stored)
        exact = ["player", "period", "last_played", *replay.COUNTS]
        if not (
            np.array_equal(stored[exact], fresh.rows[exact])
            # Another processor may round the last bits differently.
            and all(np.allclose(stored[v], fresh.rows[v], 1e-7, 0) for v in replay.VALUES)
            and np.array_equal(league.ratings.periods(list_id), fresh.periods)
            and league.ratings.games_rated(list_id) == fresh.games.sum()
        ):
            stale.append(name)
    return stale if rows == league.ratings.row_count() else [*stale, "players who are gone"]


def _earliest_touched(league: Records, change: int, before: Basis) -> dict[int, date]:
    touched = {key: [day] for key, day in league.journal.earliest_rated_games(change).items()}
    restarted = league.journal.players_with_new_starts(change)
    closed = {before.closed_through, league.club.closed_through}
    for list_id, _ in league.club.lists():
        days = touched.setdefault(list_id, [])
        rules = league.club.settings(list_id).rating_rules
        if league.calendar != before.calendar or rules != before.rules.get(list_id, rules):
            days.append(EARLIEST_DATE)
        if len(closed) > 1:
            days += [day + timedelta(days=1) if day else EARLIEST_DATE for day in closed]
        if restarted and (span := league.games.span(Selection(list_id, players=restarted))):
            days.append(span[0])
    return {list_id: min(days) for list_id, days in touched.items() if days}


def _store(league: Records, list_id: int, since: date | None) -> None:
    league.progress("Rating", 0)
    until = league.club.closed_through or date.min
    rows, periods, games = replay.replay(league, list_id, since, until)
    league.ratings.add_periods(list_id, periods, games)
    for done in range(0, len(rows), _ROWS_AT_ONCE):
        league.progress("Rating", done / len(rows))
        league.ratings.add(list_id, rows[done : done + _ROWS_AT_ONCE])
