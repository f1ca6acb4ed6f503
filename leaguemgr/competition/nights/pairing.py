"""One round, as one best matching over those whose turn it is."""

from collections.abc import Iterable

import numpy as np

from leaguemgr.competition.matching import best_matching
from leaguemgr.competition.nights.pool import Pool
from leaguemgr.competition.nights.rules import Match
from leaguemgr.rating.values import Floats, Ints

CLOSE_ENOUGH = 100
"""Gaps within this many rating points count as equally close, which leaves room for variety."""

_WIDEST_GAP = 2000
_MOST_SPARE = 32  # of those level in the queue, this many more than can play are considered


def pair_singles(pool: Pool, games: int) -> list[Match]:
    """From the strongest down."""
    pairs = _match(pool, singles_costs(pool), playing=2 * games)
    return _in_order(pool, (((a,), (b,)) for a, b in pairs))


def pair_doubles(pool: Pool, games: int) -> list[Match]:
    """Teams of even strength with new partners, and then the closest teams against each other."""
    rating, (tonight, last_time, lately) = pool.rating, pool.partnered
    unevenness = np.abs(np.add.outer(rating, rating) / 2 - rating.mean())
    costs = [tonight, last_time, _steps(unevenness, pool.rd), lately, _points(unevenness)]
    teams = _match(pool, costs, playing=4 * games)
    members = np.array(teams, dtype=np.intp)
    strength = rating[members].mean(axis=1)
    gap = np.abs(np.subtract.outer(strength, strength))
    met = [each[members][:, :, members].sum(axis=(1, 3)) for each in pool.met]
    pairs = best_matching([_steps(gap, pool.rd[members].mean(axis=1)), *met, _points(gap)])
    return _in_order(pool, ((teams[a], teams[b]) for a, b in pairs))


def singles_costs(pool: Pool) -> list[Ints]:
    """What counts against each two players meeting, the weightiest first."""
    gap, lean = np.abs(np.subtract.outer(pool.rating, pool.rating)), pool.lean
    due_the_same_side = np.multiply.outer(lean, lean) > 0
    return [
        pool.met.tonight,
        pool.met.last_time,
        _steps(gap, pool.rd),
        pool.met.lately,
        np.where(due_the_same_side, np.minimum.outer(np.abs(lean), np.abs(lean)), 0),
        _points(gap),
    ]


def _match(pool: Pool, costs: list[Ints], playing: int) -> list[tuple[int, int]]:
    """To sit out is to be paired with a stand-in, so the one matching settles that too.

    Only those level with the last to get on may sit out. Who had better be spared comes second
    among the costs.
    """
    in_turn = np.lexsort((-pool.spared, pool.queue))[: playing + _MOST_SPARE]
    last = pool.queue[in_turn[playing - 1]]
    chosen = np.sort(in_turn[pool.queue[in_turn] <= last])
    count, spare = len(chosen), len(chosen) - playing

    def with_stand_ins(between: Ints, alone: Ints | int = 0) -> Ints:
        matrix = np.pad(between, (0, spare))
        matrix[:count, count:] = np.reshape(alone, (-1, 1))
        return matrix

    weightiest, *others = (with_stand_ins(cost[np.ix_(chosen, chosen)]) for cost in costs)
    anybody = np.ones((count, count), np.intp)
    sitting_out = with_stand_ins(0 * anybody, pool.spared[chosen])
    allowed = with_stand_ins(anybody, pool.queue[chosen] == last)
    pairs = best_matching([weightiest, sitting_out, *others], allowed)
    return [(int(chosen[a]), int(chosen[b])) for a, b in pairs if b < count]


def _steps(gap: Floats, rd: Floats) -> Ints:
    """A gap's cost. It is squared, to prefer two small gaps to a large one, and an uncertain
    rating widens what counts as close."""
    doubt: Floats = np.add.outer(rd**2, rd**2) / 4
    return np.asarray(_points(gap) / (CLOSE_ENOUGH**2 + doubt), np.intp)


def _points(gap: Floats) -> Ints:
    return (np.minimum(gap, _WIDEST_GAP) ** 2).astype(np.intp)


def _in_order(pool: Pool, matches: Iterable[Match]) -> list[Match]:
    def claim_to_first(side: tuple[int, ...]) -> tuple[int, float]:
        return pool.lean[list(side)].sum(), pool.rating[list(side)].sum()

    seated = [(a, b) if claim_to_first(a) <= claim_to_first(b) else (b, a) for a, b in matches]
    return sorted(seated, key=lambda match: -pool.rating[list(match[0] + match[1])].max())
