"""Who moves in the official standings because of a change, and by how much."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from leaguemgr.league.records import Records
from leaguemgr.league.tables.ranking import Ranking, official_rankings
from leaguemgr.model.wording import count, followed, listing, signed

NOTICEABLE = 0.05
"""Rating points. Anything less would show as no change."""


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


def since(league: Records, before: Mapping[int, Ranking]) -> tuple[Move, ...]:
    after, names = official_rankings(league), league.players.names()
    moves = []
    for list_id, list_name in league.club.lists():
        old, new = (r[list_id].by_player() if list_id in r else {} for r in (before, after))
        for player in sorted((old.keys() | new.keys()) & names.keys()):
            was, now = old.get(player, (None, None)), new.get(player, (None, None))
            move = Move(list_name, player, names[player], *was, *now)
            if move.change is None or abs(move.change) >= NOTICEABLE or was[1] != now[1]:
                moves.append(move)
    return tuple(sorted(moves, key=lambda move: -abs(move.change or 0)))


def in_words(moves: Sequence[Move]) -> str:
    """List by list, since one whose ratings are less sure would crowd out the others."""
    by_list = {
        name: [m for m in moves if m.list == name] for name in sorted({m.list for m in moves})
    }
    if len(by_list) == 1:
        return _in_words(moves)
    largest_first = sorted(by_list.items(), key=lambda entry: -len(entry[1]))
    return " ".join(f"{name} – {_in_words(own)}" for name, own in largest_first)


def _in_words(moves: Sequence[Move]) -> str:
    moved = [
        followed(move.player, signed(change, 0 if abs(change) >= 1 else 1))
        for move in moves
        if abs(change := move.change or 0) >= NOTICEABLE
    ]
    new = [move.player for move in moves if move.rating_before is None]
    gone = [move.player for move in moves if move.rating_after is None]
    reranked = sum(m.change is not None and m.rank_before != m.rank_after for m in moves)
    sentences = [
        moved and f"{count(len(moved), 'rating')} moved: {listing(moved, most=3)}.",
        new and f"Newly rated: {listing(new, most=3)}.",
        gone and f"No longer rated: {listing(gone, most=3)}.",
        reranked and f"{count(reranked, 'rank')} changed.",
    ]
    return " ".join(str(sentence) for sentence in sentences if sentence)
