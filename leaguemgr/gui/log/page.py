"""What was changed, and when."""

from operator import attrgetter

from PySide6.QtWidgets import QPlainTextEdit

from leaguemgr.gui.players.anonymise import Anonymise
from leaguemgr.gui.session import Session
from leaguemgr.gui.widgets import exports
from leaguemgr.gui.widgets.basics import STRETCH, button, column, find_field, row, split
from leaguemgr.gui.widgets.exports import Report
from leaguemgr.gui.widgets.page import Page
from leaguemgr.gui.widgets.table_view import TableView
from leaguemgr.reports.log import log_report
from leaguemgr.reports.table import Table

ENTRIES_AT_A_TIME = 2000


class LogPage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._most = ENTRIES_AT_A_TIME
        self.table = TableView(session, "Log", attrgetter("id"), lines=2)
        self.table.chosen.connect(self._show_in_full)
        self._older = button("Show older", self._show_older, "link")
        self.in_full = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.in_full.setAccessibleName("The selected entry in full")
        self.in_full.setPlaceholderText("Select an entry to read all of it here.")
        tools = row(
            find_field(self.table.filter),
            self._older,
            STRETCH,
            button("Anonymise a former player…", lambda: Anonymise(self, session).open(), "link"),
            exports.export_button(self, session, self.report),
        )
        self.setLayout(column(tools, (split(self.table, self.in_full, (5, 1)), 1)))
        self.setFocusProxy(self.table)

    def report(self) -> Report:
        return Report("Log", log_report)

    def reload(self) -> None:
        most = self._most
        self.session.read(self, lambda league: log_report(league, most), self._show)

    def _show(self, table: Table) -> None:
        unused = [key for key in ("reason", "effect") if not any(map(attrgetter(key), table.rows))]
        self.table.show_table(table.without(*unused))
        self._older.setVisible(len(table.rows) == self._most)
        self._show_in_full()

    def _show_older(self) -> None:
        self._most += ENTRIES_AT_A_TIME
        self.reload()

    def _show_in_full(self) -> None:
        parts = [
            part
            for entry in self.table.selected[:1]
            for part in (entry.summary, entry.effect, entry.reason)
        ]
        self.in_full.setPlainText("\n".join(filter(None, parts)))
