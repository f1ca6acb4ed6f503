"""Comparing players, the calculator, and tuning, each on a tab."""

from PySide6.QtWidgets import QTabWidget

from leaguemgr.gui.insights.calculator import CalculatorPage
from leaguemgr.gui.insights.compare import ComparePage
from leaguemgr.gui.insights.tune import TunePage
from leaguemgr.gui.session import Session
from leaguemgr.gui.widgets.basics import boxed, column
from leaguemgr.gui.widgets.exports import Report
from leaguemgr.gui.widgets.page import Page

_TABS = {"Compare": ComparePage, "Calculator": CalculatorPage, "Check and tune": TunePage}


class InsightsPage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._built: dict[int, Page] = {}
        self._holders = [column() for _ in _TABS]
        self.tabs = QTabWidget()
        for title, holder in zip(_TABS, self._holders, strict=True):
            holder.setContentsMargins(0, 12, 0, 0)
            self.tabs.addTab(boxed(holder), title)
        self.tabs.currentChanged.connect(lambda: self.reload())
        self.setLayout(column(self.tabs))
        self.setFocusProxy(self.tabs)

    @property
    def tab(self) -> Page:
        return self._built[self.tabs.currentIndex()]

    def reload(self) -> None:
        """A tab is built when it is first shown, and then looks after itself."""
        if (at := self.tabs.currentIndex()) not in self._built:
            self._built[at] = list(_TABS.values())[at](self.session)
            self._holders[at].addWidget(self._built[at])

    def report(self) -> Report | None:
        return self.tab.report()
