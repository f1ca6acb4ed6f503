"""Making a competition, and changing its name and settings."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from leaguemgr.gui import theme
from leaguemgr.gui.competitions.entrant_picker import EntrantPicker
from leaguemgr.gui.competitions.format_picker import FormatPicker
from leaguemgr.gui.competitions.formats import format_of, suggested_settings
from leaguemgr.gui.competitions.settings_form import SettingsForm
from leaguemgr.gui.session import Session
from leaguemgr.gui.widgets.basics import (
    GAP,
    STRETCH,
    Choice,
    Field,
    boxed,
    button,
    column,
    label,
    row,
)
from leaguemgr.gui.widgets.dialog import LeagueDialog, ask, form
from leaguemgr.gui.widgets.scrolling import ScrollingForm
from leaguemgr.gui.widgets.tab_order import order_tabs
from leaguemgr.league.change import Change, change
from leaguemgr.league.changes import competitions, entrants
from leaguemgr.league.changes.settings import for_list
from leaguemgr.league.records import Records
from leaguemgr.model.competitions import CompetitionState
from leaguemgr.model.events import Events
from leaguemgr.model.games import Side

_SEEDINGS = [(False, "By rating"), (True, "In the order ticked")]


class NewCompetition(LeagueDialog):
    def __init__(self, parent: QWidget, session: Session, made: Callable[[], object]) -> None:
        super().__init__(parent, session, "New competition", "Create")
        self.accepted.connect(made)
        self.name = Field("Name", f"Such as Club championship {session.overview.today.year}")
        self.format, self.entrants = FormatPicker(), EntrantPicker(session)
        lists = [(None, "The usual one"), *session.overview.lists]
        self.list, self.seeding = Choice("Rating list", options=lists), Choice("Seeding")
        self.seeding.offer(_SEEDINGS)
        self.settings = self._new_form()
        self._rounds = self.settings.take_out("rounds")
        self._naming = row((self.name, 1), self._rounds, gap=2 * GAP)
        self._forms = column(self.settings)
        self._more = boxed(self._forms)
        self._more.hide()
        self.disclosure = button("More settings", self._disclose, "link")
        self.disclosure.setIcon(theme.icon("right"))
        types = label("Type", "heading"), self.format
        self._scroll = ScrollingForm(
            column(*types, row(self.disclosure, STRETCH), self._more, STRETCH)
        )
        what = column(label("Name", "heading"), self._naming, (self._scroll, 1))
        who = column(label("Who is in", "heading"), (self.entrants, 1))
        self.lay_out((row((what, 8), (who, 5), gap=3 * GAP), 1), width=1040, height=620)
        self.format.changed.connect(self._show_settings)
        self.entrants.changed.connect(self._suggest)
        self.name.setFocus()

    def submit(self) -> None:
        name, kind, settings = (
            self.name.text(),
            self.format.value.rules.name,
            self.settings.values(),
        )
        sides, in_order = self.entrants.sides(), self.seeding.value
        set_up = for_list(
            self.list.value,
            lambda list_name: _set_up(name, kind, settings, list_name, sides, in_order),
        )
        if sides:
            self.save(set_up)
        else:
            self.session.preview(self, set_up, lambda _: self._ask_if_empty(set_up), self.refuse)

    def _ask_if_empty(self, set_up: Change) -> None:
        question = "Nobody is ticked. Create it with no entrants, and add them later?"
        declined = partial(self.ok.setEnabled, True)
        ask(self, question, "Create it empty", partial(self.save, set_up), declined)

    def _new_form(self) -> SettingsForm:
        others = ("Seeding", self.seeding), ("Rating list", self.list)
        return SettingsForm(self.format.value.rules, {}, *others)

    def _show_settings(self) -> None:
        old, self.settings = self.settings, self._new_form()
        self._forms.replaceWidget(old, self.settings)
        old_rounds, self._rounds = self._rounds, self.settings.take_out("rounds")
        self._naming.replaceWidget(old_rounds, self._rounds)
        self._scroll.guard(self.settings)
        for each in (old, old_rounds):
            each.hide()
            each.deleteLater()
        self._suggest()
        order_tabs(self)

    def _suggest(self) -> None:
        self.settings.suggest(suggested_settings(self.format.value, self.entrants.count))

    def _disclose(self) -> None:
        opening, bar = self._more.isHidden(), self._scroll.verticalScrollBar()
        self._more.setVisible(opening)
        self.disclosure.setIcon(theme.icon("down" if opening else "right"))
        if opening:  # once the layout has made room
            QTimer.singleShot(0, self, lambda: bar.setValue(self.disclosure.y()))


class EditCompetition(LeagueDialog):
    def __init__(self, parent: QWidget, session: Session, state: CompetitionState) -> None:
        super().__init__(parent, session, "Name and settings", "Save")
        self._state, kind = state, format_of(state)
        self.name = Field("Name", text=state.name)
        self.list = Choice("Rating list", options=session.overview.lists)
        self.list.choose(state.list_id)
        self.list.setEnabled(not state.played)
        self.settings = SettingsForm(
            kind.rules, state.competition.settings, ("Rating list", self.list)
        )
        for key in competitions.SETTLED_BY_THE_DRAW if state.facts.fixtures else ():
            if control := self.settings.controls.get(key):
                control.setEnabled(False)
                control.setToolTip("To change this, take back the draw first.")
        self.lay_out(
            form(("Name", self.name)),
            label(f"{kind.title}. {kind.description}", "quiet", wrap=True),
            (ScrollingForm(column(self.settings, STRETCH)), 1),
            width=660,
            height=640,
        )
        self.name.setFocus()
        self.name.selectAll()

    def submit(self) -> None:
        state, edits = self._state, self.settings.edits() | {"name": self.name.text()}
        moved = self.list.value != state.list_id
        self.save(
            for_list(
                self.list.value if moved else None,
                lambda list_name: competitions.amend_competition(state.id, None, edits, list_name),
            )
        )


@change
def _set_up(
    league: Records,
    name: str,
    kind: str,
    settings: Mapping[str, str],
    list_name: str | None,
    sides: Sequence[Side],
    in_order: bool,
) -> Events:
    created = competitions.create_competition(name, kind, settings, list_name)(league)
    made = league.competitions.all()[-1]
    return created + entrants.enter(made.id, sides, in_order)(league) if sides else created
