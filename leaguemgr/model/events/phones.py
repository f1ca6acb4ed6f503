"""What members' phones asked for, and what became of it."""

from typing import NamedTuple

from leaguemgr.model.events import Names
from leaguemgr.model.games import Game


class SentByPhone(NamedTuple):
    senders: tuple[int, ...]
    automatically: bool = False

    def sentence(self, names: Names) -> str:
        sent = f"{names.players(self.senders, most=4)} sent it by phone"
        return f"{sent}, and it was accepted automatically." if self.automatically else f"{sent}."


class ReportMatched(NamedTuple):
    game: Game

    def sentence(self, names: Names) -> str:
        return f"Game {self.game.id} already says that {names.game(self.game)}."


class ReportRejected(NamedTuple):
    game: Game | None  # as it was reported; None if one of its players has gone

    def sentence(self, names: Names) -> str:
        said = f": {names.game(self.game)}" if self.game else ""
        return f"Rejected a result sent by phone{said}."


class AskedByPhone(NamedTuple):
    def sentence(self, names: Names) -> str:
        return "They did so by phone."
