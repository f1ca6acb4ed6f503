"""The link, wrapped so that all of it can be read."""

from PySide6.QtGui import QTextOption
from PySide6.QtWidgets import QPlainTextEdit

_LINES, _PADDING = 3, 18


class LinkField(QPlainTextEdit):
    def __init__(self) -> None:
        super().__init__(readOnly=True, tabChangesFocus=True)
        self.setAccessibleName("Link")
        self.setWordWrapMode(QTextOption.WrapMode.WrapAnywhere)
        self.setFixedHeight(_LINES * self.fontMetrics().lineSpacing() + _PADDING)

    def text(self) -> str:
        return self.toPlainText()

    def show_link(self, link: str) -> None:
        if link != self.text():  # or what is selected would be lost
            self.setPlainText(link)
