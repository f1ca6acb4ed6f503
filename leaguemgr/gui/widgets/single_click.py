"""A button whose meaning changes once it is clicked, so that a double click must count as one."""

from collections.abc import Callable

from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QPushButton

from leaguemgr.gui.widgets.overrides import called_by_qt


class SingleClickButton(QPushButton):
    def __init__(self, clicked: Callable[[], object]) -> None:
        super().__init__(autoDefault=False)
        self.clicked.connect(lambda: clicked())

    @called_by_qt
    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        event.accept()
