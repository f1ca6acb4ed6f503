"""What a change did to the official standings."""

from typing import NamedTuple

from leaguemgr.model.events import Names, first_few
from leaguemgr.model.wording import count, followed, signed

MOST_NAMED = 3


class ListAffected(NamedTuple):
    """A heading for the events that follow, when several lists moved."""

    name: str

    def sentence(self, names: Names) -> str:
        return f"{self.name} –"


class RatingsMoved(NamedTuple):
    total: int
    players: tuple[int, ...]  # those who moved furthest
    by: tuple[float, ...]

    def sentence(self, names: Names) -> str:
        furthest = [
            followed(names.player(player), signed(change, 0 if abs(change) >= 1 else 1))
            for player, change in zip(self.players, self.by, strict=True)
        ]
        return f"{count(self.total, 'rating')} moved: {first_few(furthest, self.total)}."


class NewlyRated(NamedTuple):
    total: int
    players: tuple[int, ...]  # the first few

    def sentence(self, names: Names) -> str:
        return f"Newly rated: {names.players(self.players, of=self.total)}."


class NoLongerRated(NamedTuple):
    total: int
    players: tuple[int, ...]  # the first few

    def sentence(self, names: Names) -> str:
        return f"No longer rated: {names.players(self.players, of=self.total)}."


class RanksChanged(NamedTuple):
    total: int

    def sentence(self, names: Names) -> str:
        return f"{count(self.total, 'rank')} changed."
