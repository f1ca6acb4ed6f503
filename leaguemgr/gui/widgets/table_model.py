"""A Table for Qt's views, sorted and filtered here: a proxy model is hundreds of times slower."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt

from leaguemgr.exporting.cell_drawing import ALIGN
from leaguemgr.gui import local_formats
from leaguemgr.gui.widgets.basics import tooltip
from leaguemgr.gui.widgets.overrides import called_by_qt
from leaguemgr.model.names import search_key
from leaguemgr.reports.table import FIGURES, WORDS, Column, For, Kind, Table

Index = QModelIndex | QPersistentModelIndex
ROOT = QModelIndex()
BLANK = Table("", [], [], empty="")  # until there is something to show


class TableModel(QAbstractTableModel):
    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.table = BLANK
        self.columns: list[Column] = []
        self.rows: Sequence[Any] = []
        self.style = local_formats.style()
        self.wanted = ""
        self._sorted_by: tuple[str, bool] | None = None  # the column's key, and whether downwards
        self._searchable: list[str] | None = None

    def show(self, table: Table) -> None:
        self.beginResetModel()
        self.table, self.columns, self._searchable = table, table.columns_for(For.PEOPLE), None
        self._arrange()
        self.endResetModel()

    @property
    def wraps(self) -> bool:
        """Whether its rows differ in height."""
        return any(column.kind is Kind.PHRASE for column in self.columns)

    def find(self, text: str) -> None:
        self.wanted = text
        self._rearrange()

    def next_order(self, section: int) -> None:
        """Clicks on a header go through the useful direction, the other, and the report's own."""
        column = self.columns[section]
        downwards_first = column.kind not in WORDS and column.key.partition("_")[0] != "rank"
        orders = [None, (column.key, downwards_first), (column.key, not downwards_first)]
        at = orders.index(self._sorted_by) if self._sorted_by in orders else 0
        self._sorted_by = orders[(at + 1) % 3]
        self._rearrange()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.columns)

    @called_by_qt
    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if not index.isValid():
            return None
        column, row = self.columns[index.column()], self.rows[index.row()]
        if role not in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole):
            return None
        return column.full_text(row, self.style)

    @called_by_qt
    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> Any:
        if orientation != Qt.Orientation.Horizontal or not 0 <= section < len(self.columns):
            return None
        column = self.columns[section]
        if role == Qt.ItemDataRole.DisplayRole:
            arrow = {(column.key, True): "↓", (column.key, False): "↑"}.get(
                self._sorted_by or ("", True), ""
            )
            return arrow + column.title if column.kind in FIGURES else column.title + arrow
        if role == Qt.ItemDataRole.ToolTipRole:
            return tooltip(column.help)
        return ALIGN[column.align] if role == Qt.ItemDataRole.TextAlignmentRole else None

    def _rearrange(self) -> None:
        self.beginResetModel()
        self._arrange()
        self.endResetModel()

    def _arrange(self) -> None:
        rows = self.table.rows
        if words := search_key(self.wanted).split():
            if self._searchable is None:
                texts = [c for c in self.columns if c.is_prose]
                self._searchable = [
                    search_key(" ".join([c.full_text(row) for c in texts])) for row in rows
                ]
            pairs = zip(rows, self._searchable, strict=True)
            rows = [row for row, text in pairs if all(word in text for word in words)]
        key, downwards = self._sorted_by or ("", False)
        if column := next((column for column in self.columns if column.key == key), None):
            get = column.order or column.getter
            if column.kind in WORDS and not column.order:
                rows = sorted(rows, key=lambda row: search_key(column.text(row)), reverse=downwards)
            else:
                known = sorted(
                    (row for row in rows if get(row) is not None), key=get, reverse=downwards
                )
                rows = known + [row for row in rows if get(row) is None]
        self.rows = rows
