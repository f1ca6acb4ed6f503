"""What to tell the organiser when opening a league has upgraded it."""

from pathlib import Path
from typing import NamedTuple

from leaguemgr.league.change import Outcome


class Upgrade(NamedTuple):
    outcome: Outcome
    backup: Path | None  # None for a read-only file, of which only a copy in memory is upgraded

    @property
    def heading(self) -> str:
        if self.backup:
            return self.outcome.summary
        return "This read-only league is from an earlier version of leaguemgr."

    @property
    def details(self) -> tuple[str, str]:
        moved = self.outcome.effect or "Nobody moved in the standings."
        if not self.backup:
            return "The file is unchanged, but it is shown under this version's rules.", moved
        return moved, (
            "The earlier version of leaguemgr can no longer open it. The file as it was is kept "
            f"as {self.backup}."
        )
