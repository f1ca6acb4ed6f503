"""Closing and reopening periods."""

from datetime import date

from leaguemgr.league.change import change
from leaguemgr.league.records import Records
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.wording import count, long_date
from leaguemgr.storage.selection import Selection


@change
def close_periods(league: Records, through: date | None = None) -> str:
    """Close every open period up to the one that holds `through`, or else the latest game."""
    calendar, closed, waiting = league.calendar, league.last_closed, league.waiting()
    span = league.games.span(waiting)
    if through and calendar.number(through) > calendar.number(league.today):
        raise LeagueError(
            f"The {calendar.period} with {long_date(through)} hasn't begun, so it can't be closed."
        )
    if not span and (through is None or closed is None):
        return "Nothing to close: no results are waiting."
    first = calendar.number(span[0]) if closed is None and span else (closed or 0) + 1
    last = calendar.number(through or (span[1] if span else league.today))
    if last < first:
        return "Nothing to close up to that date."
    league.club.close_through(calendar.end(last))
    games = league.games.count(Selection(since=waiting.since, until=calendar.end(last)))
    periods = calendar.phrase(last)
    if last > first:
        periods = f"{count(last - first + 1, calendar.period)}, through {periods}"
    return f"Closed {periods}, with {count(games, 'result')}."


@change
def reopen_period(league: Records) -> str:
    calendar, closed = league.calendar, league.last_closed
    if closed is None:
        raise LeagueError(f"No {calendar.period} is closed, so there is none to reopen.")
    before = calendar.end(closed - 1)
    league.club.close_through(before if league.games.span(Selection(until=before)) else None)
    return f"Reopened {calendar.phrase(closed)}."
