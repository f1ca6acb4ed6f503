"""Playing other competitions' rounds and fixtures at a club night, from its one check-in."""

from collections.abc import Sequence

from leaguemgr.competition.facts import Away, State
from leaguemgr.league.change import change
from leaguemgr.league.changes import entrants, fixtures
from leaguemgr.league.changes.by_hand import add_fixture
from leaguemgr.league.changes.draws import draw_now
from leaguemgr.league.changes.nights.courts import call_games
from leaguemgr.league.nights.playable import round_to_draw, ways_to_miss
from leaguemgr.league.nights.tonight import night_going
from leaguemgr.league.records import Records
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.events import Events
from leaguemgr.model.events.nights import FixtureBrought, FixtureSentBack
from leaguemgr.model.games import Side
from leaguemgr.model.nights import NightGame


@change
def draw_for_those_here(
    league: Records,
    competition_id: int,
    newcomers: Sequence[int] = (),
    missed_as: Away | None = None,
) -> Events:
    """A Swiss's or a Keizer's next round. Absences that were given beforehand stand.

    Whoever isn't here is absent. Whoever has another competition's fixture tonight misses the
    round too, which counts as `missed_as` or in the usual way. The `newcomers` are entered first.
    """
    night = night_going(league)
    entering = [(player,) for player in newcomers]
    events = entrants.enter(competition_id, entering)(league) if entering else []
    state, here = league.competition(competition_id), set(night.here)
    expected = state.sides(state.facts.present(state.facts.next_round))
    missing = [side for side in expected if not here.issuperset(side)]
    engaged = round_to_draw(state, night).engaged
    events += entrants.set_absent(state.id, missing)(league)
    events += entrants.set_absent(state.id, engaged, missed_as or ways_to_miss(state)[0])(league)
    return [*draw_now(state.id, night.date)(league), *events, *call_games(league, night.id)]


@change
def pair_latecomers(league: Records, competition_id: int, sides: Sequence[Side]) -> Events:
    """In the round of a Swiss or a Keizer that is being played, in place of a bye or an absence."""
    night, state = night_going(league), league.competition(competition_id)
    numbers, round = entrants.entrants_named(league, state, sides), state.latest_round
    for number in numbers:
        league.competitions.set_absence(state.id, number, round, None)
        byes = (f for f in state.fixtures_of(number) if f.round == round and f.state is State.BYE)
        league.competitions.delete_fixtures(state.id, byes)
    added = add_fixture(state.id, sides, round, night.date)(league)
    return added + call_games(league, night.id, unasked=True)


@change
def bring_fixtures(league: Records, fixture_ids: Sequence[int]) -> Events:
    """They go on as soon as their players and a court are free."""
    night, games = night_going(league), []
    for fixture_id in fixture_ids:
        state = league.competition_of(fixture_id)
        games.append(game := NightGame(state, state.fixture(fixture_id)))
        if not (game.is_visiting and game.fixture.is_open) or state.has_lapsed(game.fixture):
            raise LeagueError("That fixture is no longer waiting to be played.")
    games = [each for each in games if each.fixture.night != night.id]
    league.nights.place(each.placed(night.id, 0) for each in games)
    brought = [FixtureBrought(each.state.name, each.sides) for each in games]
    return [*brought, *call_games(league, night.id, unasked=True)]


@change
def send_back(league: Records, fixture_id: int) -> Events:
    """It won't be played tonight, so its players are free. If it was due today, it is postponed."""
    night = night_going(league)
    game = next((g for g in night.visiting if g.id == fixture_id and g.fixture.is_open), None)
    if game is None:
        raise LeagueError("That fixture is no longer waiting to be played tonight.")
    if game.fixture.date == night.date:
        return fixtures.postpone(fixture_id)(league)
    league.nights.place([game.placed(None, 0)])
    return [FixtureSentBack(game.state.name, game.sides)]
