"""Fair teams from those present, by their ratings as they would be if the period closed now."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from leaguemgr.competition.teams import chances_of_winning, fairest_splits
from leaguemgr.league.ratings.history import current_ratings
from leaguemgr.league.records import Records
from leaguemgr.league.usual_list import list_for_any_game
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.games import DOUBLES, Side
from leaguemgr.model.names import search_key
from leaguemgr.model.placings import MAX_SIDE_SIZE, MAX_SIDES
from leaguemgr.rating.period import variance_of

MAX_PLAYERS = 300


class Team(NamedTuple):
    number: int
    ids: Side
    names: list[str]
    rating: float
    chance: float


Split = list[Team]


def list_to_pick_by(league: Records) -> int:
    """Where teams' games go. Until that list has any, the main list says more about the players."""
    usual = list_for_any_game(league) or DOUBLES.id
    return usual if usual in league.games.lists_in_use() else league.list_named(None).id


def fair_splits(league: Records, list_id: int, present: Sequence[int], teams: int) -> list[Split]:
    """The fairest first. Nobody has the advantage, since nobody is at home yet."""
    _check_numbers(len(present), teams)
    names = {player: league.player(player).name for player in present}
    players = np.array(sorted(present, key=lambda player: (search_key(names[player]), player)))
    everybody = current_ratings(league, list_id)
    rating, variance = everybody.rating[players], variance_of(everybody.rd[players])
    splits: list[Split] = []
    for split in fairest_splits(rating, teams):
        splits.append([])
        for team, chance in enumerate(chances_of_winning(rating, variance, split).tolist()):
            ids, mean = tuple(players[split == team].tolist()), float(rating[split == team].mean())
            splits[-1].append(Team(team + 1, ids, [names[each] for each in ids], mean, chance))
    return splits


def _check_numbers(players: int, teams: int) -> None:
    if not 2 <= teams <= MAX_SIDES:
        raise LeagueError(f"There can be from 2 to {MAX_SIDES} teams.")
    if players < teams:
        raise LeagueError(f"{teams} teams need at least {teams} players. Say who is here.")
    if players > MAX_PLAYERS:
        raise LeagueError(f"Teams can be picked from up to {MAX_PLAYERS} players.")
    if players > teams * MAX_SIDE_SIZE:
        raise LeagueError(f"A team can have up to {MAX_SIDE_SIZE} players. Choose more teams.")
