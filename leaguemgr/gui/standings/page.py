"""The leaderboard, and the history of whoever is selected."""

from collections.abc import Callable
from datetime import date
from operator import attrgetter

from PySide6.QtCore import QTimer
from PySide6.QtGui import QResizeEvent

from leaguemgr.gui import local_formats
from leaguemgr.gui.session import Session
from leaguemgr.gui.widgets import exports
from leaguemgr.gui.widgets.basics import (
    MARGIN,
    STRETCH,
    Choice,
    check,
    column,
    find_field,
    label,
    row,
)
from leaguemgr.gui.widgets.exports import Report
from leaguemgr.gui.widgets.history_chart import HistoryChart
from leaguemgr.gui.widgets.overrides import called_by_qt
from leaguemgr.gui.widgets.page import Page
from leaguemgr.gui.widgets.table_view import TableView
from leaguemgr.league.records import Records
from leaguemgr.league.tables.standings import Standings, standings
from leaguemgr.reports.graph import TimeSpan, rating_graph
from leaguemgr.reports.graph_layout import SERIES_COLOURS
from leaguemgr.reports.rank_order import why_below
from leaguemgr.reports.standings import after, standings_table
from leaguemgr.reports.table import Table

_LEADERS = 3
_NARROWEST_GRAPH, _LONGER_BARS = 300, 100  # pixels


class StandingsPage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._found = Standings(None, False, [])
        self.list = Choice("Rating list", self.reload)
        self.as_of = Choice("Standings after", self.reload)
        self.as_of.limit_width(23)
        self.tag = Choice("Tag", self.reload)
        self.live = check(
            "Live", self.reload, "What closing now would give. It isn't official yet."
        )
        self.everyone = check(
            "Show unranked", self.reload, "Add those who are inactive, retired or short of games."
        )
        self.table = TableView(session, "Standings", attrgetter("player_id"))
        self.table.chosen.connect(self._explain)
        # By a timer, so that the table is painted before any work on the graph begins.
        self._graph_due = QTimer(self, singleShot=True)
        self._graph_due.timeout.connect(self._load_graph)
        self.table.chosen.connect(self._graph_due.start)
        self.table.opened.connect(
            lambda found: self.player_wanted.emit(found.player_id, self.list.value)
        )
        self.key = label(role="quiet", wrap=True)
        empty = "Select players to see their ratings over time."
        self.chart = HistoryChart(session, "Rating history", empty, TimeSpan.YEAR)
        self.chart.hide()
        self.graph = check(
            "Show graph", self._fold, "Show the selected players' ratings over time."
        )
        self._graph_was_chosen = False
        self.graph.clicked.connect(self._keep_graph_choice)
        tools = row(
            *(self.list, self.as_of, self.tag, self.live, STRETCH),
            find_field(self.table.filter),
            exports.export_button(self, session, self.report, self._for_a_picture),
        )
        body = row((self.table, 1), (self.chart, 9), gap=MARGIN)
        foot = row((self.key, 1), self.everyone, self.graph, gap=MARGIN)
        self.setLayout(column(tools, (body, 1), foot))
        self.setFocusProxy(self.table)

    def report(self) -> Report:
        return exports.ready(self.table.content.table)

    @called_by_qt
    def resizeEvent(self, event: QResizeEvent) -> None:
        self._share_width()

    def show_latest(self) -> None:
        self.live.setChecked(False)
        self.as_of.choose(None)

    def reload(self) -> None:
        self.offer_lists(self.list)
        self.offer_tags(self.tag)
        self.as_of.setEnabled(not self.live.isChecked())
        build, list_id = self._as_chosen(), self.list.value
        write_date = local_formats.style().write_date
        self.session.read(
            self, lambda league: (*build(league), _periods(league, list_id, write_date)), self._show
        )

    def _as_chosen(self) -> Callable[[Records], tuple[Standings, Table]]:
        list_id, as_of, tag = self.list.value, self.as_of.value, self.tag.value
        live, everyone = self.live.isChecked(), self.everyone.isChecked()
        write_date = local_formats.style().write_date

        def build(league: Records) -> tuple[Standings, Table]:
            among = league.players.tagged(tag) if tag else None
            found = standings(league, list_id, None if live else as_of, live=live, among=among)
            return found, standings_table(
                league, list_id, found, everyone=everyone, tag=tag, write_date=write_date
            )

        return build

    def _for_a_picture(self) -> Callable[[Records], Table]:
        build = self._as_chosen()
        return lambda league: build(league)[1]

    def _show(self, loaded: tuple[Standings, Table, list[tuple[object, str]]]) -> None:
        self._found, table, periods = loaded
        self.as_of.offer(periods)
        self.table.show_table(table)
        self._explain()
        self._share_width()
        self._graph_due.start()

    def _explain(self) -> None:
        """The key to the table, or why the selected player stands below somebody rated lower."""
        table, selected = self.table.content.table, self.table.selected
        why = why_below(table.rows, selected[0]) if len(selected) == 1 else ""
        live = "Live, with the waiting results, and not yet official. " * self._found.live
        self.key.setText(live + (why or table.note) if table.rows else "")

    def _keep_graph_choice(self) -> None:
        self._graph_was_chosen = True

    def _share_width(self) -> None:
        """The table comes first, so unless asked for, the graph is there only if it has room."""
        scroll_bar = self.table.verticalScrollBar().sizeHint().width()
        spare = self.width() - self.table.width_needed - scroll_bar - MARGIN - 4
        if not self._graph_was_chosen:
            self.graph.setChecked(bool(self._found.rows) and spare >= _NARROWEST_GRAPH)
        self.chart.setMaximumWidth(
            max(_NARROWEST_GRAPH, min(spare - _LONGER_BARS, self.width() // 3))
        )

    def _fold(self) -> None:
        self.chart.setVisible(self.graph.isChecked())
        self._graph_due.start()

    def _load_graph(self) -> None:
        if not self.graph.isChecked():
            return
        rows = self.table.selected or self.table.content.table.rows[:_LEADERS]
        players = [each.player_id for each in rows[: len(SERIES_COLOURS)]]
        list_id, (period, live, _) = self.list.value, self._found
        self.session.read(
            self,
            lambda league: rating_graph(league, list_id, players, period, live=live),
            self.chart.show_history,
        )


def _periods(
    league: Records, list_id: int, write_date: Callable[[date], str]
) -> list[tuple[object, str]]:
    """The last closed one, and then each earlier one that had games."""
    calendar, closed, days = league.calendar, league.last_closed, league.ratings.periods(list_id)
    if closed is None:
        return [(None, "Nothing closed")]
    earlier = days[calendar.numbers(days) != closed][::-1].tolist()
    return [
        (None, after(calendar, calendar.start(closed), write_date)),
        *((day, after(calendar, day, write_date)) for day in earlier),
    ]
