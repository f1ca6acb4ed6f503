"""The Club night page: the night that is going on, an earlier one, or the way to start one."""

from PySide6.QtWidgets import QStackedLayout

from leaguemgr.gui.night.shown import ShownNight, read_night
from leaguemgr.gui.night.starter import Starter
from leaguemgr.gui.night.view import NightView
from leaguemgr.gui.session import Session
from leaguemgr.gui.widgets.exports import Report
from leaguemgr.gui.widgets.page import Page
from leaguemgr.model.competitions import Competition


class NightPage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._chosen: int | None = None  # to show in place of tonight
        self._showing: tuple[int, bool] | None = None  # which night, and whether it is finished
        self.starter, self.night = Starter(session), NightView(session)
        self._stack = QStackedLayout(self)
        self._stack.addWidget(self.starter)
        self._stack.addWidget(self.night)
        self.starter.opened.connect(self._open)
        self.night.heading.opened.connect(self._open)
        self.setFocusProxy(self.starter)

    def report(self) -> Report | None:
        return self.night.heading.report() if self._showing else None

    def unsaved(self) -> list[str]:
        return self.night.games.fixtures.unsaved()

    def discard_unsaved(self) -> None:
        self.night.games.fixtures.discard_unsaved()

    def reload(self) -> None:
        chosen = self._chosen
        self.session.read(self, lambda league: read_night(league, chosen), self._show)

    def _open(self, night: int | None) -> None:
        self._chosen = night
        self.reload()

    def _show(self, loaded: ShownNight | list[Competition]) -> None:
        before = self._showing
        if isinstance(loaded, ShownNight):
            self._showing = loaded.night.id, loaded.is_finished
            self.night.show_night(loaded, afresh=self._showing != before)
        else:
            self._showing = self._chosen = None
            self.starter.show_earlier(loaded)
        self._stack.setCurrentWidget(shown := self.night if self._showing else self.starter)
        self.setFocusProxy(shown)
        if self._showing != before:
            self.setFocus()
