"""The one view of a Table. Every table sorts, filters, copies and exports."""

from collections.abc import Callable, Collection
from functools import partial
from typing import Any

from PySide6.QtCore import QEvent, QItemSelection, QItemSelectionModel, QModelIndex, Qt, Signal
from PySide6.QtGui import (
    QAction,
    QContextMenuEvent,
    QGuiApplication,
    QHelpEvent,
    QKeyEvent,
    QKeySequence,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QShowEvent,
)
from PySide6.QtWidgets import QHeaderView, QMenu, QTableView, QToolTip

from leaguemgr.exporting.text import as_cells
from leaguemgr.gui.session import Session
from leaguemgr.gui.widgets import exports
from leaguemgr.gui.widgets.basics import menu_text, tooltip
from leaguemgr.gui.widgets.overrides import called_by_qt
from leaguemgr.gui.widgets.pinned_names import PinnedNames
from leaguemgr.gui.widgets.table_cells import Cells
from leaguemgr.gui.widgets.table_model import TableModel
from leaguemgr.reports.table import Table


class TableView(QTableView):
    chosen = Signal()  # the user changed the selection
    opened = Signal(object)  # a row, by double click or Enter

    def __init__(
        self,
        session: Session,
        name: str,
        identity: Callable[[Any], object] = id,
        *,
        lines: int = 1,
        single: bool = False,
    ) -> None:
        """Rows with the same `identity` stay selected when the table is shown afresh."""
        super().__init__(showGrid=False, wordWrap=False)
        self.setTabKeyNavigation(False)
        self._identity, self._restoring = identity, False
        self._fitting, self._most_rows = False, 0
        self.content = TableModel(self)
        self._cells = Cells(self, self.content, lines)
        self._pinned = PinnedNames(self, self.content, self._cells)
        self.setModel(self.content)
        self.setItemDelegate(self._cells)
        self.setAccessibleName(name)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        modes = QTableView.SelectionMode
        self.setSelectionMode(modes.SingleSelection if single else modes.ExtendedSelection)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.verticalHeader().hide()
        header = self.horizontalHeader()
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header.setMinimumSectionSize(10)
        # With the view's own, the header asks about every selected cell each time it is drawn.
        header.setSelectionModel(QItemSelectionModel(self.content, header))
        header.sectionClicked.connect(
            lambda at: self._keeping_selection(lambda: self.content.next_order(at))
        )
        self.doubleClicked.connect(lambda index: self.opened.emit(self.content.rows[index.row()]))
        self.add_action("&Copy", self.copy, QKeySequence.StandardKey.Copy)
        sort_by = QMenu("&Sort by", self)
        sort_by.aboutToShow.connect(lambda: self._offer_sorting(sort_by))
        self.addAction(sort_by.menuAction())
        if session.has_league:
            self.add_action(
                "E&xport…", lambda: exports.export(self, session, exports.ready(self.content.table))
            )

    @property
    def selected(self) -> list[Any]:
        spans = sorted((span.top(), span.bottom()) for span in self.selectionModel().selection())  # type: ignore[attr-defined,unused-ignore]
        return [
            self.content.rows[at]
            for at in dict.fromkeys(i for a, b in spans for i in range(a, b + 1))
        ]

    def show_table(self, table: Table) -> None:

        def show() -> None:
            self.content.show(table)
            modes = QTableView.ScrollMode  # a row that wraps can be taller than the view
            self.setVerticalScrollMode(
                modes.ScrollPerPixel if self.content.wraps else modes.ScrollPerItem
            )
            self._fit(measure=True)

        self._keeping_selection(show)

    @property
    def width_needed(self) -> int:
        """To show every cell in full."""
        return sum(self._cells.needed)

    def fit_height(self, most: int = 10) -> None:
        """For a short table that shouldn't take more room than its rows."""
        self._most_rows = most
        heights = map(self._cells.height_of, range(min(len(self.content.rows), most)))
        rows = min(sum(heights), most * self._cells.row_height)
        self.setFixedHeight(self.horizontalHeader().sizeHint().height() + rows + 14)

    def redraw(self) -> None:
        """When the same rows have more to show."""
        self._fit(measure=True)
        self.viewport().update()

    def filter(self, text: str) -> None:
        self._keeping_selection(lambda: self.content.find(text))

    def select(self, identities: Collection[object], *, scroll: bool = True) -> None:
        found = (
            [at for at, row in enumerate(self.content.rows) if self._identity(row) in identities]
            if identities
            else []
        )
        selection, model, start = QItemSelection(), self.content, 0
        for end, at in enumerate(found):
            if found[end + 1 : end + 2] != [at + 1]:
                selection.select(
                    model.index(found[start], 0), model.index(at, len(model.columns) - 1)
                )
                start = end + 1
        flags = QItemSelectionModel.SelectionFlag
        self._restoring = True
        self.setAutoScroll(scroll)
        if found:
            self.selectionModel().setCurrentIndex(model.index(found[0], 0), flags.NoUpdate)
        self.selectionModel().select(selection, flags.ClearAndSelect)
        self.setAutoScroll(True)
        self._restoring = False

    def add_action(self, text: str, act: Callable[[], object], keys: Any = None) -> QAction:
        action = QAction(text, self, shortcutContext=Qt.ShortcutContext.WidgetShortcut)
        action.setShortcut(QKeySequence(keys or ""))
        action.triggered.connect(lambda: act())
        self.addAction(action)
        return action

    def copy(self) -> None:
        """The selected rows, or all if there is no selection."""
        content = self.content
        QGuiApplication.clipboard().setText(
            as_cells(content.columns, self.selected or content.rows, content.style)
        )

    @called_by_qt
    def selectionChanged(self, selected: QItemSelection, deselected: QItemSelection) -> None:
        self.viewport().update()
        if selected.count() == 1 and selected.first().height() == 1:
            super().selectionChanged(selected, deselected)  # for screen readers; slow on many rows
        if not self._restoring:
            self.chosen.emit()

    @called_by_qt
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and (rows := self.selected):
            self.opened.emit(rows[0])
        else:
            super().keyPressEvent(event)

    @called_by_qt
    def moveCursor(
        self, action: QTableView.CursorAction, modifiers: Qt.KeyboardModifier
    ) -> QModelIndex:
        """Whole rows are selected, so Home and End go to the first and the last."""
        if action in (QTableView.CursorAction.MoveHome, QTableView.CursorAction.MoveEnd):
            modifiers |= Qt.KeyboardModifier.ControlModifier
        return super().moveCursor(action, modifiers)

    @called_by_qt
    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        """Qt's own menu of actions waits here, and stops every other Python thread meanwhile."""
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addActions(self.actions())
        menu.popup(event.globalPos())

    @called_by_qt
    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            index: QModelIndex = self.indexAt(event.pos())
            cut = index.isValid() and self._cells.is_cut_short(index)
            QToolTip.showText(event.globalPos(), tooltip(index.data()) if cut else "", self)
            return True
        return super().viewportEvent(event)

    @called_by_qt
    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        restyled = (QEvent.Type.PaletteChange, QEvent.Type.FontChange, QEvent.Type.StyleChange)
        if event.type() in restyled and hasattr(self, "_cells"):
            self._cells.restyle()
            self._fit(measure=True)

    @called_by_qt
    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    @called_by_qt
    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._fit()

    @called_by_qt
    def scrollContentsBy(self, dx: int, dy: int) -> None:
        super().scrollContentsBy(dx, dy)
        self._fit_rows()
        self._pinned.follow()

    @called_by_qt
    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.hasFocus() and not self.selectionModel().hasSelection():
            with QPainter(self.viewport()) as painter:
                painter.fillRect(0, 0, self.viewport().width(), 1, self._cells.colours["accent"])
        if not self.content.rows:
            with QPainter(self.viewport()) as painter:
                painter.setPen(self._cells.colours["quiet"])
                table = self.content.table
                text = "Nothing matches." if table.rows else table.empty_with_advice
                flags = int(Qt.AlignmentFlag.AlignCenter) | int(Qt.TextFlag.TextWordWrap)
                painter.drawText(self.viewport().rect(), flags, text)

    def _offer_sorting(self, menu: QMenu) -> None:
        """The same as a click on the heading, for the keyboard."""
        menu.clear()
        clicked = self.horizontalHeader().sectionClicked
        for at, column in enumerate(self.content.columns):
            if column.title:
                menu.addAction(menu_text(column.title), partial(clicked.emit, at))

    def _keeping_selection(self, rearrange: Callable[[], None]) -> None:
        identities, scrolled = (
            set(map(self._identity, self.selected)),
            self.verticalScrollBar().value(),
        )
        rearrange()
        self.select(identities, scroll=False)
        self.verticalScrollBar().setValue(scrolled)
        self._fit_rows()

    def _fit(self, *, measure: bool = False) -> None:
        if measure:
            self._cells.measure()
            self.verticalHeader().setDefaultSectionSize(self._cells.row_height)
        if not self.isVisible():
            return
        for section, width in enumerate(self._cells.widths(self.viewport().width())):
            self.setColumnWidth(section, width)
        self._fit_rows()
        self._pinned.follow()
        if self._most_rows and self.content.wraps:
            self.fit_height(self._most_rows)

    def _fit_rows(self) -> None:
        """Only those in view, so that a long table is as quick as a short one."""
        if self._fitting or not (self.content.wraps and self.isVisible()):
            return
        self._fitting, bar, room = True, self.verticalScrollBar(), self.viewport().height()
        at_the_end, count = 0 < bar.maximum() == bar.value(), len(self.content.rows)
        top = max(0, self.rowAt(0))
        for at in range(top, min(count, top + room // self._cells.row_height + 2)):
            self.setRowHeight(at, self._cells.height_of(at))
        self.updateGeometries()
        if at_the_end:
            bar.setValue(bar.maximum())
        self._fitting = False
