"""One round, as one best matching over everybody."""

from collections.abc import Sequence

import numpy as np

from leaguemgr.competition.entrants import Entrants, Pairing
from leaguemgr.competition.matching import best_matching
from leaguemgr.rating.values import Floats, Ints

CLOSE_ENOUGH = 100
"""Gaps within this many rating points count as equally close, which leaves room for variety."""

_WIDEST_GAP = 2000


def pair_singles(entrants: Entrants) -> list[Pairing]:
    """Boards from the strongest down, then the bye."""
    pairs, byes = _match(entrants, singles_costs(entrants), len(entrants.rating) % 2)
    return _boards(entrants, [((a,), (b,)) for a, b in pairs], byes)


def pair_doubles(entrants: Entrants) -> list[Pairing]:
    """Teams of even strength with new partners, and then the closest teams against each other."""
    rating = entrants.rating
    unevenness = np.abs(np.add.outer(rating, rating) / 2 - (rating.mean() if len(rating) else 0))
    teams, byes = _match(
        entrants,
        [
            entrants.partnered_tonight,
            _steps(unevenness, entrants.rd),
            entrants.partnered_lately,
            _points(unevenness),
        ],
        len(rating) % 4,
    )
    members = np.array(teams, dtype=np.intp).reshape(-1, 2)

    def between_teams(met: Ints) -> Ints:
        total: Ints = met[members][:, :, members].sum(axis=(1, 3))
        return total

    strength = rating[members].mean(axis=1)
    gap = np.abs(np.subtract.outer(strength, strength))
    games = best_matching(
        [
            _steps(gap, entrants.rd[members].mean(axis=1)),
            between_teams(entrants.met_tonight),
            between_teams(entrants.met_lately),
            _points(gap),
        ]
    )
    return _boards(entrants, [(teams[a], teams[b]) for a, b in games], byes)


def singles_costs(entrants: Entrants) -> list[Ints]:
    """What counts against each two players meeting, the weightiest first."""
    gap = np.abs(np.subtract.outer(entrants.rating, entrants.rating))
    lean = entrants.lean
    due_the_same_side = np.multiply.outer(lean, lean) > 0
    return [
        entrants.met_tonight,
        _steps(gap, entrants.rd),
        entrants.met_lately,
        np.where(due_the_same_side, np.minimum.outer(np.abs(lean), np.abs(lean)), 0),
        _points(gap),
    ]


def bye_costs(entrants: Entrants) -> list[Ints]:
    """What counts against each player sitting out. It comes second only to rematches."""
    games = entrants.games_tonight
    return [entrants.byes_tonight, entrants.byes_earlier, games.max(initial=0) - games]


def _match(
    entrants: Entrants, costs: list[Ints], sitting_out: int
) -> tuple[list[tuple[int, int]], list[int]]:
    """Pairs and byes. A bye is a pairing with a stand-in, so the one matching settles both."""
    count = len(entrants.rating)
    padded = [np.pad(cost, (0, sitting_out)) for cost in costs]
    if sitting_out:
        two_stand_ins = np.pad(np.zeros((count, count), np.intp), (0, sitting_out))
        two_stand_ins[count:, count:] = 1
        byes = []
        for cost in bye_costs(entrants):
            matrix = np.zeros_like(two_stand_ins)
            matrix[count:, :count], matrix[:count, count:] = cost, cost[:, np.newaxis]
            byes.append(matrix)
        padded = [two_stand_ins, padded[0], *byes, *padded[1:]]
    pairs = best_matching(padded)
    return [(a, b) for a, b in pairs if b < count], [a for a, b in pairs if b >= count]


def _steps(gap: Floats, rd: Floats) -> Ints:
    """A gap's cost. It is squared, to prefer two small gaps to a large one, and an uncertain
    rating widens what counts as close."""
    doubt: Floats = np.add.outer(rd**2, rd**2) / 4
    return np.asarray(_points(gap) / (CLOSE_ENOUGH**2 + doubt), np.intp)


def _points(gap: Floats) -> Ints:
    return (np.minimum(gap, _WIDEST_GAP) ** 2).astype(np.intp)


def _boards(
    entrants: Entrants, games: Sequence[tuple[tuple[int, ...], tuple[int, ...]]], byes: list[int]
) -> list[Pairing]:
    def claim_to_first(side: tuple[int, ...]) -> tuple[int, float]:
        return entrants.lean[list(side)].sum(), entrants.rating[list(side)].sum()

    boards = [Pairing(*sorted(sides, key=claim_to_first)) for sides in games]
    boards.sort(key=lambda board: -entrants.rating[list(board.first + board.second)].max())
    return boards + [Pairing((player,), ()) for player in byes]
