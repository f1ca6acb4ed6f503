"""One player's page."""

from PySide6.QtGui import QGuiApplication, QShowEvent
from PySide6.QtWidgets import QTabWidget, QWidget

from leaguemgr.exporting.text import explanation_as_text
from leaguemgr.gui import local_formats
from leaguemgr.gui.session import Session
from leaguemgr.gui.widgets.basics import (
    STRETCH,
    Choice,
    Item,
    boxed,
    button,
    check,
    column,
    label,
    row,
    tooltip,
)
from leaguemgr.gui.widgets.chart import Chart
from leaguemgr.gui.widgets.exports import PDF_ONLY, Report
from leaguemgr.gui.widgets.figure import history_figure
from leaguemgr.gui.widgets.messages import OneLine
from leaguemgr.gui.widgets.overrides import called_by_qt
from leaguemgr.gui.widgets.table_view import TableView
from leaguemgr.league.privacy import as_published
from leaguemgr.league.records import Records
from leaguemgr.model.games import side_name
from leaguemgr.model.wording import signed
from leaguemgr.reports.graph import Series
from leaguemgr.reports.players.explanation import Explanation, explain
from leaguemgr.reports.players.profile import Profile, player_card, profile

_FACTS = 5
_GAMES_IN_A_READ_OUT = 6


class PlayerView(QWidget):
    def __init__(self, session: Session, *actions: Item) -> None:
        super().__init__()
        self._session = session
        self.player: int | None = None
        self._profile: Profile | None = None
        self.name = OneLine("title")
        self.list = Choice("Rating list", self._load)
        self._facts = [
            (label(role="quiet"), label(role="title"), OneLine("quiet")) for _ in range(_FACTS)
        ]
        self._cards = [boxed(column(*labels, gap=0, margin=8), "panel") for labels in self._facts]
        values = [("rating", "Rating"), ("rd", "Uncertainty (RD)"), ("volatility", "Volatility")]
        self.value = Choice("What to graph", self._draw, values)
        self.chart = Chart(session, "History", "", self.value, dates=True)
        self.why = Why(session)
        self.tables = {
            name: TableView(session, name)
            for name in ("Games", "Opponents", "Partners", "Best wins")
        }
        self.tabs = QTabWidget()
        self.tabs.addTab(boxed(column(self.chart, margin=4)), "Graph")
        self.tabs.addTab(self.why, "Why did it change?")
        for name, table in self.tables.items():
            self.tabs.addTab(table, name)
        self._nothing = label(role="quiet", wrap=True)
        cards = row(*((card, 1) for card in self._cards))
        self._body = boxed(column(cards, (self.tabs, 1)))
        self._heading = boxed(row((self.name, 1), self.list, *actions))
        self.setLayout(column(self._heading, (self._body, 1000), self._nothing, STRETCH))
        self._body.hide()

    def card(self) -> Report | None:
        player, list_id = self.player, self.list.value
        if not player:
            return None
        return Report(
            self.name.text(),
            lambda league: player_card(as_published(league, but=player), list_id, player),
            PDF_ONLY,
        )

    def prefer_list(self, list_id: int) -> None:
        self.list.offer(self._session.overview.shown_lists)
        self.list.choose(list_id)

    def show_player(self, player: int | None) -> None:
        self.player, lists = player, self._session.overview.shown_lists
        self.list.offer(lists)
        self.list.setVisible(len(lists) > 1)
        self._heading.setVisible(bool(player))
        self._load()

    def _load(self) -> None:
        player, list_id = self.player, self.list.value

        def load(league: Records) -> Profile | None:
            return (
                profile(league, list_id, player) if player and league.players.get(player) else None
            )

        self._session.read(self, load, self._show)

    def _show(self, found: Profile | None) -> None:
        self._profile = found
        self.name.say(found.name if found else "")
        self._body.setVisible(bool(found and found.facts))
        self._nothing.setText(
            f"{found.games.empty} Their graph and records will appear here."
            if found and not found.facts
            else ""
        )
        self._nothing.setVisible(bool(self._nothing.text()))
        if not (found and found.facts and self.player):
            return
        for fact, card, (name, value, detail) in zip(
            found.facts, self._cards, self._facts, strict=True
        ):
            name.setText(fact.label)
            value.setText(fact.value)
            detail.say(fact.detail)
            card.setToolTip(tooltip(fact.help))
        for table in (found.games, found.opponents, found.partners, found.best_wins):
            self.tables[table.title].show_table(table)
        self.tabs.setTabVisible(
            self.tabs.indexOf(self.tables["Partners"]), bool(found.partners.rows)
        )
        self.why.show_player(self.player, self.list.value, found)
        self._draw()

    def _draw(self) -> None:
        if not (found := self._profile):
            return
        overview = self._session.overview

        def games_of(series: Series, point: int) -> str:
            period = overview.calendar.number(series.curve.period[point].item())
            lines = next(played.lines for played in found.played_periods if played.period == period)
            names = {
                p: overview.name_search.players[p].name for line in lines for p in line.opponents
            }
            told = [
                f"{line.game.text_for(line.player)} v {side_name(line.opponents, names)}  "
                f"{signed(line.shown_share, 1)}"
                for line in lines[:_GAMES_IN_A_READ_OUT]
            ]
            return "\n".join(
                told + [f"and {len(lines) - len(told)} more"] * (len(lines) > len(told))
            )

        self.chart.draw(history_figure(found.graph, self.value.value, games_of))


