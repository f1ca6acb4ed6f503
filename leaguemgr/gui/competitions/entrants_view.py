"""A table with a row for each entrant: a line parts its groups, and its names stay in view."""

from operator import attrgetter

from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import QStyle, QStyleOptionViewItem, QWidget

from leaguemgr.gui import theme
from leaguemgr.gui.session import Session
from leaguemgr.gui.widgets.overrides import called_by_qt
from leaguemgr.gui.widgets.table_view import TableView


class EntrantsView(TableView):
    def __init__(self, session: Session, name: str) -> None:
        super().__init__(session, name, attrgetter("entrant"), single=True)
        self._cover = QWidget(self.horizontalHeader(), visible=False)  # over the pinned names
        self._cover.setAutoFillBackground(True)
        self._cover.setBackgroundRole(QPalette.ColorRole.Base)
        self.horizontalScrollBar().valueChanged.connect(self._follow_scroll)

    @property
    def _names(self) -> int:
        return next((at for at, each in enumerate(self.content.columns) if each.is_prose), 0)

    def _follow_scroll(self) -> None:
        self._cover.resize(self.columnWidth(self._names), self.horizontalHeader().height() - 1)
        self._cover.setVisible(self.columnViewportPosition(self._names) < 0)
        self.viewport().update()

    @called_by_qt
    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        rows, colours, width = self.content.rows, theme.colours(), self.viewport().width()
        if not rows:
            return
        last = self.rowAt(self.viewport().height())
        with QPainter(self.viewport()) as painter:
            for at in range(max(0, self.rowAt(0)), len(rows) if last < 0 else last + 1):
                self._pin_name(painter, at, colours["page"])
                if at and rows[at].group != rows[at - 1].group:
                    painter.fillRect(
                        0, self.rowViewportPosition(at) - 1, width, 1, colours["quiet"]
                    )

    def _pin_name(self, painter: QPainter, at: int, background: QColor) -> None:
        section = self._names
        if self.columnViewportPosition(section) >= 0:
            return
        option, index = QStyleOptionViewItem(), self.content.index(at, section)
        option.rect = self.visualRect(index).translated(-self.columnViewportPosition(section), 0)
        if self.selectionModel().isSelected(index):
            option.state |= QStyle.StateFlag.State_Selected
        painter.fillRect(option.rect, background)
        self.itemDelegate().paint(painter, option, index)
