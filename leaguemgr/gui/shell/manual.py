"""The manual, read from the copy that comes with the application."""

from typing import Any

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QImage, QTextBlockFormat, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QTextBrowser, QWidget

from leaguemgr.bundled import MANUAL
from leaguemgr.gui.widgets.basics import STRETCH, button, column, row, shortcut
from leaguemgr.gui.widgets.overrides import called_by_qt

_PICTURE_WIDTH = 760


class _Browser(QTextBrowser):
    @called_by_qt
    def loadResource(self, kind: int, name: QUrl | str) -> Any:
        url = QUrl(name)
        path = MANUAL / (url.toLocalFile() or url.path())
        if path.suffix != ".png":
            return super().loadResource(kind, name)
        ratio = self.devicePixelRatio()
        picture = QImage(str(path)).scaledToWidth(
            round(_PICTURE_WIDTH * ratio), Qt.TransformationMode.SmoothTransformation
        )
        picture.setDevicePixelRatio(ratio)
        return picture


class Manual(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle("leaguemgr manual")
        self.browser = _Browser(openExternalLinks=True)
        self.browser.setAccessibleName("Manual")
        self.browser.sourceChanged.connect(self._mark_headings)
        self.browser.setSource(QUrl.fromLocalFile(MANUAL / "README.md"))
        tools = row(
            button("Back", self.browser.backward), button("Contents", self.browser.home), STRETCH
        )
        self.setLayout(column(tools, self.browser, margin=16))
        self.resize(_PICTURE_WIDTH + 80, parent.height())
        shortcut(self, "Esc", self.close)

    def _mark_headings(self, source: QUrl) -> None:
        """Qt gives Markdown's headings no room around them, and no anchors for links to find."""
        block, spaced = self.browser.document().begin(), QTextBlockFormat()
        spaced.setTopMargin(18)
        spaced.setBottomMargin(6)
        while block.isValid():
            if block.blockFormat().headingLevel():
                QTextCursor(block).mergeBlockFormat(spaced)
                QTextCursor(block).mergeBlockCharFormat(_anchor(block.text()))
            block = block.next()
        self.browser.scrollToAnchor(source.fragment())


def _anchor(heading: str) -> QTextCharFormat:
    anchor = QTextCharFormat()
    anchor.setAnchor(True)
    anchor.setAnchorNames([heading.lower().replace(" ", "-")])
    return anchor
