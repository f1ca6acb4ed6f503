"""What is put away when a club night finishes."""

from leaguemgr.competition.facts import State
from leaguemgr.league.nights.tonight import night_of
from leaguemgr.league.records import Records
from leaguemgr.model.competitions import CompetitionState
from leaguemgr.model.events import Events
from leaguemgr.model.events.nights import NightFinished


def close_night(league: Records, state: CompetitionState) -> Events:
    """Its unplayed games are dropped. Other competitions' are left to be played another time."""
    night = night_of(league, state)
    league.nights.place(
        each.placed(None, 0) if each.fixture.is_open else each.placed(night.id, each.fixture.court)
        for each in night.visiting
    )
    own = state.facts.fixtures
    begun = max((f.round for f in own if f.court or f.id in state.played), default=0)
    dropped = [f for f in own if f.is_open or (f.state is State.BYE and f.round > begun)]
    counted = {each.round for each in own if each.id in state.played}
    league.progression.drop(state, [each for each in dropped if each.round in counted])
    league.competitions.delete_fixtures(state.id, (f for f in dropped if f.round not in counted))
    results = sum(not each.fixture.is_open for each in night.games)
    return [NightFinished(night.date, results, sum(each.is_open for each in dropped))]