class Why(QWidget):
    """A period's change, game by game."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._subject = session, (0, 0)
        self._found: Explanation | None = None
        self._stale = False
        self.period = Choice("Period", self._load)
        self.period.limit_width(26)
        self.working = check(
            "Show the working", self._show_working, "The paper's intermediate values."
        )
        self.words = label(wrap=True)
        self.games, self.steps = (
            TableView(session, "The period's games"),
            TableView(session, "The working"),
        )
        tools = row(self.period, self.working, STRETCH, button("Copy as text", self.copy))
        self.setLayout(
            column(tools, self.words, self.games, (self.steps, 1000), STRETCH, gap=10, margin=4)
        )
        self._show_working()

    def show_player(self, player: int, list_id: int, found: Profile) -> None:
        overview, write_date = self._session.overview, local_formats.style().write_date
        calendar, changes = (
            overview.calendar,
            {a.period: signed(a.working.change) for a in found.played_periods},
        )
        periods = range(overview.last_closed or 0, found.played_periods[0].period - 1, -1)
        self._subject = player, list_id
        self.period.offer(
            (n, f"{calendar.title(n, write_date)}   {changes.get(n, 'no games')}") for n in periods
        )
        self._load()

    def copy(self) -> None:
        if self._found:
            text = explanation_as_text(
                self._found, steps=self.working.isChecked(), style=local_formats.style()
            )
            QGuiApplication.clipboard().setText(text)
            self._session.said.emit("Copied the explanation.")

    @called_by_qt
    def showEvent(self, event: QShowEvent) -> None:
        if self._stale:
            self._load()

    def _load(self) -> None:
        # It waits to be seen, since after a correction explaining means rating again.
        self._stale = not self.isVisible()
        if self._stale:
            return
        (player, list_id), day = (
            self._subject,
            self._session.overview.calendar.start(self.period.value),
        )
        self._session.read(self, lambda league: explain(league, list_id, player, day), self._show)

    def _show(self, found: Explanation) -> None:
        self._found = found
        self.words.setText(found.words)
        self.games.show_table(found.games)
        if found.steps:
            self.steps.show_table(found.steps)
        self._show_working()

    def _show_working(self) -> None:
        shown = self.working.isChecked() and bool(self._found and self._found.steps)
        self.steps.setVisible(shown)
        self.games.setVisible(bool(self.games.content.rows))
        self.games.fit_height(most=4 if shown else 9)
