"""What night this is, and what can be done with the whole of it."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QWidget

from leaguemgr.gui import keys, local_formats
from leaguemgr.gui.night.dialogs import NightSettings
from leaguemgr.gui.night.form import format_name, night_label
from leaguemgr.gui.night.projector.window import Projector
from leaguemgr.gui.night.shown import ShownNight
from leaguemgr.gui.session import Session
from leaguemgr.gui.teams.dialog import pick_teams
from leaguemgr.gui.widgets import exports
from leaguemgr.gui.widgets.basics import button, menu_button, menu_text, row
from leaguemgr.gui.widgets.dialog import ask
from leaguemgr.gui.widgets.exports import PDF_ONLY, Report
from leaguemgr.gui.widgets.messages import OneLine
from leaguemgr.league.changes import competitions
from leaguemgr.league.changes.nights.starting import reopen_night
from leaguemgr.league.nights.tonight import night_of
from leaguemgr.league.records import Records
from leaguemgr.model.nights import Night
from leaguemgr.model.wording import count
from leaguemgr.reports.nights.sheets import night_sheets
from leaguemgr.reports.nights.summary import night_picture, night_summary, summary_text
from leaguemgr.reports.nights.tables import sitting_out_note

T = TypeVar("T")


class NightHeading(QWidget):
    opened = Signal(object)  # a night to show, or None for tonight

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._shown: ShownNight | None = None
        self.title = OneLine("heading")
        self.print_button = button("Print…", lambda: exports.preview(self, session, self.report()))
        self.copy_button = button("Copy the summary", self._copy, "primary")
        self.picture_button = button("Copy as a picture", self._copy_picture)
        self.back_button = button("Back", lambda: self.opened.emit(None))
        self.projector_button = button(
            "Projector",
            lambda: Projector(self, session).showFullScreen(),
            tip=f"Full screen ({keys.as_shown(keys.PROJECTOR)})",
        )
        self.more = menu_button("Night", self._offer_more)
        self.finish_button = button("Finish the night", self._finish)
        self._once_finished = self.copy_button, self.picture_button, self.back_button
        buttons = (
            self.copy_button,
            self.picture_button,
            self.print_button,
            self.projector_button,
            self.more,
        )
        self.setLayout(row((self.title, 1), *buttons, self.finish_button, self.back_button))
        self.setFocusProxy(self.copy_button)

    def show_night(self, shown: ShownNight) -> None:
        self._shown = shown
        self.title.say(self._describe(shown))
        is_todays = shown.night.date == self._session.overview.today
        self.projector_button.setVisible(is_todays or not shown.is_finished)
        self.finish_button.setVisible(not shown.is_finished)
        for each in self._once_finished:
            each.setVisible(shown.is_finished)

    def report(self) -> Report | None:
        if not self._shown:
            return None
        build = night_summary if self._shown.is_finished else night_sheets
        return Report(self._shown.night.state.name, _afresh(self._shown.night, build), PDF_ONLY)

    def _describe(self, shown: ShownNight) -> str:
        overview, night = self._session.overview, shown.night
        competition, calendar, courts = (
            night.state.competition,
            overview.calendar,
            night.rules.courts,
        )
        parts = [
            local_formats.style().write_date(night.date),
            format_name(competition.type, competition.settings),
            count(len(courts.names), shown.words.court, shown.words.courts).lower()
            if courts.names
            else "",
            f"{dict(overview.lists)[night.state.list_id]} list",
        ]
        closed = overview.last_closed
        if not shown.is_finished and closed is not None and calendar.number(night.date) <= closed:
            parts.append("Results are official at once")
        return " · ".join(filter(None, parts))

    def _offer_more(self, menu: QMenu) -> None:
        if not (shown := self._shown):
            return
        session, night = self._session, shown.night.id
        if shown.is_finished:
            menu.addAction("&Reopen this night", lambda: session.apply(reopen_night(night)))
        else:
            text = f"{shown.words.courts} and &settings…"
            menu.addAction(text, lambda: NightSettings(self, session, shown).open())
            if session.overview.main_settings.plays != "singles":
                menu.addAction("Pick fair &teams…", lambda: pick_teams(self, session))
        menu.addAction("Save as &PDF…", lambda: exports.export(self, session, self.report()))
        earlier = menu.addMenu("&Earlier nights")
        for each in shown.earlier:
            earlier.addAction(menu_text(night_label(each)), partial(self.opened.emit, each.id))
        earlier.setEnabled(bool(shown.earlier))
        menu.addAction("&Delete this night…", self._delete)

    def _finish(self) -> None:
        if not self._shown:
            return
        night = self._shown.night

        def finish() -> None:
            self.opened.emit(night.id)
            self._session.apply(competitions.set_finished(night.id, True))

        if unplayed := [game for game in night.games if game.fixture.is_open]:
            question = f"There is no result yet for {count(len(unplayed), 'game')}."
            if not all(game.is_visiting for game in unplayed):
                question += f" The night's unplayed games will go. {sitting_out_note(night)}"
            ask(self, question.strip(), "Finish anyway", finish)
        else:
            finish()

    def _delete(self) -> None:
        if self._shown:
            change = competitions.delete_competition(self._shown.night.id)
            question = "Delete this night's check-in, pairings and table? Its results are kept."
            ask(self, question, "Delete the night", lambda: self._session.apply(change))

    def _copy(self) -> None:
        if self._shown:
            copy = partial(exports.copy_summary, self._session)
            self._session.read(self, _afresh(self._shown.night, summary_text), copy)

    def _copy_picture(self) -> None:
        if self._shown:
            exports.copy_picture(self, self._session, _afresh(self._shown.night, night_picture))


def _afresh(night: Night, build: Callable[[Records, Night], T]) -> Callable[[Records], T]:
    return lambda league: build(league, night_of(league, league.competition(night.id)))
