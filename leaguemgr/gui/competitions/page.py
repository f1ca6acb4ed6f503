"""The club's competitions: the next thing to do in one, above its fixtures and tables."""

from collections.abc import Callable

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QMenu, QTabWidget, QWidget

from leaguemgr.gui.competitions import printouts
from leaguemgr.gui.competitions.attendance import Attendance
from leaguemgr.gui.competitions.bracket_tab import BracketTab
from leaguemgr.gui.competitions.drawing import Drawing
from leaguemgr.gui.competitions.entrants_tab import AddEntrants, EntrantsTab
from leaguemgr.gui.competitions.fixtures_tab import FixturesTab
from leaguemgr.gui.competitions.formats import summary
from leaguemgr.gui.competitions.manage_menu import fill_manage_menu, finish
from leaguemgr.gui.competitions.pairing_dialogs import Challenge
from leaguemgr.gui.competitions.redraw_offer import RedrawOffer
from leaguemgr.gui.competitions.setup import NewCompetition
from leaguemgr.gui.competitions.shown import Listed, Shown, read_page
from leaguemgr.gui.competitions.step_panel import StepPanel
from leaguemgr.gui.competitions.tab import Tab
from leaguemgr.gui.competitions.table_tabs import CrosstableTab, TableTab
from leaguemgr.gui.competitions.trf import import_trf
from leaguemgr.gui.session import Session
from leaguemgr.gui.widgets import exports
from leaguemgr.gui.widgets.basics import (
    STRETCH,
    Choice,
    boxed,
    button,
    column,
    label,
    menu_button,
    row,
)
from leaguemgr.gui.widgets.exports import Report
from leaguemgr.gui.widgets.messages import OneLine
from leaguemgr.gui.widgets.page import Page
from leaguemgr.league.tables.competitions.next_step import Task
from leaguemgr.model.errors import LeagueError

_INVITATION = (
    "Run a Swiss, a round robin, a knockout, a box league, a Keizer or a ladder. Each result is "
    "typed once, and counts in both the competition and the ratings."
)


