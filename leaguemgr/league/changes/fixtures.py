"""A fixture's result. `agreed` lets a change take back later fixtures that have been played."""

from datetime import date

from leaguemgr.competition.facts import Fixture, State
from leaguemgr.league.change import change
from leaguemgr.league.changes import games
from leaguemgr.league.changes.nights.courts import after_result
from leaguemgr.league.records import Records
from leaguemgr.model.competitions import CompetitionState, with_result, without_result
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.events import Events
from leaguemgr.model.events.fixtures import (
    BothForfeited,
    FixtureDecided,
    FixturePostponed,
    GameAttached,
)
from leaguemgr.model.events.games import GameRecorded
from leaguemgr.model.games import Game
from leaguemgr.model.notation import flipped
from leaguemgr.model.results import Result


@change
def record_result(
    league: Records, fixture_id: int, result: Result, day: date | None = None, agreed: bool = False
) -> Events:
    """From the fixture's first side. If it has a game already, that game is corrected."""
    state, fixture = _to_decide(league, fixture_id)
    due = league.competitions.get(fixture.night).first_day if fixture.night else fixture.date
    day = day or min((due if fixture.is_open else fixture.date) or league.today, league.today)
    taken_back = _make_way(league, state, fixture, result, day, agreed)
    sides = state.sides_of(fixture)
    if played := state.played.get(fixture_id):
        same_way_round = league.game(played.game).sides[0][0] in sides[0]
        amendment = games.Amendment(day, result=result if same_way_round else flipped(result))
        edited, *followed = games.edit_games([played.game], amendment)(league)
        return [edited, *taken_back, *(each for each in followed if each not in taken_back)]
    unrated = not state.rules.rated
    game = games.add_game(league, Game(day, state.list_id, sides, result, unrated))
    closed = league.club.closed_through
    recorded = GameRecorded(games.listed(league, game), bool(closed and day <= closed))
    league.competitions.set_game(fixture, game.id)
    decided = FixtureDecided(state.name)
    return [recorded, decided, *taken_back, *_move_on(league, state, fixture)]


@change
def forfeit_both(league: Records, fixture_id: int, agreed: bool = False) -> Events:
    """There is no game, so any that was recorded for it is deleted."""
    state, fixture = _to_decide(league, fixture_id)
    if fixture.state is State.BOTH_FORFEITED:
        return []
    forfeit = without_result(fixture, State.BOTH_FORFEITED)
    events = league.progression.make_way(state, forfeit, agreed)
    league.competitions.save_fixture(forfeit)
    if played := state.played.get(fixture_id):
        events += games.delete_games([played.game])(league)
    decided = BothForfeited(state.name, state.sides_of(fixture))
    return [decided, *events, *_move_on(league, state, fixture)]


@change
def postpone(league: Records, fixture_id: int, until: date | None = None) -> Events:
    state, fixture = _to_decide(league, fixture_id)
    if not fixture.is_open:
        raise LeagueError(f"Fixture {fixture_id} has a result. Detach that first.")
    if state.competition.is_night:
        raise LeagueError(f"{state.name} is a club night, so its games can't be put off.")
    postponed = fixture._replace(state=State.POSTPONED, date=until, night=None, court=0)
    league.competitions.save_fixture(postponed)
    return (
        [FixturePostponed(state.name, state.sides_of(fixture), until)]
        if postponed != fixture
        else []
    )


@change
def attach_game(league: Records, fixture_id: int, game_id: int, agreed: bool = False) -> Events:
    (state, fixture), game = _to_decide(league, fixture_id), league.game(game_id)
    if held := league.competitions.fixture_of(game_id):
        raise LeagueError(
            f"Game {game_id} is already the result of fixture {held[1]}, in {held[0].name}. "
            "A game counts in one fixture only."
        )
    if played := state.played.get(fixture_id):
        raise LeagueError(f"Fixture {fixture_id} already has game {played.game}. Detach it first.")
    if not (result := state.result_in(game, fixture)):
        raise LeagueError(
            f"Fixture {fixture_id} is {state.in_words(fixture, league.players.names())}, but in "
            f"game {game_id} {games.describe(league, game)}. Choose a game between those two."
        )
    taken_back = _make_way(league, state, fixture, result, game.date, agreed)
    unrated: Events = []
    if not (state.rules.rated or game.unrated):
        unrated = games.edit_games([game_id], games.Amendment(unrated=True))(league)
    league.competitions.set_game(fixture, game_id)
    decided = GameAttached(state.name, state.sides_of(fixture), game_id)
    return [decided, *unrated, *taken_back, *_move_on(league, state, fixture)]


@change
def detach_result(league: Records, fixture_id: int, agreed: bool = False) -> Events:
    """The fixture is to play again. Its game, if it has one, stays in the league."""
    state, fixture = _to_decide(league, fixture_id)
    if fixture.state is State.TO_PLAY:
        return []
    taken_back = league.progression.make_way(state, without_result(fixture), agreed)
    reopened = league.progression.reopen(state, fixture)
    return [reopened, *taken_back, *league.progression.move_on(state)]


def _to_decide(league: Records, fixture_id: int) -> tuple[CompetitionState, Fixture]:
    """A finished competition's results can still be corrected."""
    state = league.competition_of(fixture_id)
    fixture = state.fixture(fixture_id)
    if fixture.state is State.BYE:
        raise LeagueError(f"Fixture {fixture_id} is a bye, which has no result. Choose another.")
    if fixture.is_open:
        state.check_unfinished()
    return state, fixture


def _make_way(
    league: Records,
    state: CompetitionState,
    fixture: Fixture,
    result: Result,
    day: date,
    agreed: bool,
) -> Events:
    state.check_points(fixture, result)
    return league.progression.make_way(state, with_result(fixture, result, day), agreed)


def _move_on(league: Records, before: CompetitionState, decided: Fixture) -> Events:
    return league.progression.move_on(before) + after_result(league, before, decided)
