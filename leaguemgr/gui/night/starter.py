"""Starting a club night like the last one, or opening an earlier one."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from leaguemgr.gui.night.form import NightForm, night_label
from leaguemgr.gui.session import Session
from leaguemgr.gui.teams.dialog import pick_teams
from leaguemgr.gui.widgets.basics import STRETCH, Choice, boxed, button, column, label, row
from leaguemgr.gui.widgets.date_field import TodayField
from leaguemgr.gui.widgets.dialog import ask
from leaguemgr.gui.widgets.game_fields import far_date_question
from leaguemgr.gui.widgets.messages import Remark
from leaguemgr.league.changes.nights.starting import start_night
from leaguemgr.model.competitions import Competition
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.settings import Settings

_ABOUT = "Check in whoever turns up, and get close, fresh games. A result is then one key."


class Starter(QWidget):
    opened = Signal(int)  # an earlier night

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._like: tuple[Competition | None, Settings] | None = None
        self.date = TodayField("Date", session.overview.clock)
        self.list = Choice("Rating list")
        self.form = NightForm(("Date", self.date), ("Counts in", self.list))
        self.start_button, self.remark = button("Start the night", self.start, "primary"), Remark()
        self.start_button.setAutoDefault(True)
        self.earlier = Choice("Earlier nights")
        self.earlier.limit_width(18)
        self.earlier.activated.connect(self._open)
        self._teams = button("Or pick fair teams…", lambda: pick_teams(self, session), "link")
        content = column(
            label("Start a club night", "title"),
            label(_ABOUT, wrap=True),
            self.form,
            self.start_button,
            self.remark,
            row(self._teams, STRETCH, self.earlier),
            gap=10,
            margin=20,
        )
        card = boxed(content, "panel")
        card.setFixedWidth(33 * self.fontMetrics().height())
        self.setLayout(column(STRETCH, row(STRETCH, card, STRETCH), STRETCH, STRETCH))
        self.setFocusProxy(self.start_button)

    def show_earlier(self, nights: list[Competition]) -> None:
        """The latest first."""
        self.list.offer([(None, "The usual list"), *self._session.overview.lists])
        self.earlier.offer([(None, "Earlier nights"), *((n.id, night_label(n)) for n in nights)])
        self.earlier.setVisible(bool(nights))
        last = next(iter(nights), None)
        club = self._session.overview.main_settings
        self._teams.setVisible(club.plays != "singles")
        if (last, club) != self._like:  # or it would undo what is being typed
            self._like, usual = (last, club), {"doubles": "yes" * (club.plays == "doubles")}
            kind, settings = (last.type, last.settings) if last else ("social", usual)
            self.form.show_settings(kind, settings, club)

    def start(self) -> None:
        def start() -> None:
            change = start_night(self.form.kind, self.form.settings, day, self.list.value)
            self._session.apply(change, "", self.date.reset, self.remark.refuse, owner=self)

        self.remark.say("")
        self.date.catch_up()
        try:
            day = self.date.day
        except LeagueError as error:
            self.remark.refuse(error)
            return
        if question := far_date_question(self._session.overview, day):
            ask(self, question, "Use this date", start)
        else:
            start()

    def _open(self) -> None:
        if night := self.earlier.value:
            self.earlier.choose(None)
            self.opened.emit(night)
