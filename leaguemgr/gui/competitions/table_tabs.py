"""A competition's table with its reasons, and its chart or grids, as they stand or stood."""

from collections.abc import Callable
from itertools import pairwise

from leaguemgr.gui.competitions.entrants_view import EntrantsView
from leaguemgr.gui.competitions.printouts import of_competition
from leaguemgr.gui.competitions.shown import Shown
from leaguemgr.gui.competitions.tab import Tab
from leaguemgr.gui.session import Session
from leaguemgr.gui.widgets.basics import STRETCH, Choice, find_field, row
from leaguemgr.gui.widgets.exports import Report
from leaguemgr.gui.widgets.messages import Remark
from leaguemgr.gui.widgets.table_model import BLANK
from leaguemgr.league.records import Records
from leaguemgr.model.competitions import CompetitionState
from leaguemgr.reports.competitions import crosstable_report, table_report, why_above
from leaguemgr.reports.table import Table

_WHY = "Select a row to see why it stands there."


class _ReportTab(Tab):
    def __init__(
        self,
        session: Session,
        title: str,
        build: Callable[[Records, CompetitionState, int | None], Table],
    ) -> None:
        super().__init__(session, title)
        self._build = build
        self.when = Choice("As it stood", self._read)
        self.table = EntrantsView(session, title)
        self.note = Remark()
        self.lay_out(
            row(self.when, STRETCH, find_field(self.table.filter)), (self.table, 1), self.note
        )
        self.setFocusProxy(self.table)

    def start_afresh(self) -> None:
        self.when.offer([])
        self._show(BLANK)

    def refresh(self) -> None:
        shown = self.shown
        rounds = () if shown.words.is_ladder else range(shown.state.latest_round - 1, 0, -1)
        earlier = [(each, f"After {shown.round_word} {each}") for each in rounds]
        self.when.offer([(None, "As it stands"), *earlier])
        self.when.setVisible(bool(earlier))
        self._read()

    def report(self) -> Report:
        return of_competition(self.shown, self.title.lower(), self._build, self.when.value)

    def describe(self) -> None:
        self.note.say(self.table.content.table.note, "quiet")

    def _read(self) -> None:
        state, round, build = self.shown.state, self.when.value, self._build
        self.session.read_snapshot(
            self, lambda league: build(league, state, round), self._show, self.note.refuse
        )

    def _show(self, table: Table) -> None:
        self.table.show_table(table)
        self.describe()


class TableTab(_ReportTab):
    def __init__(self, session: Session) -> None:
        super().__init__(session, "Table", table_report)
        self.note.setMinimumHeight(2 * self.fontMetrics().lineSpacing())
        self.table.chosen.connect(self.describe)

    def describe(self) -> None:
        table = self.table.content.table
        if not (chosen := self.table.selected):
            self.note.say(f"{table.note} {_WHY}".strip() if table.rows else "", "quiet")
            return
        state, group = (
            self.shown.state,
            [each for each in table.rows if each.group == chosen[0].group],
        )
        at = group.index(chosen[0])
        neighbours = list(pairwise(group[max(0, at - 1) : at + 2]))

        def explain(league: Records) -> str:
            return "\n".join(why_above(league, state, *pair) for pair in neighbours)

        self.session.read(self, explain, self.note.say)


class CrosstableTab(_ReportTab):
    def __init__(self, session: Session) -> None:
        super().__init__(session, "Crosstable", crosstable_report)

    def applies_to(self, shown: Shown) -> bool:
        return shown.has_crosstable
