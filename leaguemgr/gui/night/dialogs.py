"""The small dialogs of a club night."""

from PySide6.QtWidgets import QWidget

from leaguemgr.gui.night.form import NightForm
from leaguemgr.gui.night.shown import ShownNight
from leaguemgr.gui.session import Session
from leaguemgr.gui.widgets.basics import Choice, label, row
from leaguemgr.gui.widgets.dialog import LeagueDialog
from leaguemgr.league.changes.competitions import amend_competition
from leaguemgr.league.changes.nights import playing
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.games import Side, side_name
from leaguemgr.model.names import search_key
from leaguemgr.model.nights import Night


def named_sides(session: Session, sides: list[Side]) -> list[tuple[Side, str]]:
    known = session.overview.name_search.players
    names = {player: known[player].name for side in sides for player in side}
    named = ((side, side_name(side, names)) for side in sides)
    return sorted(named, key=lambda each: search_key(each[1]))


class NightSettings(LeagueDialog):
    def __init__(self, parent: QWidget, session: Session, shown: ShownNight) -> None:
        super().__init__(parent, session, "Tonight's settings", "Save")
        self._night, self.form = shown.night.id, NightForm()
        competition = shown.night.state.competition
        self.form.show_settings(
            competition.type,
            competition.settings,
            session.overview.settings[shown.night.state.list_id],
        )
        self.form.format.setEnabled(not shown.night.state.facts.fixtures)
        self.lay_out(self.form, width=520)
        self.form.courts.setFocus()

    def submit(self) -> None:
        self.save(amend_competition(self._night, self.form.kind, self.form.settings))


class SwapPlayers(LeagueDialog):
    def __init__(self, parent: QWidget, session: Session, night: Night, first: int | None) -> None:
        super().__init__(parent, session, "Swap players", "Swap")
        self._night, state = night.id, night.state
        options = named_sides(session, list(state.sides(state.facts.remaining())))
        self.one = Choice("One player", options=options)
        self.other = Choice("The other", options=[(None, "Choose…"), *options])
        self.one.choose(next((side for side, _ in options if first in side), None))
        self.lay_out(row((self.one, 1), label("changes places with"), (self.other, 1)))
        self.other.setFocus()

    def submit(self) -> None:
        if self.other.value in (None, self.one.value):
            raise LeagueError("Choose two different players.")
        self.save(playing.swap(self._night, self.one.value, self.other.value))
