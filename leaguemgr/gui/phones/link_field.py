"""The link, wrapped so that all of it can be read."""

from math import ceil

from PySide6.QtCore import Qt
from PySide6.QtGui import QTextOption
from PySide6.QtWidgets import QPlainTextEdit


class LinkField(QPlainTextEdit):
    def __init__(self) -> None:
        super().__init__(readOnly=True, tabChangesFocus=True)
        self.setAccessibleName("Link")
        self.setWordWrapMode(QTextOption.WrapMode.WrapAnywhere)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.document().documentLayout().documentSizeChanged.connect(lambda: self._fit())

    def text(self) -> str:
        return self.toPlainText()

    def show_link(self, link: str) -> None:
        if link != self.text():  # or what is selected would be lost
            self.setPlainText(link)

    def _fit(self) -> None:
        """How many lines it takes depends on the system's font."""
        text = self.blockBoundingRect(self.document().firstBlock()).height()
        around = self.height() - self.viewport().height() + 2 * self.document().documentMargin()
        self.setFixedHeight(ceil(text + around) + 1)
