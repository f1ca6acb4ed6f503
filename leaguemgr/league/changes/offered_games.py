"""Recording a game that may be a fixture's result, so that it is typed only once."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from leaguemgr.league.change import change
from leaguemgr.league.changes.fixtures import attach_game
from leaguemgr.league.changes.games import record_game
from leaguemgr.league.competitions.fixture_offers import FixtureOffers, Meeting, Offer, usual_offer
from leaguemgr.league.records import Records
from leaguemgr.league.usual_list import list_for_any_game
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.events import Events
from leaguemgr.model.events.fixtures import FixtureOffered
from leaguemgr.model.events.games import GameRecorded
from leaguemgr.model.games import usual_list
from leaguemgr.model.newcomers import Newcomer
from leaguemgr.model.results import Result


class NewGame(NamedTuple):
    sides: Sequence[Sequence[int | Newcomer]]
    result: Result
    day: date | None = None
    list_name: str | None = None
    unrated: bool = False
    neutral: bool = False


@change
def record_friendly(league: Records, game: NewGame) -> Events:
    sides, result, day, list_name, unrated, neutral = game
    record = record_game(sides, result, day, list_name=list_name, unrated=unrated, neutral=neutral)
    return record(league)


@change
def record_and_offer(league: Records, game: NewGame) -> Events:
    """It counts for no fixture, but says which it could."""
    offers = [offer for offer in _offers(league, game) if not offer.obstacle(game.result)]
    events = record_friendly(game)(league)
    return [*events, *(FixtureOffered(o.competition, o.id, _recorded(events)) for o in offers)]


@change
def record_as_usual(league: Records, game: NewGame) -> Events:
    """It counts for a fixture if there is just one that raises no doubt."""
    offer = usual_offer(_offers(league, game))
    return _record_for(league, game, offer) if offer else record_friendly(game)(league)


@change
def record_for_competition(league: Records, game: NewGame, name: str) -> Events:
    competition = league.competition_named(name)
    for offer in _offers(league, game):
        if offer.state.id == competition.id:
            return _record_for(league, game, offer)
    raise LeagueError(
        f"{competition.name} has no open fixture that this game could be. "
        "Check its fixtures, or record the game outside the competition."
    )


def _offers(league: Records, game: NewGame) -> list[Offer]:
    player = next((each for side in game.sides for each in side if isinstance(each, int)), 0)
    if not (offers := FixtureOffers(league, player)).has_any_between(game.sides):
        return []
    if game.list_name:
        list_id = found.id if (found := league.club.find_list(game.list_name)) else None
    else:
        list_id = usual_list(game.sides, list_for_any_game(league))
    day = game.day or league.today
    return offers.for_game(Meeting(game.sides, day, list_id, game.unrated, game.neutral))


def _record_for(league: Records, game: NewGame, offer: Offer) -> Events:
    """In the competition's list, unless the game names another."""
    list_name, unrated = game.list_name or offer.rating_list.name, game.unrated or not offer.rated
    events = record_friendly(game._replace(list_name=list_name, unrated=unrated))(league)
    return events + attach_game(offer.id, _recorded(events))(league)


def _recorded(events: Events) -> int:
    return next(event.now.game.id for event in events if isinstance(event, GameRecorded))
