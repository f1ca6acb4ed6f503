"""What a page shows while it has nothing else: what it is for, and how to begin."""

from PySide6.QtWidgets import QPushButton, QWidget

from leaguemgr.gui.widgets.basics import STRETCH, boxed, column, label, row


def empty_page(heading: str, about: str, begin: QPushButton) -> QWidget:
    words = label(about, wrap=True)
    words.setFixedWidth(30 * words.fontMetrics().height())
    panel = boxed(
        column(label(heading, "title"), words, row(begin, STRETCH), gap=12, margin=24), "panel"
    )
    page = boxed(column(STRETCH, row(STRETCH, panel, STRETCH), STRETCH, STRETCH))
    page.setFocusProxy(begin)
    return page
