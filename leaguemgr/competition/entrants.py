"""What pairing needs to know about those present. Players are positions in these arrays."""

from typing import NamedTuple, Self

import numpy as np

from leaguemgr.rating.values import Floats, Ints


class Entrants(NamedTuple):
    rating: Floats
    rd: Floats
    byes_tonight: Ints
    byes_earlier: Ints
    games_tonight: Ints
    lean: Ints  # how many more times they have lately been first than second
    met_tonight: Ints  # these four count games, player by player
    met_lately: Ints
    partnered_tonight: Ints
    partnered_lately: Ints

    @classmethod
    def fresh(cls, rating: Floats, rd: Floats) -> Self:
        """With no history yet."""
        count = len(rating)
        each, between = np.zeros((4, count), np.intp), np.zeros((4, count, count), np.intp)
        return cls(rating, rd, *each, *between)


class Pairing(NamedTuple):
    first: tuple[int, ...]
    second: tuple[int, ...]  # empty for a bye
