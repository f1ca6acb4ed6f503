"""What the league knows about those present, handed to the pairing."""

from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import date, timedelta

import numpy as np

from leaguemgr.competition import round_robin
from leaguemgr.competition.entrants import Entrants
from leaguemgr.league.ratings.history import current_ratings
from leaguemgr.league.records import Records
from leaguemgr.league.usual_list import list_for_any_game
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.games import DOUBLES, SINGLES, Side, Sides
from leaguemgr.model.nights import Board, Night
from leaguemgr.rating.expectation import forecast
from leaguemgr.rating.period import variance_of
from leaguemgr.rating.values import Ints
from leaguemgr.storage.selection import Selection

LATELY = timedelta(weeks=4)
MAX_PRESENT = 1000
GROUP_SIZES = range(2, 21)


def list_to_pair_in(league: Records, *, doubles: bool) -> int:
    """Doubles for pairs. Otherwise the list with the most games, unless that is Doubles."""
    if for_any_game := list_for_any_game(league):
        return for_any_game
    singles = (each.id for each in league.shown_lists() if each.id != DOUBLES.id)
    return DOUBLES.id if doubles else next(singles, SINGLES.id)


def list_to_play_in(league: Records, name: str | None, *, doubles: bool) -> int:
    return league.list_named(name).id if name else list_to_pair_in(league, doubles=doubles)


def suggest_round(
    league: Records,
    list_id: int,
    players: Sequence[int],
    *,
    doubles: bool = False,
    night: Night | None = None,
) -> list[Board]:
    """Boards for one round. Without a night, today's games are all there is to go by."""
    from leaguemgr.competition import social  # its library is slow to import

    _check_numbers(players, 4 if doubles else 2)
    entrants = _entrants(league, list_id, players, night)
    pairings = social.pair_doubles(entrants) if doubles else social.pair_singles(entrants)
    return [
        Board(1, number, tuple(tuple(players[i] for i in side) for side in sides if side))
        for number, sides in enumerate(pairings, start=1)
    ]


def suggest_groups(league: Records, list_id: int, players: Sequence[int], size: int) -> list[Board]:
    """Every game of every group, round by round."""
    if size not in GROUP_SIZES:
        raise LeagueError(f"A group has from {GROUP_SIZES[0]} to {GROUP_SIZES[-1]} players.")
    _check_numbers(players, 2)
    rating = current_ratings(league, list_id).rating[list(players)]
    numbers: Counter[int] = Counter()
    boards = []
    for group, members in enumerate(round_robin.split_by_rating(rating, size), start=1):
        for turn, games in enumerate(
            round_robin.order_of_play([players[i] for i in members]), start=1
        ):
            for first, second in games:
                numbers[turn] += 1
                boards.append(Board(turn, numbers[turn], ((first,), (second,)), group))
    return sorted(boards)


def expected_scores(league: Records, list_id: int, boards: Sequence[Board]) -> list[float | None]:
    """The first side's on each board, and None for a bye."""
    ratings = current_ratings(league, list_id)
    # Merging two players can leave a board with one of them on both sides.
    real = [not b.is_bye and len(set(b.players)) == len(b.players) for b in boards]
    sides = [
        (b.sides[0], b.sides[1], 0.5) for b, is_real in zip(boards, real, strict=True) if is_real
    ]
    games = league.club.settings(list_id).engine.compare(sides)
    scores = iter(forecast(games, ratings.rating, variance_of(ratings.rd)).tolist())
    return [next(scores) if is_real else None for is_real in real]


def _check_numbers(players: Sequence[int], least: int) -> None:
    if len(players) < least:
        raise LeagueError(f"Pairing needs at least {least} players who are free to play.")
    if len(players) > MAX_PRESENT:
        raise LeagueError(f"At most {MAX_PRESENT:,} players can be paired at once.")


def _entrants(
    league: Records, list_id: int, players: Sequence[int], night: Night | None
) -> Entrants:
    ratings = current_ratings(league, list_id)
    entrants = Entrants.fresh(ratings.rating[list(players)], ratings.rd[list(players)])
    position = {player: index for index, player in enumerate(players)}
    day: date = night.date if night else league.today

    def here(side: Side) -> list[int]:
        return [position[player] for player in side if player in position]

    def note(sides: Sides, met: Ints, partnered: Ints) -> None:
        if len(sides) > 2:
            return  # a race says nothing of who has had a game with whom
        first, second = map(here, sides)
        for own, other, lean in ((first, second, 1), (second, first, -1)):
            for player in own:
                entrants.lean[player] += lean
                for opponent in other:
                    met[player, opponent] += 1
            if len(own) == 2:
                partnered[own, own[::-1]] += 1

    for game in league.games.each(Selection(None, day - LATELY, day, players)):
        if game.date == day:
            entrants.games_tonight[here(game.players)] += 1
        if game.list_id == list_id and game.date == day:
            note(game.sides, entrants.met_tonight, entrants.partnered_tonight)
        elif game.list_id == list_id:
            note(game.sides, entrants.met_lately, entrants.partnered_lately)
    if night:
        byes = (board.players[0] for board in league.nights.boards(night.id) if board.is_bye)
        entrants.byes_tonight[:] = _counts(Counter(byes), players)
        entrants.byes_earlier[:] = _counts(league.nights.byes_before(night.id), players)
    return entrants


def _counts(counts: dict[int, int], players: Iterable[int]) -> Ints:
    return np.array([counts.get(player, 0) for player in players])
