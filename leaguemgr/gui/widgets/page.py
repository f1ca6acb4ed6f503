"""A page reloads when the league changes: at once if it is showing, and otherwise when shown."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from leaguemgr.gui.session import Session
from leaguemgr.gui.widgets.basics import Choice
from leaguemgr.gui.widgets.exports import Report
from leaguemgr.gui.widgets.overrides import called_by_qt
from leaguemgr.gui.widgets.tab_order import order_tabs


class Page(QWidget):
    player_wanted = Signal(int, int)  # a player's page, in a list

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session, self._stale = session, True
        session.changed.connect(self._league_changed)

    def reload(self) -> None:
        raise NotImplementedError

    def report(self) -> Report | None:
        """What Export and Print act on."""
        return None

    def unsaved(self) -> list[str]:
        """The results that have been typed here but not saved, in words."""
        return []

    def discard_unsaved(self) -> None:
        pass

    def offer_lists(self, choice: Choice) -> None:
        lists = self.session.overview.shown_lists
        choice.offer(lists)
        choice.setVisible(len(lists) > 1)

    def offer_tags(self, choice: Choice) -> None:
        tags = self.session.overview.tags
        choice.offer([(None, "Everybody"), *((tag, tag) for tag in tags)])
        choice.setVisible(bool(tags))

    @called_by_qt
    def showEvent(self, event: QShowEvent) -> None:
        order_tabs(self)
        if self._stale:
            self._stale = False
            self.reload()

    def _league_changed(self) -> None:
        self._stale = not self.isVisible()
        if not self._stale:
            self.reload()
