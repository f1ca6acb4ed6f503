"""Tab follows the layout. Qt's own order is that in which widgets happened to get a parent."""

from collections.abc import Iterator
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QScrollArea, QSplitter, QTabWidget, QWidget


def order_tabs(root: QWidget) -> None:
    for earlier, later in pairwise(_stops(root)):
        QWidget.setTabOrder(earlier, later)


def _stops(item: QWidget | QLayout | None) -> Iterator[QWidget]:
    parts: list[QWidget | QLayout | None] = []
    if isinstance(item, QLayout):
        entries = filter(None, map(item.itemAt, range(item.count())))
        parts = [entry.widget() or entry.layout() for entry in entries]
    elif isinstance(item, QSplitter | QTabWidget):
        parts = [item.tabBar()] if isinstance(item, QTabWidget) else []
        parts += map(item.widget, range(item.count()))
    elif isinstance(item, QScrollArea):
        parts = [item.widget()]
    elif item and item.focusPolicy() & Qt.FocusPolicy.TabFocus:
        yield item
    elif item:
        parts = [item.layout()]
    for part in parts:
        yield from _stops(part)