class CompetitionsPage(Page):
    shown: Shown  # once there is a competition

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._wanted: int | None = None
        self._wants_newest = False
        self._drawing = Drawing(self, session)
        self._drawing.busy_changed.connect(self._show_step)
        self._drawing.drawn.connect(self._show_draw)
        self.choice = Choice("Competition", lambda: self.show_competition(self.choice.value))
        self.choice.setMaximumWidth(500)
        self._summary = OneLine("quiet")
        self.step = StepPanel(session.overview, self._take_step, self._mark_absent)
        self.redraw = RedrawOffer(session)
        self.fixtures, self.standings = FixturesTab(session), TableTab(session)
        self.crosstable, self.entrants = CrosstableTab(session), EntrantsTab(session)
        self.standings.table.opened.connect(lambda each: self._show_player(each.entrant))
        self.bracket = BracketTab(session)
        self.bracket.canvas.opened.connect(self._show_fixture)
        self._tabs: list[Tab] = [self.fixtures, self.standings, self.crosstable]
        self._tabs += [self.bracket, self.entrants]
        self.tabs = QTabWidget()
        for tab in self._tabs:
            self.tabs.addTab(tab, tab.title)
        self.tabs.currentChanged.connect(self._turn_to_tab)
        self._content, self._invitation = self._build_content(), self._build_invitation()
        self.setLayout(column(self._content, self._invitation))
        self._content.hide()
        self._invitation.hide()

    def show_competition(self, competition: int) -> None:
        self._wanted = competition
        self.reload()

    def reload(self) -> None:
        wanted, newest = self._wanted, self._wants_newest
        self.session.read(self, lambda league: read_page(league, wanted, newest), self._show)

    def report(self) -> Report | None:
        return self._tab.report() if self._content.isVisible() else None

    def unsaved(self) -> list[str]:
        return self.fixtures.view.unsaved()

    def discard_unsaved(self) -> None:
        self.fixtures.view.discard_unsaved()

    @property
    def _tab(self) -> Tab:
        return self._tabs[self.tabs.currentIndex()]

    def _build_content(self) -> QWidget:
        printing = menu_button(
            "Print", lambda menu: self._fill_printouts(menu, printouts.fill_print_menu)
        )
        saving = menu_button(
            "Export", lambda menu: self._fill_printouts(menu, printouts.fill_export_menu)
        )
        manage, new = menu_button("Manage", self._fill_manage), button("New…", self._new)
        for each in (manage, new):
            each.setEnabled(not self.session.overview.read_only)
        tools = row(self.choice, (self._summary, 1), printing, saving, manage, new)
        return boxed(column(tools, self.redraw, self.step, (self.tabs, 1)))

    def _build_invitation(self) -> QWidget:
        self._first = button("New competition…", self._new, "primary")
        imported = button("Import a Swiss from a TRF file…", self._import, "link")
        title = label("No competitions yet", "title")
        return boxed(
            column(
                title,
                label(_INVITATION, wrap=True),
                row(self._first, imported, STRETCH),
                STRETCH,
                gap=12,
            )
        )

    def _show(self, listed: Listed) -> None:
        focus = self.window().focusWidget()
        self._content.setVisible(bool(listed.shown))
        self._invitation.setVisible(not listed.shown)
        if shown := listed.shown:
            self.shown, self._wanted, self._wants_newest = shown, shown.state.id, False
            with QSignalBlocker(self.choice), QSignalBlocker(self.tabs):
                self.choice.offer(listed.choices)
                self.choice.choose(shown.state.id)
                for at, tab in enumerate(self._tabs):
                    self.tabs.setTabVisible(at, tab.applies_to(shown))
            self._summary.say(summary(shown.state))
            self._show_step()
            self._show_tab()
        else:
            self.setFocusProxy(self._first)
        if self.isVisible() and (focus is self or not (focus and focus.isVisible())):
            (self._tab if shown else self._first).setFocus()

    def _show_step(self) -> None:
        self.step.show_step(self.shown, drawing=self.shown.state.id in self._drawing.in_hand)

    def _show_tab(self) -> None:
        self._tab.show_competition(self.shown)
        self.setFocusProxy(self._tab)

    def _turn_to_tab(self) -> None:
        self._show_tab()
        if not self.tabs.tabBar().hasFocus():
            self._tab.setFocus()

    def _show_draw(self, competition: int) -> None:
        self.step.date.reset()
        if competition == self.shown.state.id:
            self._show_fixtures()

    def _show_fixtures(self) -> None:
        self.tabs.setCurrentWidget(self.fixtures)
        self.fixtures.setFocus()

    def _show_player(self, entrant: int) -> None:
        self.player_wanted.emit(self.shown.state.players[entrant][0], self.shown.state.list_id)

    def _show_fixture(self, fixture: int) -> None:
        self.tabs.setCurrentWidget(self.fixtures)
        self.fixtures.go_to(fixture)

    def _take_step(self) -> None:
        shown, session = self.shown, self.session
        match shown.step.task:
            case Task.ENTER:
                AddEntrants(self, session, shown).open()
            case Task.DRAW | Task.TICK_AND_DRAW:
                self._draw()
            case Task.PRINT_PAIRINGS:
                exports.preview(self, session, printouts.pairings(shown))
            case Task.RECORD:
                self.tabs.setCurrentWidget(self.fixtures)
                self.fixtures.go_to_results()
            case Task.CHALLENGE:
                dialog = Challenge(self, session, shown)
                dialog.accepted.connect(self._show_fixtures)
                dialog.open()
            case Task.FINISH:
                finish(self, session, shown)
            case Task.PRINT_TABLE:
                exports.preview(self, session, printouts.table(shown))

    def _draw(self) -> None:
        ticking = self.shown.step.task is Task.TICK_AND_DRAW
        try:
            day = self.step.date.day
        except LeagueError as error:
            self.session.refused.emit(error)
            return
        (self._drawing.tick_and_draw if ticking else self._drawing.draw)(self.shown, day)

    def _mark_absent(self) -> None:
        Attendance(self, self.session, self.shown).open()

    def _fill_manage(self, menu: QMenu) -> None:
        fill_manage_menu(menu, self, self.session, self.shown, self._draw)
        menu.addSeparator()
        menu.addAction("&Import a Swiss from a TRF file…", self._import)

    def _fill_printouts(
        self, menu: QMenu, fill: Callable[[QMenu, QWidget, Session, Shown, int | None], None]
    ) -> None:
        round = self.fixtures.round if self._tab is self.fixtures else None
        fill(menu, self, self.session, self.shown, round)

    def _new(self) -> None:
        NewCompetition(self, self.session, self._show_newest).open()

    def _import(self) -> None:
        import_trf(self, self.session, self._show_newest)

    def _show_newest(self) -> None:
        self._wants_newest = True
        self.reload()
