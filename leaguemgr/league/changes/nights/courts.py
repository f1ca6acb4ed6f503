"""Putting games on a club night's courts."""

from leaguemgr.competition.facts import Fixture
from leaguemgr.league.nights.tonight import night_of
from leaguemgr.league.records import Records
from leaguemgr.model.competitions import CompetitionState
from leaguemgr.model.events import Events
from leaguemgr.model.events.nights import GamesCalled


def call_games(league: Records, night_id: int, *, unasked: bool = False) -> Events:
    """Start whatever is to come and can. `unasked`, a night's own games may wait for a round."""
    night = night_of(league, league.competition(night_id))
    calls = night.calls(own=not unasked or night.rules.carries_on(night.facts))
    league.nights.place(each.placed(night.id, each.fixture.court) for each in calls)
    return [GamesCalled(len(calls), calls[0].sides)] if calls else []


def after_result(league: Records, before: CompetitionState, fixture: Fixture) -> Events:
    """At a club night, the next game takes the court that has come free."""
    night_id = before.id if before.competition.is_night else fixture.night
    if not (night_id and fixture.is_open) or league.competitions.get(night_id).finished:
        return []
    league.competitions.add_fixtures(before, before.rules.left_out(before.facts, fixture.round))
    return call_games(league, night_id, unasked=True)
