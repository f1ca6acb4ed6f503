"""Files imported."""

from typing import NamedTuple

from leaguemgr.model.events import Names
from leaguemgr.model.events.games import GameChanges
from leaguemgr.model.wording import count, listing


class GamesImported(NamedTuple):
    files: tuple[str, ...]
    games: int
    players: int
    changes: GameChanges = GameChanges()  # only those in periods that have been closed

    def sentence(self, names: Names) -> str:
        games, players = count(self.games, "game"), count(self.players, "new player")
        return f"Imported {games} and {players} from {listing(self.files, most=3)}."


class RosterImported(NamedTuple):
    files: tuple[str, ...]
    players: int

    def sentence(self, names: Names) -> str:
        return f"Imported {count(self.players, 'new player')} from {listing(self.files, most=3)}."


class GamesCorrected(NamedTuple):
    changes: GameChanges

    def sentence(self, names: Names) -> str:
        return f"Corrected {count(self.changes.total, 'game')}."


class RowsLeftOut(NamedTuple):
    rows: int

    def sentence(self, names: Names) -> str:
        return f"Left out {count(self.rows, 'row')} that can't be read."
