"""Comparing players, the calculator, and tuning, each on a tab."""

from PySide6.QtWidgets import QTabWidget

from leaguemgr.gui.dialogs.exports import Report
from leaguemgr.gui.pages.calculator import CalculatorPage
from leaguemgr.gui.pages.compare import ComparePage
from leaguemgr.gui.pages.page import Page
from leaguemgr.gui.pages.tune import TunePage
from leaguemgr.gui.session import Session
from leaguemgr.gui.widgets.basics import column


class InsightsPage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.compare, self.calculator, self.tune = (
            ComparePage(session),
            CalculatorPage(session),
            TunePage(session),
        )
        self._pages = {
            "Compare": self.compare,
            "Calculator": self.calculator,
            "Check and tune": self.tune,
        }
        self.tabs = QTabWidget()
        for title, page in self._pages.items():
            page.setContentsMargins(0, 12, 0, 0)
            self.tabs.addTab(page, title)
        self.setLayout(column(self.tabs))
        self.setFocusProxy(self.tabs)

    def reload(self) -> None:
        """Each tab looks after itself."""

    def report(self) -> Report | None:
        return list(self._pages.values())[self.tabs.currentIndex()].report()
