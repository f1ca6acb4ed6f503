"""Who is here tonight."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from leaguemgr.gui.session import Session
from leaguemgr.gui.widgets.basics import column, label
from leaguemgr.gui.widgets.name_field import NameField
from leaguemgr.gui.widgets.roster import Roster
from leaguemgr.league.changes import nights
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.players import Player


class CheckIn(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._present: Sequence[int] = ()
        self.name = NameField(
            session, "Check in, or add a guest…", may_add=True, excluded=lambda: self._present
        )
        self.name.entered.connect(self._check_in_typed)
        self.roster = Roster(session, untick_by_name=False)  # unticking drops a board
        self.roster.ticked.connect(self._toggled)
        self._count = label(role="quiet")
        self.setLayout(column(self.name, (self.roster, 1), self._count))

    def show_roster(self, regulars_first: list[Player], present: Sequence[int]) -> None:
        self._present = present
        self._count.setText(f"{len(present)} here. Untick anyone who leaves.")
        self.roster.show_players(regulars_first, present)

    def _check_in_typed(self) -> None:
        if pick := self.name.pick:
            self.name.set_pick(None)
            self._session.apply(
                nights.check_in([pick.id])
                if pick.id
                else nights.check_in_guest(pick.name, pick.rating)
            )

    def _toggled(self, player: int, here: bool) -> None:
        self._session.apply(
            nights.check_in([player]) if here else nights.check_out(player), failed=self._put_back
        )

    def _put_back(self, error: LeagueError) -> None:
        self.show_roster([], self._present)
        self._session.refused.emit(error)
