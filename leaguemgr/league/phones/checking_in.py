"""A member checks themselves in to a club night, or out of it."""

from leaguemgr.league.change import change
from leaguemgr.league.changes.nights.attendance import check_in, check_out
from leaguemgr.league.nights.tonight import night_going
from leaguemgr.league.records import Records
from leaguemgr.model.events import Events
from leaguemgr.model.events.phones import AskedByPhone
from leaguemgr.model.nights import Night, players_in
from leaguemgr.model.phone_reports import ReportRefused


@change
def check_in_by_phone(league: Records, player: int) -> Events:
    return _by_phone(check_in([player])(league))


@change
def check_out_by_phone(league: Records, player: int) -> Events:
    night = night_going(league)
    if player in night.here and player not in free_to_leave(night):
        raise ReportRefused("You have been given a game, so ask the organiser to check you out.")
    return _by_phone(check_out(player)(league))


def free_to_leave(night: Night) -> frozenset[int]:
    """Those whose going drops no game, since that would be somebody else's game too."""
    drawn = [each for each in night.to_come if not each.is_visiting]
    return frozenset(night.here) - players_in([*night.on_court, *drawn])


def _by_phone(events: Events) -> Events:
    return [events[0], AskedByPhone(), *events[1:]] if events else []
