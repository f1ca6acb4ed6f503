"""Running a club night: who is here, the rounds, and their results."""

from collections import Counter
from collections.abc import Sequence
from datetime import date, timedelta
from itertools import count as count_from

from leaguemgr.league import pairings
from leaguemgr.league.change import change, together
from leaguemgr.league.changes.games import Amendment, add_game, edit_games, listed
from leaguemgr.league.changes.players import add_player
from leaguemgr.league.records import Records
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.events import Events
from leaguemgr.model.events.games import GameRecorded
from leaguemgr.model.events.nights import (
    BoardFixed,
    CheckedIn,
    CheckedOut,
    GroupsMade,
    GuestCheckedIn,
    NightFinished,
    NightStarted,
    PlayersSwapped,
    RoundPaired,
)
from leaguemgr.model.games import Game, check_date
from leaguemgr.model.names import search_key
from leaguemgr.model.nights import Board, Format, Night
from leaguemgr.model.players import Player, Start
from leaguemgr.model.results import Result
from leaguemgr.model.wording import long_date
from leaguemgr.storage.selection import Selection

# Who is a regular goes by the club's latest games, however long ago the break began.
_REGULARS_SPAN, _REGULARS_GAMES = timedelta(weeks=12), 5000


def regulars_first(league: Records) -> list[Player]:
    """Those who aren't retired, by how many of the recent nights they played on."""
    games = league.games.latest(Selection(), _REGULARS_GAMES)
    recent = (game for game in games if games[0].date - game.date < _REGULARS_SPAN)
    nights = Counter(player for player, _ in {(p, g.date) for g in recent for p in g.players})
    active = (player for player in league.players.all() if not player.retired)
    return sorted(active, key=lambda player: (-nights[player.id], search_key(player.name)))


@change
def start_night(
    league: Records, night_format: Format, day: date | None = None, list_id: int | None = None
) -> Events:
    if night := league.nights.current():
        raise LeagueError(f"The night of {long_date(night.date)} is still going. Finish it first.")
    day = day or league.today
    check_date(day, league.today)
    list_id = list_id or pairings.list_to_pair_in(league, doubles=night_format == "doubles")
    league.nights.start(day, league.rating_list(list_id).id, night_format)
    return [NightStarted(day)]


@change
def finish_night(league: Records) -> Events:
    night = _tonight(league)
    boards = league.nights.boards(night.id)
    unplayed = [board for board in boards if board.in_play]
    league.nights.delete_boards(unplayed)
    league.nights.finish(night.id)
    results = sum(board.game is not None for board in boards)
    return [NightFinished(night.date, results, len(unplayed))]


@change
def replace_night(league: Records) -> Events:
    """Finish a night that was left going, and start today's like it, with the same players."""
    night = _tonight(league)
    present = league.nights.present(night.id)
    steps = [finish_night(), start_night(night.format, list_id=night.list_id)]
    return together(*steps, *([check_in(present)] if present else []))(league)


@change
def check_in(league: Records, players: Sequence[int]) -> Events:
    night = _tonight(league)
    for player in players:
        league.nights.set_present(night.id, league.player(player).id, here=True)
    return [CheckedIn(tuple(players))]


@change
def check_in_guest(league: Records, name: str, rating: float | None = None) -> Events:
    add_player(name, Start(rating))(league)
    guest = league.player_named(name)
    check_in([guest.id])(league)
    return [GuestCheckedIn(guest.id, rating)]


@change
def check_out(league: Records, player: int) -> Events:
    """Someone leaves. Their unplayed boards go, which frees the others on them."""
    night = _tonight(league)
    league.nights.set_present(night.id, player, here=False)
    theirs = [b for b in league.nights.boards(night.id) if b.in_play and player in b.players]
    league.nights.delete_boards(theirs)
    return [CheckedOut(league.player(player).id, len(theirs))]


@change
def pair_next_round(league: Records) -> Events:
    """A new round, for all who are here and not still playing."""
    night = _tonight(league)
    boards = league.nights.boards(night.id)
    busy = {player for board in boards if board.in_play for player in board.players}
    number = max((board.round for board in boards), default=0) + 1
    return [_pair(league, night, number, busy, taken=set())]


