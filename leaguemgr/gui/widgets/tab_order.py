"""Tab follows the layout. Qt's own order is that in which widgets happened to get a parent."""

from collections.abc import Iterator
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QScrollArea, QSplitter, QTabWidget, QWidget

_DIRECT = Qt.FindChildOption.FindDirectChildrenOnly


def order_tabs(root: QWidget) -> None:
    for earlier, later in pairwise(_stops(root)):
        QWidget.setTabOrder(earlier, later)


def _stops(item: QWidget | QLayout | None) -> Iterator[QWidget]:
    parts: list[QWidget | QLayout | None] = []
    if isinstance(item, QLayout):
        # Not by itemAt, whose Python wrappers would outlive the items that Qt deletes.
        owner = item.parentWidget()
        widgets = owner.findChildren(QWidget, options=_DIRECT) if owner else []
        inside: list[QWidget | QLayout] = [*widgets, *item.findChildren(QLayout, options=_DIRECT)]
        places = {item.indexOf(part): part for part in inside}
        parts = [places[at] for at in sorted(places) if at >= 0]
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
