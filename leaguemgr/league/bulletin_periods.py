"""Which periods a bulletin is about: those that were closed together."""

from datetime import date
from typing import NamedTuple

from leaguemgr.league.records import Records
from leaguemgr.model.errors import LeagueError
from leaguemgr.storage.competition_dates import days_played
from leaguemgr.storage.selection import Selection

MOST_PERIODS = 8
"""With games in more periods than this, a close has brought in history rather than news."""


class NewsSpan(NamedTuple):
    first: int
    last: int
    history_from: int | None = None  # where the close began, if that is too far back to tell


def news_span(league: Records, as_of: date | None = None) -> NewsSpan:
    """For the closed period that holds `as_of`, or else the last. One from the middle of a close
    stands alone."""
    calendar, last = league.calendar, league.closed_as_of(as_of)
    if last is None:
        raise LeagueError(f"No {calendar.period} is closed yet. Close one first.")
    ends = [calendar.number(day) for day in _ends_of_closes(league)]
    if last not in (*ends, league.last_closed):
        return NewsSpan(last, last)
    before = max((end for end in ends if end < last), default=None)
    played = _periods_played(league, before, last)
    if len(played) > MOST_PERIODS:  # perhaps the end of a long history was reopened
        starts = {calendar.number(end): start for start, end in league.log.closes()}
        if start := starts.get(last):
            played = _periods_played(league, calendar.number(start), last)
    if len(played) > MOST_PERIODS:
        latest = league.games.span(Selection(until=calendar.end(last)))
        return NewsSpan(calendar.number(latest[1]) if latest else last, last, played[0])
    return NewsSpan(played[0] if played else last, last)


def periods_with_news(league: Records) -> list[int]:
    """The closed periods with a rated game, a fixture's or the end of a close, latest first."""
    calendar, closed = league.calendar, league.last_closed
    if closed is None:
        return []
    periods = {closed, *map(calendar.number, _ends_of_closes(league))}
    periods.update(map(calendar.number, days_played(league.file.db)))
    for rating_list in league.club.lists():
        periods.update(calendar.numbers(league.ratings.periods(rating_list.id)).tolist())
    return sorted((period for period in periods if period <= closed), reverse=True)


def _ends_of_closes(league: Records) -> list[date]:
    """Leaving out any that was reopened, and then closed as part of another."""
    ends: list[date] = []
    for before, after in league.log.closes():
        while ends and ends[-1] > (before or date.min):
            ends.pop()
        ends.append(after)
    return ends


def _periods_played(league: Records, after: int | None, last: int) -> list[int]:
    """The first few with games: enough to tell whether there are too many."""
    calendar, played = league.calendar, list[int]()
    since = None if after is None else calendar.start(after + 1)
    while len(played) <= MOST_PERIODS and (
        span := league.games.span(Selection(since=since, until=calendar.end(last)))
    ):
        played.append(calendar.number(span[0]))
        since = calendar.start(played[-1] + 1)
    return played
