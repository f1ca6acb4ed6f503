"""Two players change places at a club night."""

from PySide6.QtWidgets import QWidget

from leaguemgr.gui.session import Session
from leaguemgr.gui.widgets.basics import Choice, label, row
from leaguemgr.gui.widgets.dialog import LeagueDialog
from leaguemgr.league.changes import nights
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.names import search_key


class SwapPlayers(LeagueDialog):
    def __init__(
        self, parent: QWidget, session: Session, present: list[int], first: int | None
    ) -> None:
        super().__init__(parent, session, "Swap players", "Swap")
        known = session.overview.name_search.players
        options = sorted(
            ((player, known[player].name) for player in present),
            key=lambda each: search_key(each[1]),
        )
        self.one, self.other = (
            Choice("One player", options=options),
            Choice("The other", options=[(None, "Choose…"), *options]),
        )
        self.one.choose(first)
        self.lay_out(row((self.one, 1), label("changes places with"), (self.other, 1)))
        self.other.setFocus()

    def submit(self) -> None:
        if self.other.value in (None, self.one.value):
            raise LeagueError("Choose two different players.")
        self.save(nights.swap_players(self.one.value, self.other.value))
