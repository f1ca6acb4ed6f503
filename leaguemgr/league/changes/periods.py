"""Closing and reopening periods."""

from datetime import date

from leaguemgr.league.change import change
from leaguemgr.league.records import Records
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.events import Events
from leaguemgr.model.events.periods import (
    AlreadyClosed,
    NothingWaiting,
    PeriodReopened,
    PeriodsClosed,
)
from leaguemgr.model.wording import long_date
from leaguemgr.storage.selection import Selection


@change
def close_periods(league: Records, through: date | None = None) -> Events:
    """Close every open period up to the one that holds `through`, or else the latest game."""
    calendar, closed, waiting = league.calendar, league.last_closed, league.waiting()
    span = league.games.span(waiting)
    if through and calendar.number(through) > calendar.number(league.today):
        raise LeagueError(
            f"The {calendar.period} with {long_date(through)} hasn't begun, so it can't be closed."
        )
    if not span and (through is None or closed is None):
        return [NothingWaiting()]
    first = calendar.number(span[0]) if closed is None and span else (closed or 0) + 1
    last = calendar.number(through or (span[1] if span else league.today))
    if last < first:
        return [AlreadyClosed()]
    league.club.close_through(calendar.end(last))
    games = league.games.count(Selection(since=waiting.since, until=calendar.end(last)))
    return [PeriodsClosed(calendar.period, last - first + 1, calendar.start(last), games)]


@change
def reopen_period(league: Records) -> Events:
    calendar, closed = league.calendar, league.last_closed
    if closed is None:
        raise LeagueError(f"No {calendar.period} is closed, so there is none to reopen.")
    before = calendar.end(closed - 1)
    league.club.close_through(before if league.games.span(Selection(until=before)) else None)
    return [PeriodReopened(calendar.period, calendar.start(closed), calendar.end(closed))]
