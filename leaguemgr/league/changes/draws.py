"""Drawing a competition's fixtures, and taking a draw back."""

from collections.abc import Sequence
from datetime import date

from leaguemgr.competition.facts import NO_GROUP, Facts, Fixture, State
from leaguemgr.league.change import Change, change
from leaguemgr.league.changes.nights.courts import call_games
from leaguemgr.league.competitions.fixture_offers import opening_day
from leaguemgr.league.nights.pairings import facts_to_draw_from
from leaguemgr.league.nights.tonight import night_of
from leaguemgr.league.records import Records
from leaguemgr.league.tables.ties import ties_settled
from leaguemgr.model.competitions import CompetitionState, refusals
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.events import Events, first_few
from leaguemgr.model.events.fixtures import FixturesDrawn
from leaguemgr.model.events.nights import GroupsDrawn, RoundPaired, RoundsPlanned
from leaguemgr.model.periods import check_year

_MOST_NAMED = 3


def planned_draw(league: Records, competition_id: int, day: date | None = None) -> Change:
    """A large Swiss takes seconds to pair, so that is done here, while the file isn't locked."""
    with league.file.reading():
        state, facts = _to_draw(league, competition_id, day or league.today)
        can_start = state.competition.is_night and night_of(league, state).calls()
    try:
        return store_draw(state, _drawn(state, facts, day or league.today))
    except LeagueError:
        if can_start:  # nobody is free only because their game is waiting to be called
            return lambda league: call_games(league, competition_id)
        raise


@change
def draw_now(league: Records, competition_id: int, day: date) -> Events:
    """For a draw that rests on earlier steps of the same change."""
    state, facts = _to_draw(league, competition_id, day)
    return store_draw(state, _drawn(state, facts, day))(league)


def _to_draw(league: Records, competition_id: int, day: date) -> tuple[CompetitionState, Facts]:
    state = league.competition(competition_id)
    state.check_unfinished()
    if state.competition.is_night:
        return state, facts_to_draw_from(league, night_of(league, state, day), day)
    return state, state.facts


def _drawn(state: CompetitionState, facts: Facts, day: date) -> list[Fixture]:
    with refusals():
        fixtures = state.rules.draw(facts, day)
    check_year(max(each.date or date.min for each in fixtures))
    return fixtures


@change
def store_draw(league: Records, state: CompetitionState, fixtures: Sequence[Fixture]) -> Events:
    if league.competition(state.id) != state:
        raise LeagueError(f"{state.name} changed while it was being drawn. Draw it again.")
    replaced = state.rules.superseded(state.facts, fixtures)
    league.competitions.add_fixtures(state, fixtures)
    league.competitions.delete_fixtures(state.id, replaced)
    if state.competition.is_night:
        return _open_courts(league, state, fixtures)
    rounds, games = [each.round for each in fixtures], sum(len(f.sides) == 2 for f in fixtures)
    byes = [f.entrants[0] for f in fixtures if f.state is State.BYE and f.group == NO_GROUP]
    word = state.rules.round_word
    told = FixturesDrawn(state.name, min(rounds), max(rounds), games, state.sides(byes), word)
    return [told, *ties_settled(state)]


def _open_courts(league: Records, state: CompetitionState, fixtures: Sequence[Fixture]) -> Events:
    """A night is on the day of its latest draw."""
    league.competitions.save(state.competition._replace(first_day=fixtures[0].date or league.today))
    call_games(league, state.id)
    games = [each for each in fixtures if each.state is not State.BYE]
    if groups := {each.group for each in games} - {NO_GROUP}:
        return [GroupsDrawn(len(groups), len(games))]
    first, last = games[0].round, games[-1].round
    sitting_out = [each.entrants[0] for each in fixtures if each.state is State.BYE]
    if first < last:
        return [RoundsPlanned(first, last, len(games))]
    return [RoundPaired(first, len(games), state.sides(sitting_out))]


@change
def take_back_draw(league: Records, competition_id: int) -> Events:
    """The last round, cycle or stage, if none of it has been played."""
    state = league.competition(competition_id)
    state.check_unfinished()
    if not (fixtures := last_drawn(state)):
        raise LeagueError(f"{state.name} hasn't been drawn, so there is nothing to take back.")
    if played := [each for each in fixtures if each.id in state.played]:
        pairings = [state.in_words(each, league.players.names()) for each in played[:_MOST_NAMED]]
        raise LeagueError(
            f"That draw has results, for {first_few(pairings, len(played))}. Delete those games, "
            "or detach them from their fixtures, and then take it back."
        )
    return league.progression.take_back(state, fixtures)


def last_drawn(state: CompetitionState) -> Sequence[Fixture]:
    """The fixtures that taking back the draw would remove."""
    fixtures = state.facts.fixtures
    if state.in_knockout:
        return [each for each in fixtures if each.group == NO_GROUP]
    if state.rules.scheduled:
        return fixtures
    last = state.facts.next_round - 1
    return [each for each in fixtures if each.round == last]


@change
def redraw_round(league: Records, name: str, round: int) -> Events:
    """After a result that it rested on has been corrected. It is for the same day as before."""
    state = league.competition(league.competition_named(name).id)
    if state.latest_round != round:
        raise LeagueError(f"{state.rules.round_word.title()} {round} is not the latest in {name}.")
    fixtures = (each for each in state.facts.fixtures if each.round == round)
    days = (opening_day(state, each) or each.date for each in fixtures)
    day = min(filter(None, days), default=league.today)
    return take_back_draw(state.id)(league) + draw_now(state.id, day)(league)
