"""The question that a correction raises when a knockout's later games rest on it."""

from collections.abc import Sequence
from typing import NamedTuple

from leaguemgr.model.errors import LeagueError
from leaguemgr.model.wording import listing

_MOST_NAMED = 8


class NamedFixture(NamedTuple):
    id: int
    pairing: str


class LaterGamesAffected(LeagueError):
    """The change can be made once the organiser agrees to it.

    Its text is for the command line. The window words it from `changed` and `lost`.
    """

    def __init__(
        self,
        competition: str,
        changed: NamedFixture,
        lost: Sequence[NamedFixture],
        remedy: str,
        rated: bool = True,
    ) -> None:
        self.competition, self.changed, self.lost = competition, changed, lost
        self._kept = "in the ratings" if rated else "among the results, unrated"
        numbered = [f"fixture {each.id} ({each.pairing})" for each in lost]
        super().__init__(f"{self._effect(f'fixture {changed.id}', numbered)} {remedy}")

    @property
    def by_names(self) -> str:
        """What the change would do, for a reader who sees no fixture numbers."""
        return self._effect(self.changed.pairing, [each.pairing for each in self.lost])

    def _effect(self, changed: str, lost: Sequence[str]) -> str:
        return (
            f"Later games in {self.competition} rest on {changed}. Changing it takes back "
            f"{listing(lost, _MOST_NAMED)}, though what was played stays {self._kept}."
        )
