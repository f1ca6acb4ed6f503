"""Round-robin groups, and their order of play."""

from collections.abc import Sequence

import numpy as np

from leaguemgr.rating.values import Floats


def split_by_rating(rating: Floats, size: int) -> list[list[int]]:
    """Groups of at most `size`, as even as can be, strongest first. Nobody is left alone."""
    groups = max(1, min(-(-len(rating) // size), len(rating) // 2))
    return [part.tolist() for part in np.array_split(np.argsort(-rating, kind="stable"), groups)]


def order_of_play(group: Sequence[int]) -> list[list[tuple[int, int]]]:
    """Rounds in which each two meet once, with first and second shared out evenly.

    On a circle with an odd number of places, those whose places add up alike meet in the same
    round. Whoever is left over sits out, or in an even group meets the one outside the circle.
    """
    places = len(group) - 1 + len(group) % 2
    rounds = []
    for turn in range(places):
        centre = turn * (places + 1) // 2 % places
        games = [
            (group[(centre + step) % places], group[(centre - step) % places])
            for step in range(1, places // 2 + 1)
        ]
        if places < len(group):
            extra = group[centre], group[-1]
            games.insert(0, extra if turn % 2 == 0 else (extra[1], extra[0]))
        rounds.append(games)
    return rounds
