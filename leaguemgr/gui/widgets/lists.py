"""Lists whose items are ticked, or put in order."""

from collections.abc import Collection, Iterable
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from leaguemgr.gui.widgets.basics import STRETCH, Field, button, column, row, shortcut
from leaguemgr.gui.widgets.overrides import called_by_qt

_VALUE = Qt.ItemDataRole.UserRole


def value_of(item: QListWidgetItem) -> Any:
    return item.data(_VALUE)


def is_ticked(item: QListWidgetItem) -> bool:
    return item.checkState() == Qt.CheckState.Checked


def set_ticked(item: QListWidgetItem, ticked: bool) -> None:
    item.setCheckState(Qt.CheckState.Checked if ticked else Qt.CheckState.Unchecked)


class FindToTick(Field):
    """Enter is for the name that was found, and never submits the dialog."""

    def __init__(self) -> None:
        super().__init__("Find", "Find, and press Enter to tick…")

    @called_by_qt
    def keyPressEvent(self, event: QKeyEvent) -> None:
        super().keyPressEvent(event)
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            event.accept()


class ValueList(QListWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setUniformItemSizes(True)
        self.ensurePolished()  # or rows added before it is shown are measured without their padding
        self.setAccessibleName(name)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    @property
    def entries(self) -> list[QListWidgetItem]:
        return [self.item(at) for at in range(self.count())]

    def offer(self, options: Iterable[tuple[int | str, str]]) -> None:
        self.clear()
        for value, text in options:
            item = QListWidgetItem(text)
            item.setData(_VALUE, value)
            self.addItem(item)


class TickList(ValueList):
    """A click anywhere on an item ticks or unticks it."""

    _pressed_row = -1

    @property
    def ticked(self) -> list[Any]:
        return [value_of(item) for item in self.entries if is_ticked(item)]

    def tick(self, values: Collection[object]) -> None:
        for item in self.entries:
            set_ticked(item, value_of(item) in values)

    @called_by_qt
    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed_row = self.indexAt(event.position().toPoint()).row()
        super().mousePressEvent(event)

    @called_by_qt
    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        item = self.itemAt(event.position().toPoint())
        is_left = event.button() == Qt.MouseButton.LeftButton
        if item and is_left and self.row(item) == self._pressed_row:
            self.setCurrentItem(item)
            set_ticked(item, not is_ticked(item))
        self.setState(QListWidget.State.NoState)


class OrderedList(QWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.list = ValueList(name)
        self.list.setDragDropMode(QListWidget.DragDropMode.InternalMove)
        up = button("Move up", lambda: self._move(-1), tip="Ctrl+Up")
        down = button("Move down", lambda: self._move(1), tip="Ctrl+Down")
        shortcut(self, "Ctrl+Up", up.click)
        shortcut(self, "Ctrl+Down", down.click)
        self.setLayout(column((self.list, 1), row(up, down, STRETCH)))

    def _move(self, step: int) -> None:
        at = self.list.currentRow()
        if at >= 0 and 0 <= at + step < self.list.count():
            self.list.insertItem(at + step, self.list.takeItem(at))
            self.list.setCurrentRow(at + step)
