"""Anonymising a player, or someone who is only in the log."""

import shiboken6
from PySide6.QtWidgets import QWidget

from leaguemgr.gui.session import Session
from leaguemgr.gui.widgets.basics import Choice, label
from leaguemgr.gui.widgets.dialog import LeagueDialog, form, message
from leaguemgr.league import Outcome
from leaguemgr.league.anonymising.anonymise import WARNING, anonymise
from leaguemgr.league.anonymising.people import former_players
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.players import Player

_BACKUPS = {
    "scrub": "Take the name out of them too",
    "delete": "Delete them all, and make a new one",
    "keep": "Leave them, with the name in",
}


class Anonymise(LeagueDialog):
    def __init__(self, parent: QWidget, session: Session, player: Player | None = None) -> None:
        """Without a player, it offers those who were deleted or merged."""
        super().__init__(parent, session, "Anonymise", "Anonymise for good")
        self._player, self._window = player, parent.window()
        self.former, self.backups = Choice("Who"), Choice("Earlier backups")
        self.backups.offer(_BACKUPS.items())
        self.question = label(
            f"Anonymise {player.name}?" if player else "Anonymise a former player",
            "title",
            wrap=True,
        )
        self.warning = label(WARNING, wrap=True)
        who = [] if player else [("Who", self.former)]
        self.lay_out(self.question, self.warning, form(*who, ("Earlier backups", self.backups)))
        self.cancel.setDefault(True)
        if not player:
            session.read(self, former_players, self._offer)

    def submit(self) -> None:
        player, backups = self._player.id if self._player else self.former.value, self.backups.value
        if not player:
            raise LeagueError("Choose whose name to remove.")
        self.session.write(
            lambda league: anonymise(league, player, backups), self._done, self.refuse, self
        )

    def _offer(self, players: list[Player]) -> None:
        self.former.offer([(0, "Choose…"), *((player.id, player.name) for player in players)])
        if not players:
            self.remark.say("The log names nobody who has been deleted or merged away.")
            self.ok.setEnabled(False)

    def _done(self, outcome: Outcome) -> None:
        if shiboken6.isValid(self):
            self.accept()
        self.session.applied.emit(outcome)
        if outcome.caution:
            message(self._window, outcome.caution).open()
