"""Who moves in the official standings because of a change, and by how much."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import NamedTuple

import numpy as np

from leaguemgr.league.records import Records
from leaguemgr.league.tables.ranking import Ranking
from leaguemgr.model.events import Events
from leaguemgr.model.events.effects import (
    MOST_NAMED,
    ListAffected,
    NewlyRated,
    NoLongerRated,
    RanksChanged,
    RatingsMoved,
)
from leaguemgr.storage.log import MOVE, ReplacedRatings

NOTICEABLE = 0.05
"""Rating points. Anything less would show as no change."""


Rankings = Mapping[int, Ranking]  # the official ones, by list


class Move(NamedTuple):
    """A value is None where the player had, or is left with, no rating or no rank."""

    list: str
    player_id: int
    player: str
    rating_before: float | None
    rank_before: int | None
    rating_after: float | None
    rank_after: int | None

    @property
    def change(self) -> float | None:
        if self.rating_before is None or self.rating_after is None:
            return None
        return self.rating_after - self.rating_before


def between(league: Records, before: Rankings, after: Rankings) -> tuple[Move, ...]:
    names = league.players.names()
    moves = []
    for list_id, list_name in league.club.lists():
        old, new = (r[list_id].by_player() if list_id in r else {} for r in (before, after))
        for player in sorted((old.keys() | new.keys()) & names.keys()):
            was, now = old.get(player, (None, None)), new.get(player, (None, None))
            move = Move(list_name, player, names[player], *was, *now)
            if move.change is None or abs(move.change) >= NOTICEABLE or was[1] != now[1]:
                moves.append(move)
    return tuple(sorted(moves, key=lambda move: -abs(move.change or 0)))


def as_events(moves: Sequence[Move]) -> Events:
    """List by list, since one whose ratings are less sure would crowd out the others."""
    by_list = {
        name: [m for m in moves if m.list == name] for name in sorted({m.list for m in moves})
    }
    if len(by_list) == 1:
        return _as_events(moves)
    largest_first = sorted(by_list.items(), key=lambda entry: -len(entry[1]))
    return [
        event for name, own in largest_first for event in (ListAffected(name), *_as_events(own))
    ]


def _as_events(moves: Sequence[Move]) -> Events:
    def first(some: Sequence[Move]) -> tuple[int, ...]:
        return tuple(move.player_id for move in some[:MOST_NAMED])

    events: Events = []
    if moved := [move for move in moves if abs(move.change or 0) >= NOTICEABLE]:
        by = tuple(move.change or 0 for move in moved[:MOST_NAMED])
        events.append(RatingsMoved(len(moved), first(moved), by))
    if new := [move for move in moves if move.rating_before is None]:
        events.append(NewlyRated(len(new), first(new)))
    if gone := [move for move in moves if move.rating_after is None]:
        events.append(NoLongerRated(len(gone), first(gone)))
    if reranked := sum(m.change is not None and m.rank_before != m.rank_after for m in moves):
        events.append(RanksChanged(reranked))
    return events


def replaced(league: Records, before: Rankings, after: Rankings, through: date) -> ReplacedRatings:
    """Those of the ratings that stood on `through` that have moved, or all if it is reopened."""
    start, found = league.calendar.start_of(through), [np.empty(0, MOVE)]
    closed = league.club.closed_through or date.min
    for list_id, ranking in before.items():
        was = ranking.rows
        if through <= closed:
            is_latest = through == closed and list_id in after
            now = after[list_id].rows if is_latest else league.ratings.latest(list_id, start)
            _, old, new = np.intersect1d(was["player"], now["player"], return_indices=True)
            was = np.delete(was, old[abs(was["rating"][old] - now["rating"][new]) < NOTICEABLE])
        rows = np.empty(len(was), MOVE)
        rows["list"], rows["player"], rows["rating"] = list_id, was["player"], was["rating"]
        found.append(rows)
    return ReplacedRatings(through, np.concatenate(found))
