"""Changing or removing the name of the competition that some games were played in."""

from collections.abc import Mapping

from PySide6.QtWidgets import QWidget

from leaguemgr.gui.session import Session
from leaguemgr.gui.widgets.basics import Field, label
from leaguemgr.gui.widgets.dialog import LeagueDialog, form
from leaguemgr.league.changes.competition_names import name_competition
from leaguemgr.model.wording import count


class CompetitionName(LeagueDialog):
    def __init__(self, parent: QWidget, session: Session, names: Mapping[int, str]) -> None:
        """`names` has each game's present one."""
        super().__init__(parent, session, f"Competition of {count(len(names), 'game')}", "Save")
        self._games = list(names)
        self.name = Field("Competition", "None", next(filter(None, names.values()), ""))
        self.name.selectAll()
        hint = "The name is only kept with the games, and moves no table. Clear it to remove it."
        self.lay_out(form(("Competition", self.name)), label(hint, "quiet", wrap=True))
        self.name.setFocus()

    def submit(self) -> None:
        self.save(name_competition(self._games, self.name.text()))
