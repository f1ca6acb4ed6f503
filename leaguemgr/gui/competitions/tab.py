"""One of the views of a competition. Only the one that is showing is kept up to date."""

from PySide6.QtWidgets import QWidget

from leaguemgr.gui.competitions.shown import Shown
from leaguemgr.gui.session import Session
from leaguemgr.gui.widgets.basics import GAP, Item, column
from leaguemgr.gui.widgets.exports import Report


class Tab(QWidget):
    shown: Shown

    def __init__(self, session: Session, title: str) -> None:
        super().__init__()
        self.session, self.title = session, title
        self._competition = 0

    def lay_out(self, *items: Item) -> None:
        self.setLayout(layout := column(*items))
        layout.setContentsMargins(0, GAP, 0, 0)

    def show_competition(self, shown: Shown) -> None:
        self.shown, earlier, self._competition = shown, self._competition, shown.state.id
        if earlier != shown.state.id:
            self.start_afresh()
        self.refresh()

    def applies_to(self, shown: Shown) -> bool:
        return True

    def start_afresh(self) -> None:
        """Forget what was shown and chosen for another competition."""

    def refresh(self) -> None:
        raise NotImplementedError

    def report(self) -> Report:
        """What Export and Print act on."""
        raise NotImplementedError
