"""A player's games, each with its share of a period's change."""

from collections.abc import Sequence
from math import floor
from typing import NamedTuple

from leaguemgr.model.games import Game, Side
from leaguemgr.rating.working import Working


class ComparisonShare(NamedTuple):
    """A game against one of its other sides. A side's rating is the mean of its players'."""

    side: int  # the other side's position in the game
    opponents: Side
    opponent_rating: float
    expected: float
    score: float
    share: float
    shown_share: float  # rounded so that they add up to their game's


class GameShare(NamedTuple):
    """A game from one player's point of view: its comparisons' means, and their shares' sum."""

    game: Game
    player: int
    side: int
    opponent_rating: float
    expected: float
    score: float  # by who won, whatever the margin
    counted_as: float  # the score as it was rated
    share: float
    shown_share: float  # rounded so that a period's shares add up to its rounded change
    comparisons: Sequence[ComparisonShare] = ()  # only if there are three or more sides

    @property
    def outcome(self) -> float:
        """What the game is in the player's record."""
        return self.game.result.outcome(self.side) if self.comparisons else self.score

    @property
    def partner(self) -> Side:
        own = self.game.sides[self.side]
        return tuple(other for other in own if other != self.player) if len(own) > 1 else ()

    @property
    def opponents(self) -> Side:
        if self.comparisons:
            return self.game.opponents_of(self.player)
        return self.game.sides[1 - self.side]

    @property
    def meetings(self) -> "Sequence[ComparisonShare | GameShare]":
        """One for each side that the player's was compared with."""
        return self.comparisons or (self,)


class PlayerPeriod(NamedTuple):
    """One player's period."""

    period: int
    working: Working
    lines: list[GameShare]


def rounded_to_add_up(shares: Sequence[float], total: float) -> list[float]:
    """To a tenth of a point, with the odd tenths going to the shares that rounding cut most."""
    if len(shares) == 1:
        return [round(total, 1)]
    tenths = [floor(10 * share) for share in shares]
    spare = round(10 * round(total, 1)) - sum(tenths)
    for index in sorted(range(len(shares)), key=lambda i: tenths[i] - 10 * shares[i])[:spare]:
        tenths[index] += 1
    return [value / 10 for value in tenths]
