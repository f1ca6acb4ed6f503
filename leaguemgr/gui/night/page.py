"""A club night: checking in, pairing, and a key for each result."""

from PySide6.QtWidgets import QStackedLayout

from leaguemgr.gui import local_formats
from leaguemgr.gui.night.boards import Boards, Tonight
from leaguemgr.gui.night.check_in import CheckIn
from leaguemgr.gui.night.projector import Projector
from leaguemgr.gui.session import Session
from leaguemgr.gui.teams.dialog import pick_teams
from leaguemgr.gui.widgets import exports
from leaguemgr.gui.widgets.basics import (
    STRETCH,
    Choice,
    boxed,
    button,
    column,
    label,
    row,
    shortcut,
    split,
)
from leaguemgr.gui.widgets.date_field import TodayField
from leaguemgr.gui.widgets.dialog import ask, form
from leaguemgr.gui.widgets.exports import PDF_ONLY, Report
from leaguemgr.gui.widgets.game_fields import far_date_question
from leaguemgr.gui.widgets.messages import OneLine
from leaguemgr.gui.widgets.page import Page
from leaguemgr.league.changes import nights
from leaguemgr.league.records import Records
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.nights import Night
from leaguemgr.model.players import Player
from leaguemgr.model.wording import count
from leaguemgr.reports.nights import current_boards, group_tables, night_sheets

_FORMATS = [
    ("singles", "Rounds of singles"),
    ("doubles", "Rounds of doubles"),
    ("groups", "Round-robin groups"),
]


class NightPage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._tonight: Tonight | None = None
        self.format, self.list = Choice("Format", options=_FORMATS), Choice("Rating list")
        self.date = TodayField("Date", session.overview.clock)
        self.start_button = button("Start the night", self.start, "primary")
        self.start_button.setAutoDefault(True)
        about = (
            "Check in whoever turns up, and get close, fresh pairings each round. A result is "
            "then one key."
        )
        for field in (self.format, self.date, self.list):
            field.setFixedWidth(14 * self.fontMetrics().height())
        fields = form(("Format", self.format), ("Date", self.date), ("Counts in", self.list))
        starter = column(
            label("Club night", "title"),
            label(about, wrap=True),
            fields,
            self.start_button,
            button("Or pick fair teams…", lambda: pick_teams(self, session), "link"),
            gap=12,
            margin=20,
        )
        card = boxed(starter, "panel")
        card.setFixedWidth(28 * self.fontMetrics().height())

        self.check_in, self.boards = CheckIn(session), Boards(session)
        self._title = OneLine("heading")
        self.finish_button = button("Finish the night", self.finish)
        heading = row(
            (self._title, 1),
            button("Pick teams…", lambda: pick_teams(self, session)),
            button(
                "Print…",
                lambda: exports.preview(self, session, self.report()),
                tip="The pairings, or blank group sheets.",
            ),
            button(
                "Projector",
                lambda: Projector(self, session).showFullScreen(),
                tip="Full screen (F11)",
            ),
            self.finish_button,
        )
        self._stack = QStackedLayout(self)
        self._stack.addWidget(boxed(column(STRETCH, row(STRETCH, card, STRETCH), STRETCH, STRETCH)))
        self._stack.addWidget(
            boxed(column(heading, (split(self.check_in, self.boards, (1, 3), across=True), 1)))
        )
        shortcut(self, "Ctrl+K", self.check_in.name.setFocus)
        shortcut(self, "Ctrl+R", self.boards.pair_button.click)
        shortcut(self, "Ctrl+Shift+R", self.boards.again_button.click)
        self.setFocusProxy(self.start_button)

    def report(self) -> Report | None:
        night = self._tonight and self._tonight.night
        return night and Report(
            f"Pairings {night.date}", lambda league: night_sheets(league, night), PDF_ONLY
        )

    def unsaved(self) -> list[str]:
        return self.boards.unsaved.unsaved()

    def discard_unsaved(self) -> None:
        self.boards.unsaved.discard()

    def reload(self) -> None:
        self.list.offer([(None, "The usual list"), *self.session.overview.lists])
        self.session.read(self, _load, self._show)

    def start(self) -> None:
        def start() -> None:
            change = nights.start_night(self.format.value, day, self.list.value)
            self.session.apply(change, done=self.date.reset, owner=self)

        self.date.catch_up()
        try:
            day = self.date.day
        except LeagueError as error:
            self.session.refused.emit(error)
            return
        if question := far_date_question(self.session.overview, day):
            ask(self, question, "Use this date", start)
        else:
            start()

    def finish(self) -> None:
        def finish() -> None:
            self.session.apply(nights.finish_night())

        if unplayed := sum(each.board.in_play for each in self.boards.table.content.table.rows):
            ask(
                self,
                f"There is no result yet for {count(unplayed, 'board')}.",
                "Finish anyway",
                finish,
            )
        else:
            finish()

    def _describe(self, night: Night) -> str:
        overview, calendar = self.session.overview, self.session.overview.calendar
        parts = [
            local_formats.style().write_date(night.date),
            dict(_FORMATS)[night.format],
            f"{dict(overview.lists)[night.list_id]} list",
        ]
        if overview.last_closed is not None and calendar.number(night.date) <= overview.last_closed:
            parts.append(f"The {calendar.period} is closed, so results are official at once")
        return " · ".join(parts)

    def _show(self, loaded: tuple[Tonight, list[Player]] | None) -> None:
        was_going, self._tonight = bool(self._tonight), loaded[0] if loaded else None
        self._stack.setCurrentIndex(bool(loaded))
        if loaded:
            tonight, roster = loaded
            self._title.say(self._describe(tonight.night))
            self.check_in.show_roster(roster, tonight.present)
            self.boards.show_night(tonight)
        playing = self.boards.table if self.boards.table.content.rows else self.check_in.name
        self.setFocusProxy(playing if loaded else self.start_button)
        if was_going != bool(loaded):
            self.setFocus()


def _load(league: Records) -> tuple[Tonight, list[Player]] | None:
    if not (night := league.nights.current()):
        return None
    tonight = Tonight(
        night,
        league.nights.present(night.id),
        current_boards(league, night),
        group_tables(league, night),
    )
    return tonight, nights.regulars_first(league)
