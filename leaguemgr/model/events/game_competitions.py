"""Games put in a competition, many at a time or only by name."""

from typing import NamedTuple

from leaguemgr.model.events import Names
from leaguemgr.model.wording import count


class GamesCounted(NamedTuple):
    competition: str
    games: int

    def sentence(self, names: Names) -> str:
        return f"Counted {count(self.games, 'game')} for {self.competition}."


class CompetitionNamed(NamedTuple):
    """It doesn't hold the name, which is free text and may be a player's."""

    games: int
    first: int
    removed: bool = False

    def sentence(self, names: Names) -> str:
        games = f"game {self.first}" if self.games == 1 else count(self.games, "game")
        return f"{'Removed' if self.removed else 'Changed'} the competition name of {games}."
