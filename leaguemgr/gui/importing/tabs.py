"""The import dialog's tabs, which show what the file would do to the league."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtWidgets import QTabWidget, QWidget

from leaguemgr.gui.importing.answers import ChangedRows, FixtureChoices, LeftOutRows, NameChoices
from leaguemgr.gui.session import Session
from leaguemgr.gui.widgets.table_view import TableView
from leaguemgr.importing import summary
from leaguemgr.importing.options import Options, Topic
from leaguemgr.importing.plan import Plan

_SHOWN_ROWS = 2000


class ImportTabs(QTabWidget):
    def __init__(self, session: Session, changed: Callable[[], object]) -> None:
        super().__init__()
        self.games = TableView(session, "As understood")
        self.names = NameChoices(changed)
        self.left_out = LeftOutRows(changed)
        self.changed_rows = ChangedRows(changed)
        self.known = TableView(session, "Already in the league")
        self.fixtures = FixtureChoices(changed)
        answered = self.names, self.left_out, self.changed_rows, self.fixtures
        for tab in (self.games, *answered, self.known):
            self.addTab(tab, tab.accessibleName())

    def with_answers(self, options: Options) -> Options:
        return replace(
            options,
            same_as=dict(self.names.same_as),
            different=tuple(self.names.different),
            not_corrections=self.changed_rows.not_corrections,
            counts_for=dict(self.fixtures.counts_for),
            mends=self.left_out.mends,
        )

    def forget_answers(self) -> None:
        self.names.forget()
        self.left_out.forget()
        self.fixtures.counts_for.clear()
        self.changed_rows.show_rows([], all_new=False)

    def show_plan(self, plan: Plan) -> None:
        options = plan.reading.options
        changed_rows = plan.games.changed_rows if plan.games else []
        understood = (
            summary.members_table(plan)
            if options.roster
            else summary.records_table(plan.new, options.day)
        )
        known = summary.records_table(plan.known, None)
        for view, table in ((self.games, understood), (self.known, known)):
            view.show_table(replace(table, rows=table.rows[:_SHOWN_ROWS]))
        self.names.show_plan(plan)
        self.left_out.show_plan(plan)
        self.changed_rows.show_rows(changed_rows, all_new=options.changed_rows == "add")
        self._count(self.games, len(understood.rows))
        alike = f", {len(plan.suggestions)} to check" if plan.suggestions else ""
        self._count(self.names, len(plan.new_players), alike)
        self._count(self.left_out, len(plan.left_out))
        if plan.games:
            self.fixtures.show_rows(plan.games.fixture_rows, plan.games.incoming.day)
        for tab, total in (
            (self.changed_rows, len(changed_rows)),
            (self.fixtures, len(plan.games.fixture_rows) if plan.games else 0),
            (self.known, len(plan.known)),
        ):
            self._count(tab, total)
            self.setTabVisible(self.indexOf(tab), bool(total))

    def turn_to(self, topic: Topic) -> None:
        """The tab that shows what a question is about."""
        tabs = {
            "names": self.names,
            "early_dates": self.left_out,
            "changed_rows": self.changed_rows,
            "fixtures": self.fixtures,
            "matches": self.known,
        }
        self.setCurrentWidget(tabs.get(topic, self.games))

    def _count(self, tab: QWidget, total: int, remark: str = "") -> None:
        self.setTabText(self.indexOf(tab), f"{tab.accessibleName()} ({total:,}{remark})")
