"""Drawing the latest round again, after a result that it rested on has been corrected."""

from leaguemgr.league.change import change
from leaguemgr.league.changes.draws import draw_now, take_back_draw
from leaguemgr.league.competitions.fixture_offers import opening_day
from leaguemgr.league.records import Records
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.events import Events


@change
def draw_again(league: Records, name: str, round: int) -> Events:
    """For the same day as before, and as one step to undo."""
    state = league.competition(league.competition_named(name).id)
    if state.latest_round != round:
        raise LeagueError(f"{state.rules.round_word.title()} {round} is not the latest in {name}.")
    fixtures = (each for each in state.facts.fixtures if each.round == round)
    days = (opening_day(state, each) or each.date for each in fixtures)
    day = min(filter(None, days), default=league.today)
    return take_back_draw(state.id)(league) + draw_now(state.id, day)(league)
