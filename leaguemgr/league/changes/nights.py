"""Running a club night: who is here, the rounds, and their results."""

from collections import Counter
from collections.abc import Sequence
from datetime import date, timedelta
from itertools import count as count_from

from leaguemgr.league import pairings
from leaguemgr.league.change import change, together
from leaguemgr.league.changes.games import Amendment, add_game, describe, edit_games
from leaguemgr.league.changes.players import add_player
from leaguemgr.league.records import Records
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.games import Game, check_date
from leaguemgr.model.names import search_key
from leaguemgr.model.nights import Board, Format, Night
from leaguemgr.model.players import Player, Start
from leaguemgr.model.results import Result
from leaguemgr.model.wording import count, listing, long_date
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
) -> str:
    if night := league.nights.current():
        raise LeagueError(f"The night of {long_date(night.date)} is still going. Finish it first.")
    day = day or league.today
    check_date(day, league.today)
    list_id = list_id or pairings.list_to_pair_in(league, doubles=night_format == "doubles")
    league.nights.start(day, league.rating_list(list_id).id, night_format)
    return f"Started the club night of {long_date(day)}."


@change
def finish_night(league: Records) -> str:
    night = _tonight(league)
    boards = league.nights.boards(night.id)
    unplayed = [board for board in boards if board.in_play]
    league.nights.delete_boards(unplayed)
    league.nights.finish(night.id)
    results = count(sum(board.game is not None for board in boards), "result")
    dropped = f", leaving {count(len(unplayed), 'board')} unplayed" if unplayed else ""
    return f"Finished the club night of {long_date(night.date)} with {results}{dropped}."


@change
def replace_night(league: Records) -> str:
    """Finish a night that was left going, and start today's like it, with the same players."""
    night = _tonight(league)
    present = league.nights.present(night.id)
    steps = [finish_night(), start_night(night.format, list_id=night.list_id)]
    return together(*steps, *([check_in(present)] if present else []))(league)


@change
def check_in(league: Records, players: Sequence[int]) -> str:
    night = _tonight(league)
    names = [league.player(player).name for player in players]
    for player in players:
        league.nights.set_present(night.id, player, here=True)
    return f"Checked in {listing(names, most=5)}."


@change
def check_in_guest(league: Records, name: str, rating: float | None = None) -> str:
    added = add_player(name, Start(rating))(league)
    guest = league.player_named(name)
    check_in([guest.id])(league)
    return f"{added} They are checked in." if rating else f"Added {guest.name} and checked them in."


@change
def check_out(league: Records, player: int) -> str:
    """Someone leaves. Their unplayed boards go, which frees the others on them."""
    night = _tonight(league)
    league.nights.set_present(night.id, player, here=False)
    theirs = [b for b in league.nights.boards(night.id) if b.in_play and player in b.players]
    league.nights.delete_boards(theirs)
    dropped = f", and dropped their {count(len(theirs), 'unplayed board')}" if theirs else ""
    return f"Checked out {league.player(player).name}{dropped}."


@change
def pair_next_round(league: Records) -> str:
    """A new round, for all who are here and not still playing."""
    night = _tonight(league)
    boards = league.nights.boards(night.id)
    busy = {player for board in boards if board.in_play for player in board.players}
    number = max((board.round for board in boards), default=0) + 1
    return f"Paired round {number}: {_pair(league, night, number, busy, taken=set())}."


@change
def pair_again(league: Records) -> str:
    """Redo the latest round, keeping the boards that are fixed or have a result."""
    night = _tonight(league)
    boards = league.nights.boards(night.id)
    number = max((board.round for board in boards), default=1)
    loose = [b for b in boards if b.round == number and b.game is None and not b.fixed]
    league.nights.delete_boards(loose)
    kept = [b for b in boards if b not in loose and (b.round == number or b.in_play)]
    busy = {player for board in kept for player in board.players}
    taken = {board.number for board in kept if board.round == number}
    return f"Paired round {number} again: {_pair(league, night, number, busy, taken)}."


@change
def make_groups(league: Records, size: int) -> str:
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
    return f"Made {count(len({board.group for board in new}), 'group')} of {len(free)} players."


@change
def swap_players(league: Records, one: int, other: int) -> str:
    """Two players change places on the boards that have no result yet."""
    night = _tonight(league)
    boards = league.nights.boards(night.id)
    latest = max((board.round for board in boards), default=0)
    places = {one: other, other: one}
    theirs = [board for board in boards if places.keys() & board.players]
    if night.format == "groups":
        unfinished = {board.group for board in boards if board.in_play}
        if any(board.game and board.group in unfinished for board in theirs):
            raise LeagueError("One of them has begun their group, so they can't change places.")
    for board in theirs:
        if board.in_play or (board.is_bye and board.round == latest):
            sides = tuple(tuple(places.get(p, p) for p in side) for side in board.sides)
            league.nights.reseat(board._replace(sides=sides))
    return f"Swapped {league.player(one).name} and {league.player(other).name}."


@change
def fix_board(league: Records, board_id: int, fixed: bool) -> str:
    board = _board(league, board_id)
    league.nights.save_board(board._replace(fixed=fixed))
    return f"{'Fixed' if fixed else 'Released'} board {board.number} of round {board.round}."


@change
def record_board(league: Records, board_id: int, result: Result) -> str:
    """From here on it is an ordinary game."""
    night, board = _tonight(league), _board(league, board_id)
    if board.is_bye:
        raise LeagueError("A bye has no result.")
    if board.game:
        amendment = Amendment(sides=board.sides, result=result)
        return edit_games([board.game], amendment)(league)
    game = add_game(league, Game(night.date, night.list_id, board.sides, result))
    league.nights.save_board(board._replace(game=game.id))
    return f"Recorded game {game.id}: {describe(league, game)}."


def _pair(league: Records, night: Night, number: int, busy: set[int], taken: set[int]) -> str:
    free = [player for player in league.nights.present(night.id) if player not in busy]
    doubles = night.format == "doubles"
    boards = pairings.suggest_round(league, night.list_id, free, doubles=doubles, night=night)
    numbers = (board for board in count_from(1) if board not in taken)
    league.nights.add_boards(
        night.id, [board._replace(round=number, number=next(numbers)) for board in boards]
    )
    byes = [league.player(board.players[0]).name for board in boards if board.is_bye]
    games = count(len(boards) - len(byes), "board")
    return f"{games}, with a bye for {listing(byes)}" if byes else games


def _tonight(league: Records) -> Night:
    if night := league.nights.current():
        return night
    raise LeagueError("No club night is going on. Start one first.")


def _board(league: Records, board_id: int) -> Board:
    for board in league.nights.boards(_tonight(league).id):
        if board.id == board_id:
            return board
    raise LeagueError("That board has been paired again since.")
