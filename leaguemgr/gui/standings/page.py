"""The leaderboard, and the history of whoever is selected."""

from operator import attrgetter

from leaguemgr.gui import local_formats
from leaguemgr.gui.session import Session
from leaguemgr.gui.widgets import exports
from leaguemgr.gui.widgets.basics import (
    STRETCH,
    Choice,
    boxed,
    check,
    column,
    find_field,
    label,
    row,
    split,
)
from leaguemgr.gui.widgets.chart import Chart
from leaguemgr.gui.widgets.exports import Report
from leaguemgr.gui.widgets.figure import history_figure
from leaguemgr.gui.widgets.page import Page
from leaguemgr.gui.widgets.table_view import TableView
from leaguemgr.league.records import Records
from leaguemgr.league.tables.standings import Standings, standings
from leaguemgr.reports.graph import SERIES_COLOURS, rating_graph
from leaguemgr.reports.standings import standings_table
from leaguemgr.reports.table import Table

_LEADERS = 3


class StandingsPage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._found = Standings(None, False, [])
        self.list = Choice("Rating list", self.reload)
        self.as_of = Choice("As of", self.reload)
        self.as_of.limit_width(15)
        self.tag = Choice("Tag", self.reload)
        self.live = check(
            "Live", self.reload, "What closing now would give. It isn't official yet."
        )
        self.everyone = check(
            "Show unranked", self.reload, "Add those who are inactive, retired or short of games."
        )
        self.table = TableView(session, "Standings", attrgetter("player_id"))
        self.table.chosen.connect(self._load_graph)
        self.table.opened.connect(
            lambda found: self.player_wanted.emit(found.player_id, self.list.value)
        )
        self.key = label(role="quiet", wrap=True)
        self.chart = Chart(
            session, "Rating history", "Select players to see their ratings over time.", dates=True
        )
        tools = row(
            *(self.list, self.as_of, self.tag, self.live, self.everyone, STRETCH),
            find_field(self.table.filter),
            exports.export_button(self, session, self.report),
        )
        self.setLayout(
            column(tools, (split(boxed(column((self.table, 1), self.key)), self.chart, (5, 3)), 1))
        )
        self.setFocusProxy(self.table)

    def report(self) -> Report:
        return exports.ready(self.table.content.table)

    def show_latest(self) -> None:
        self.live.setChecked(False)
        self.as_of.choose(None)

    def reload(self) -> None:
        self.offer_lists(self.list)
        self.offer_tags(self.tag)
        self.as_of.setEnabled(not self.live.isChecked())
        list_id, as_of, tag = self.list.value, self.as_of.value, self.tag.value
        live, everyone, write_date = (
            self.live.isChecked(),
            self.everyone.isChecked(),
            local_formats.style().write_date,
        )

        def load(league: Records) -> tuple[Standings, Table, list[tuple[object, str]]]:
            among = league.players.tagged(tag) if tag else None
            found = standings(league, list_id, None if live else as_of, live=live, among=among)
            table = standings_table(
                league, list_id, found, everyone=everyone, tag=tag, write_date=write_date
            )
            closed, days = league.last_closed, league.ratings.periods(list_id).tolist()
            latest = None if closed is None else league.calendar.start(closed)
            earlier = [(day, f"As of {write_date(day)}") for day in reversed(days) if day != latest]
            return (
                found,
                table,
                [(None, f"As of {write_date(latest)}" if latest else "Nothing closed"), *earlier],
            )

        self.session.read(self, load, self._show)

    def _show(self, loaded: tuple[Standings, Table, list[tuple[object, str]]]) -> None:
        self._found, table, periods = loaded
        self.as_of.offer(periods)
        self.table.show_table(table)
        live = "Live, with the waiting results, and not yet official. " * self._found.live
        self.key.setText(live + table.note if table.rows else "")
        self._load_graph()

    def _load_graph(self) -> None:
        rows = self.table.selected or self.table.content.table.rows[:_LEADERS]
        players = [each.player_id for each in rows[: len(SERIES_COLOURS)]]
        list_id, (period, live, _) = self.list.value, self._found
        self.session.read(
            self,
            lambda league: history_figure(
                rating_graph(league, list_id, players, period, live=live)
            ),
            self.chart.draw,
        )