@change
def pair_again(league: Records) -> Events:
    """Redo the latest round, keeping the boards that are fixed or have a result."""
    night = _tonight(league)
    boards = league.nights.boards(night.id)
    number = max((board.round for board in boards), default=1)
    loose = [b for b in boards if b.round == number and b.game is None and not b.fixed]
    league.nights.delete_boards(loose)
    kept = [b for b in boards if b not in loose and (b.round == number or b.in_play)]
    busy = {player for board in kept for player in board.players}
    taken = {board.number for board in kept if board.round == number}
    return [_pair(league, night, number, busy, taken)._replace(again=True)]


@change
def make_groups(league: Records, size: int) -> Events:
    """Group those who are here. Groups that have begun stay, and the others are drawn afresh."""
    night = _tonight(league)
    boards = league.nights.boards(night.id)
    begun = {board.group for board in boards if board.game}
    league.nights.delete_boards(board for board in boards if board.group not in begun)
    kept = [board for board in boards if board.group in begun]
    playing = {board.group for board in kept if board.in_play}
    busy = {player for board in kept if board.group in playing for player in board.players}
    free = [player for player in league.nights.present(night.id) if player not in busy]
    new = pairings.suggest_groups(league, night.list_id, free, size)
    groups, numbers = max(begun, default=0), max((board.number for board in kept), default=0)
    league.nights.add_boards(
        night.id, (b._replace(group=b.group + groups, number=b.number + numbers) for b in new)
    )
    return [GroupsMade(len({board.group for board in new}), len(free))]


@change
def swap_players(league: Records, one: int, other: int) -> Events:
    """Two players change places on the boards that have no result yet."""
    night = _tonight(league)
    boards = league.nights.boards(night.id)
    latest = max((board.round for board in boards), default=0)
    places = {league.player(one).id: other, league.player(other).id: one}
    theirs = [board for board in boards if places.keys() & board.players]
    if night.format == "groups":
        unfinished = {board.group for board in boards if board.in_play}
        if any(board.game and board.group in unfinished for board in theirs):
            raise LeagueError("One of them has begun their group, so they can't change places.")
    for board in theirs:
        if board.in_play or (board.is_bye and board.round == latest):
            sides = tuple(tuple(places.get(p, p) for p in side) for side in board.sides)
            league.nights.reseat(board._replace(sides=sides))
    return [PlayersSwapped(league.player(one).id, league.player(other).id)]


@change
def fix_board(league: Records, board_id: int, fixed: bool) -> Events:
    board = _board(league, board_id)
    league.nights.save_board(board._replace(fixed=fixed))
    return [BoardFixed(board.round, board.number, fixed)]


@change
def record_board(league: Records, board_id: int, result: Result) -> Events:
    """From here on it is an ordinary game."""
    night, board = _tonight(league), _board(league, board_id)
    if board.is_bye:
        raise LeagueError("A bye has no result.")
    if board.game:
        amendment = Amendment(sides=board.sides, result=result)
        return edit_games([board.game], amendment)(league)
    game = add_game(league, Game(night.date, night.list_id, board.sides, result))
    league.nights.save_board(board._replace(game=game.id))
    return [GameRecorded(listed(league, game))]


def _pair(
    league: Records, night: Night, number: int, busy: set[int], taken: set[int]
) -> RoundPaired:
    free = [player for player in league.nights.present(night.id) if player not in busy]
    doubles = night.format == "doubles"
    boards = pairings.suggest_round(league, night.list_id, free, doubles=doubles, night=night)
    numbers = (board for board in count_from(1) if board not in taken)
    league.nights.add_boards(
        night.id, [board._replace(round=number, number=next(numbers)) for board in boards]
    )
    byes = tuple(board.players[0] for board in boards if board.is_bye)
    return RoundPaired(number, len(boards) - len(byes), byes)


def _tonight(league: Records) -> Night:
    if night := league.nights.current():
        return night
    raise LeagueError("No club night is going on. Start one first.")


def _board(league: Records, board_id: int) -> Board:
    for board in league.nights.boards(_tonight(league).id):
        if board.id == board_id:
            return board
    raise LeagueError("That board has been paired again since.")
