"""A wide table's names, kept in view while its figures scroll sideways under them."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QStyle, QStyleOptionViewItem, QTableView, QWidget

from leaguemgr.exporting.cell_drawing import ALIGN
from leaguemgr.gui.widgets.overrides import called_by_qt
from leaguemgr.gui.widgets.table_cells import PADDING, Cells
from leaguemgr.gui.widgets.table_model import TableModel


class PinnedNames(QWidget):
    """It draws the columns up to the first with words in it. Clicks pass through to the rows."""

    def __init__(self, view: QTableView, model: TableModel, cells: Cells) -> None:
        super().__init__(view, visible=False)
        self._view, self._model, self._cells = view, model, cells
        self._widths: list[int] = []
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def follow(self) -> None:
        """Call it when the view has scrolled, or its columns have changed."""
        view, columns = self._view, self._model.columns
        count = next((at for at, column in enumerate(columns, 1) if column.is_prose), 0)
        self._widths = [view.columnWidth(at) for at in range(count)]
        area = view.horizontalHeader().geometry().united(view.viewport().geometry())
        self.setGeometry(area.x(), area.y(), sum(self._widths) + 1, area.height())
        leaves_room = 0 < sum(self._widths) < area.width() / 2
        self.setVisible(leaves_room and view.horizontalScrollBar().value() > 0)
        self.raise_()

    @called_by_qt
    def paintEvent(self, event: QPaintEvent) -> None:
        colours, top, left = self._cells.colours, self._view.horizontalHeader().height(), 0
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), colours["page"])
            for section, width in enumerate(self._widths):
                column, heading = self._model.columns[section], QRect(left, 0, width, top)
                painter.setClipping(False)
                painter.setFont(self._view.font())
                painter.setPen(colours["quiet"])
                words = heading.adjusted(PADDING, 0, -PADDING, 0)
                painter.drawText(words, int(ALIGN[column.align]), column.title)
                painter.setClipRect(left, top, width, self.height())
                self._paint_cells(painter, section, left, top)
                left += width
            painter.setClipping(False)
            painter.fillRect(0, top - 1, left, 1, colours["border"])
            painter.fillRect(left, 0, 1, self.height(), colours["border"])

    def _paint_cells(self, painter: QPainter, section: int, left: int, top: int) -> None:
        view = self._view
        for row in range(max(0, view.rowAt(0)), len(self._model.rows)):
            if (y := top + view.rowViewportPosition(row)) > self.height():
                return
            index, option = self._model.index(row, section), QStyleOptionViewItem()
            option.rect = QRect(left, y, self._widths[section], view.rowHeight(row))
            if view.selectionModel().isSelected(index):
                option.state |= QStyle.StateFlag.State_Selected
            self._cells.paint(painter, option, index)
