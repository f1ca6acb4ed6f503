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

    @classmethod
    def usual(cls, plays: str) -> "GameKind | None":
        """The one that the setting `plays` names, if any."""
        return cls.__members__.get(plays.upper())

    def holds(self, sides: Sequence[Sized]) -> bool:
        kinds = list(GameKind)
        return kinds.index(self) >= kinds.index(GameKind.of(sides))

    def hint(self, keys: str) -> str:
        """`keys` are those that give a result."""
        if self is GameKind.SEVERAL:
            return (
                "Name them in finishing order, with Enter after each, and Enter again after the "
                "last. Before a name, = is a tie and + is the same side."
            )
        if self is GameKind.TEAMS:
            return (
                f"Press Enter after each name, and again after a team's last. Then type {keys}, "
                "or the score."
            )
        return (
            f"Type a few letters of each name, then {keys}, or the score. Enter moves on and saves."
        )
