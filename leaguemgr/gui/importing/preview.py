"""The part of the import dialog that shows the file's cells, and the role of each column."""

from collections.abc import Callable, Mapping

from PySide6.QtWidgets import QTableWidget, QTableWidgetItem

from leaguemgr.gui import theme
from leaguemgr.gui.widgets.basics import Choice
from leaguemgr.importing.columns.layout import Layout, as_given
from leaguemgr.importing.formats.sheet import Sheet
from leaguemgr.importing.options import GivenColumns

_ROWS, _COLUMNS, _WIDEST = 25, 40, 240


class PlainGrid(QTableWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setTabKeyNavigation(False)
        self.setWordWrap(False)
        self.setAccessibleName(name)
        self.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.setSelectionMode(QTableWidget.SelectionMode.NoSelection)
        self.setHorizontalScrollMode(QTableWidget.ScrollMode.ScrollPerPixel)


class SheetPreview(PlainGrid):
    """The first rows, with each column's role above it."""

    def __init__(self, changed: Callable[[], object]) -> None:
        super().__init__("The file")
        self._changed = changed
        self._shown: object = None
        self.roles: list[Choice] = []
        self.read: GivenColumns = ()  # the roles in the last reading
        self._out_of_sight: dict[int, str] = {}  # the roles of columns too far to the right
        self.horizontalHeader().hide()
        self.horizontalHeader().setMaximumSectionSize(_WIDEST)

    def columns(self) -> GivenColumns:
        roles = {at: choice.value for at, choice in enumerate(self.roles)} | self._out_of_sight
        return tuple((role, str(at + 1)) for at, role in sorted(roles.items()) if role)

    def show_sheet(self, sheet: Sheet, layout: Layout, roles: Mapping[str, str]) -> None:
        start, width = layout.grid.header_row or 0, min(len(layout.grid.columns), _COLUMNS)
        rows = [row[:width] for row in sheet.rows[start : start + _ROWS]]
        if (rows, roles) != self._shown:
            self._shown = rows, roles
            self._fill(rows, start, width, roles)
        found, self.read = layout.role_at, as_given(layout.roles)
        self._out_of_sight = {at: role for at, role in found.items() if at >= width}
        colours = theme.colours()
        for position, choice in enumerate(self.roles):
            choice.blockSignals(True)
            choice.choose(found.get(position))
            choice.blockSignals(False)
            for at in range(len(rows)):
                if item := self.item(at + 1, position):
                    item.setForeground(colours["ink" if position in found else "disabled"])

    def _fill(
        self, rows: list[list[str]], start: int, width: int, roles: Mapping[str, str]
    ) -> None:
        self.setRowCount(0)
        self.setRowCount(len(rows) + 1)
        self.setColumnCount(width)
        self.setVerticalHeaderLabels(["Role", *(str(start + at + 1) for at in range(len(rows)))])
        options = [(None, "Ignore"), *roles.items()]
        self.roles = [
            Choice(f"Role of column {at + 1}", self._changed, options) for at in range(width)
        ]
        for position, choice in enumerate(self.roles):
            choice.limit_width(10)
            self.setCellWidget(0, position, choice)
        for at, row in enumerate(rows, start=1):
            for position, cell in enumerate(row):
                self.setItem(at, position, QTableWidgetItem(cell.strip()[:200]))
        self.resizeColumnsToContents()
        self.resizeRowsToContents()
