"""The kinds of game that have controls of their own."""

from collections.abc import Sequence, Sized
from enum import Enum


class GameKind(Enum):
    SINGLES = "Singles"
    DOUBLES = "Doubles"
    TEAMS = "Teams"
    SEVERAL = "Several sides"

    @classmethod
    def of(cls, sides: Sequence[Sized]) -> "GameKind":
        """The simplest that holds them."""
        if len(sides) > 2:
            return cls.SEVERAL
        largest = max(map(len, sides), default=0)
        return cls.TEAMS if largest > 2 else cls.DOUBLES if largest == 2 else cls.SINGLES

    def holds(self, sides: Sequence[Sized]) -> bool:
        kinds = list(GameKind)
        return kinds.index(self) >= kinds.index(GameKind.of(sides))

    @property
    def hint(self) -> str:
        if self is GameKind.SEVERAL:
            return (
                "Name them in finishing order, with Enter after each, and Enter again after the "
                "last. Before a name, = is a tie and + is the same side."
            )
        if self is GameKind.TEAMS:
            return (
                "Press Enter after each name, and again after a team's last. Then type W, D or L, "
                "or the score."
            )
        return (
            "Type a few letters of each name, then W, D or L, or the score. Enter moves on and "
            "saves."
        )
