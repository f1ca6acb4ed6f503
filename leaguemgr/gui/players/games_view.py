"""A player's games beside the list of players, where there is seldom room for every column."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from PySide6.QtGui import QResizeEvent, QShowEvent

from leaguemgr.gui.session import Session
from leaguemgr.gui.widgets.overrides import called_by_qt
from leaguemgr.gui.widgets.table_model import BLANK
from leaguemgr.gui.widgets.table_view import TableView
from leaguemgr.reports.players.game_lines import with_names_in_one_cell
from leaguemgr.reports.table import For, Table

_ROOM_FOR_NAMES = 10  # in line heights


class GamesView(TableView):
    def __init__(
        self,
        session: Session,
        name: str,
        spare: tuple[str, ...],
        identity: Callable[[Any], object] = id,
    ) -> None:
        """The `spare` columns give way in that order, so that the result and change never do."""
        self._spare, self._whole = spare, BLANK
        self._figure_widths: dict[str, int] | None = {}  # None until the table is seen
        self._left_out: set[str] = set()
        super().__init__(session, name, identity)

    def show_table(self, table: Table) -> None:
        self._whole, self._left_out = with_names_in_one_cell(table), set()
        # Showing it can resize the view, and no column may go before all have been measured.
        self._figure_widths = {}
        super().show_table(self._whole)
        self._figure_widths = None
        self._choose_columns()

    @called_by_qt
    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._choose_columns()

    @called_by_qt
    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._choose_columns()

    def _choose_columns(self) -> None:
        if not self.isVisible():
            return
        if self._figure_widths is None:
            needs = zip(self.content.columns, self._cells.needed, strict=True)
            self._figure_widths = {each.key: width for each, width in needs if not each.is_prose}
        # The scroll bar is always allowed for, since the choice can make it come and go.
        room = self.width() - self.verticalScrollBar().sizeHint().width()
        room -= _ROOM_FOR_NAMES * self.fontMetrics().height() + sum(self._figure_widths.values())
        left_out = set()
        for key in self._spare:
            if room < 0 and key in self._figure_widths:
                left_out.add(key)
                room += self._figure_widths[key]
        if left_out != self._left_out:
            self._left_out = left_out
            columns = [
                replace(each, audience=each.audience & For.DATA) if each.key in left_out else each
                for each in self._whole.columns
            ]
            super().show_table(replace(self._whole, columns=columns))
