"""What happens to the file as a whole."""

from typing import NamedTuple

from leaguemgr.model.events import Names
from leaguemgr.model.wording import count


class Undone(NamedTuple):
    entry: int

    def sentence(self, names: Names) -> str:
        return f"Undid: {names.entry(self.entry)}"


class Redone(NamedTuple):
    entry: int

    def sentence(self, names: Names) -> str:
        return f"Redid: {names.entry(self.entry)}"


class FlawsMended(NamedTuple):
    flaws: int

    def sentence(self, names: Names) -> str:
        return f"Mended {count(self.flaws, 'flaw')} in the file."


class RatingsRebuilt(NamedTuple):
    def sentence(self, names: Names) -> str:
        return "Rebuilt the ratings from the games."


class FileUpgraded(NamedTuple):
    format: int

    def sentence(self, names: Names) -> str:
        return (
            f"Upgraded the file to format {self.format}, and rated every game again under this "
            "version's rules."
        )


class DemoGenerated(NamedTuple):
    players: int
    games: int

    def sentence(self, names: Names) -> str:
        return f"Generated the demo club: {self.players} players and {count(self.games, 'game')}."
