"""Changes to games."""

from collections.abc import Iterable, Sequence
from datetime import date
from typing import NamedTuple

from leaguemgr.league.change import change
from leaguemgr.league.changes.players import add_player
from leaguemgr.league.changes.settings import list_for, list_if_named
from leaguemgr.league.records import Records
from leaguemgr.league.usual_list import list_for_any_game, name_lists_begun
from leaguemgr.model.events import Events, Names
from leaguemgr.model.events.games import (
    GameChange,
    GameChanges,
    GameDeleted,
    GameEdited,
    GameRecorded,
    GamesDeleted,
    GamesEdited,
    ListedGame,
    NothingToEdit,
)
from leaguemgr.model.games import (
    Game,
    Sides,
    check_date,
    check_result,
    check_result_fits,
    check_sides,
    usual_list,
)
from leaguemgr.model.newcomers import Newcomer
from leaguemgr.model.placings import check_side_count
from leaguemgr.model.players import Start
from leaguemgr.model.results import Result


class Amendment(NamedTuple):
    """What to change in a game. None leaves a part as it is."""

    day: date | None = None
    sides: Sides | None = None
    result: Result | None = None
    list_name: str | None = None
    unrated: bool | None = None
    neutral: bool | None = None


def add_game(league: Records, game: Game) -> Game:
    """Check and store a game, as part of a change."""
    _check(league, game)
    check_result(game.result, league.club.settings(game.list_id))
    return game._replace(id=league.games.add([game]))


@change
def record_game(
    league: Records,
    sides: Sequence[Sequence[int | Newcomer]],
    result: Result,
    day: date | None = None,
    *,
    list_name: str | None = None,
    unrated: bool = False,
    neutral: bool = False,
) -> Events:
    """Any newcomers are added first, unless they have been meanwhile."""
    added = [
        event
        for side in sides
        for each in side
        if isinstance(each, Newcomer) and not league.players.find(each.name)
        for event in add_player(each.name, Start(each.rating))(league)
    ]
    ids = tuple(tuple(_id_of(league, each) for each in side) for side in sides)
    check_side_count(len(ids))
    usual = usual_list(sides, list_for_any_game(league))
    list_id, started = list_for(league, list_name) if list_name else (usual, [])
    day = day or league.today
    were_in_use = league.games.lists_in_use()
    game = add_game(league, Game(day, list_id, ids, result, unrated, neutral))
    if not list_name:
        name_lists_begun(league, were_in_use)
    closed = league.club.closed_through
    recorded = GameRecorded(listed(league, game), bool(closed and day <= closed))
    return [*added, *started, recorded]


@change
def edit_games(league: Records, ids: Sequence[int], amendment: Amendment) -> Events:
    list_id, started = list_if_named(league, amendment.list_name)
    edits, followed, for_any = [], [], list_for_any_game(league)
    for old in map(league.game, dict.fromkeys(ids)):
        new = _amended(old, amendment, list_id, for_any)
        if new != old:
            _check(league, new)
            if (new.result, new.list_id) != (old.result, old.list_id):
                check_result(new.result, league.club.settings(new.list_id))
            followed += league.games.correct(new)
            edits.append((old, new))
    if not edits:
        return [NothingToEdit()]
    if len(edits) == 1:
        was, now = (_listed(league, game, for_any) for game in edits[0])
        return [*started, GameEdited(was, now), *followed]
    day, sides, result, list_name, unrated, neutral = amendment
    changes = GameChanges.of(GameChange(*edit) for edit in edits)
    text = result.text if result else None
    edited = GamesEdited(changes, day, bool(sides), text, list_name, unrated, neutral)
    return [*started, edited, *followed]


@change
def delete_games(league: Records, ids: Sequence[int]) -> Events:
    games = [league.game(game) for game in dict.fromkeys(ids)]
    # The last first, so that a knockout's later games can go with those that they rest on.
    last_first = sorted((game.id for game in games), reverse=True)
    followed = [event for game in last_first for event in league.games.remove(game)]
    if len(games) == 1:
        return [GameDeleted(listed(league, games[0])), *followed]
    return [GamesDeleted(GameChanges.of(GameChange(game, None) for game in games)), *followed]


def listed(league: Records, game: Game) -> ListedGame:
    return _listed(league, game, list_for_any_game(league))


def describe(league: Records, game: Game) -> str:
    """For a message that isn't stored."""
    return describe_each(league, [game])[0]


def describe_each(league: Records, games: Iterable[Game]) -> list[str]:
    for_any, names = list_for_any_game(league), Names(lambda p: league.player(p).name, str, str)
    return [_listed(league, game, for_any).described(names) for game in games]


def _listed(league: Records, game: Game, for_any: int | None) -> ListedGame:
    usual = game.list_id == usual_list(game.sides, for_any)
    return ListedGame(game, "" if usual else league.list_with_id(game.list_id).name)


def _id_of(league: Records, player: int | Newcomer) -> int:
    return league.player_named(player.name).id if isinstance(player, Newcomer) else player


def _amended(game: Game, amendment: Amendment, list_id: int | None, for_any: int | None) -> Game:
    sides = amendment.sides or game.sides
    # A game in its usual list follows its players between singles and doubles.
    if amendment.sides and list_id is None and game.list_id == usual_list(game.sides, for_any):
        list_id = usual_list(sides, for_any)
    return Game(
        amendment.day or game.date,
        list_id or game.list_id,
        sides,
        amendment.result or game.result,
        game.unrated if amendment.unrated is None else amendment.unrated,
        game.neutral if amendment.neutral is None else amendment.neutral,
        game.id,
    )


def _check(league: Records, game: Game) -> None:
    check_sides(game.sides, _names(league, game))
    check_result_fits(game.sides, game.result)
    check_date(game.date, league.today)


def _names(league: Records, game: Game) -> dict[int, str]:
    return {player: league.player(player).name for player in game.players}
