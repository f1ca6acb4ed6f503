"""Making a change again, once the organiser has agreed to what it takes back."""

from leaguemgr.league.change import Change, change
from leaguemgr.league.records import Records
from leaguemgr.model.events import Events


@change
def agreed_to(league: Records, asked_about: Change) -> Events:
    """The answer to `LaterGamesAffected`, for a change of any kind."""
    with league.progression.agreeing():
        return asked_about(league)
