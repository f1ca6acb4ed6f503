"""A member checks themselves in to a club night."""

from leaguemgr.league.change import change
from leaguemgr.league.changes.nights.attendance import check_in
from leaguemgr.league.records import Records
from leaguemgr.model.events import Events
from leaguemgr.model.events.phones import AskedByPhone


@change
def check_in_by_phone(league: Records, player: int) -> Events:
    events = check_in([player])(league)
    return [events[0], AskedByPhone(), *events[1:]] if events else []
