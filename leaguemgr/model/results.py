"""How a game ended: each side's place, and the figures that decided it."""

from collections.abc import Sequence
from typing import NamedTuple

DECIMALS = 10

Figures = tuple[tuple[float, ...], ...]
"""For each set, a number for each side. A game without sets is one set."""


class Result(NamedTuple):
    """Sides are referred to by their position in the game, from 0."""

    score: float  # the first side's against the second, from 0 to 1
    text: str
    forfeit: bool = False
    figures: Figures = ()
    lowest_wins: bool = False
    placings: tuple[int, ...] = ()  # the places, when there are three or more sides

    @property
    def places(self) -> tuple[int, ...]:
        """From 1. Sides that tie share a place, and the next is skipped."""
        return self.placings or (1 + (self.score < 0.5), 1 + (self.score > 0.5))

    @property
    def points(self) -> tuple[float, ...]:
        """Each side's total over the sets. Empty if no figures were given."""
        return tuple(map(sum, zip(*self.figures, strict=True)))

    @property
    def margin_points(self) -> tuple[float, float]:
        """The first two sides' points, changed over if the lowest wins."""
        first, second, *_ = self.points or (0, 0)
        return (second, first) if self.lowest_wins else (first, second)

    def outcome(self, side: int) -> float:
        """What the game is in a side's record: above ½ a win, and ½ a draw.

        Among several sides, a sole first place is a win and a shared first a draw.
        """
        if not self.placings:
            return 1 - self.score if side else self.score
        return 0.0 if self.placings[side] > 1 else 1.0 if self.placings.count(1) == 1 else 0.5

    def between(self, side: int, other: int) -> float | None:
        """One side's score against another. None if they share last place behind someone."""
        if not self.placings:
            return self.outcome(side)
        own, theirs = self.placings[side], self.placings[other]
        return None if 1 < own == theirs == max(self.placings) else decided(theirs, own)


WIN = Result(1.0, "1-0", figures=((1, 0),))
DRAW = Result(0.5, "½-½", figures=((0.5, 0.5),))
LOSS = Result(0.0, "0-1", figures=((0, 1),))
# As 1-0 only says who won, a score that really was one to nil has a text of its own.
ONE_NIL, NIL_ONE = WIN._replace(text="1-0 exactly"), LOSS._replace(text="0-1 exactly")
FORFEIT_WIN, FORFEIT_LOSS = Result(1.0, "+/-", True), Result(0.0, "-/+", True)


def by_forfeit(score: float) -> Result:
    return FORFEIT_WIN if score else FORFEIT_LOSS


def share(score: float) -> Result:
    """A result that is only a score."""
    usual = {1: WIN, 0.5: DRAW, 0: LOSS}.get(round(score, DECIMALS))
    return usual or Result(score, written(score))


def decided(own: float, other: float) -> float:
    """The score of the side with the higher figure is 1."""
    return 1.0 if own > other else 0.0 if own < other else 0.5


def tally(outcomes: Sequence[float]) -> tuple[int, int, int]:
    """Wins, draws and losses. More than half the point is a win."""
    wins, draws = sum(outcome > 0.5 for outcome in outcomes), outcomes.count(0.5)
    return wins, draws, len(outcomes) - wins - draws


def exact(number: float) -> float:
    """As it is written, and so a whole number where it can be."""
    number = round(number, DECIMALS)
    return int(number) if number % 1 == 0 else number


def written(number: float) -> str:
    """Never with an exponent, which couldn't be read back."""
    return f"{number:z.{DECIMALS}f}".rstrip("0").removesuffix(".")
