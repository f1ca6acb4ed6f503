"""One player's page."""

from collections.abc import Mapping

from PySide6.QtWidgets import QTabWidget, QWidget

from leaguemgr.gui.players.games_view import GamesView
from leaguemgr.gui.players.headline import Headline, other_facts
from leaguemgr.gui.players.why import Why
from leaguemgr.gui.players.why_below import WhyBelow
from leaguemgr.gui.session import Session
from leaguemgr.gui.widgets.basics import (
    STRETCH,
    Choice,
    Item,
    boxed,
    column,
    find_field,
    label,
    row,
    with_role,
)
from leaguemgr.gui.widgets.exports import PDF_ONLY, Report
from leaguemgr.gui.widgets.history_chart import HistoryChart
from leaguemgr.gui.widgets.messages import OneLine
from leaguemgr.gui.widgets.scrolling import ScrollingForm
from leaguemgr.gui.widgets.table_view import TableView
from leaguemgr.league.privacy import as_published
from leaguemgr.league.ratings.share_lines import GameShare
from leaguemgr.league.records import Records
from leaguemgr.model.games import side_name
from leaguemgr.model.wording import listing, signed
from leaguemgr.reports.graph import Series, TimeSpan
from leaguemgr.reports.players.competitions import PlayersCompetitions, career, entries_table
from leaguemgr.reports.players.profile import Profile, player_card, profile

_GAMES_IN_A_READ_OUT = 6


class PlayerView(QWidget):
    def __init__(self, session: Session, *actions: Item) -> None:
        super().__init__()
        self._session = session
        self.player: int | None = None
        self._profile: Profile | None = None
        self.name = label(role="title", wrap=True)
        self.name.setMinimumWidth(1)  # or one long word would widen the window
        self.list = Choice("Rating list", self._load)
        self.headline = Headline()
        self.news, self._other_facts = label(wrap=True), label(role="quiet", wrap=True)
        values = [("rating", "Rating"), ("rd", "Uncertainty (RD)"), ("volatility", "Volatility")]
        self.value = Choice("What to graph", self._draw, values)
        self.chart = HistoryChart(session, "History", "", TimeSpan.ALL, self.value)
        self.why, self.why_below = Why(session), WhyBelow()
        self.tables = {
            "Games": GamesView(
                session, "Games", ("counted_as", "score", "opponent_rating", "expected")
            ),
            "Opponents": TableView(session, "Opponents"),
            "Partners": TableView(session, "Partners"),
            "Best wins": GamesView(session, "Best wins", ()),
        }
        self.tabs = with_role(QTabWidget(), "narrow")
        first_tab = column(self.news, self.why_below, (self.chart, 1), self._other_facts)
        self.tabs.addTab(ScrollingForm(first_tab), "Overview")
        first_tab.setContentsMargins(4, 4, 4, 4)
        self.tabs.addTab(self.why, "Why did it change?")
        for name, table in self.tables.items():
            self.tabs.addTab(table, name)
        self.competitions = TableView(session, "Competitions", lambda entry: entry.competition_id)
        self.tabs.addTab(self.competitions, "Competitions")
        self.next_fixture, self.honours = label(wrap=True), OneLine("quiet")
        self._career = boxed(column(self.next_fixture, self.honours, gap=2))
        for name in ("Games", "Best wins"):
            self.tables[name].opened.connect(self._explain)
        self._nothing = label(role="quiet", wrap=True)
        self._note, self.search = label(role="quiet", wrap=True), find_field(self._filter)
        self.search.setObjectName("")  # so that Find goes to the list of players
        self.search.setAccessibleName("Find in this table")
        self._footer = boxed(row((self._note, 1), self.search))
        self._footer.hide()
        self.tabs.currentChanged.connect(lambda: self._show_footer())
        self._body = boxed(column(self.headline, self._career, (self.tabs, 1), self._footer))
        self._heading = boxed(row((self.name, 1), self.list, *actions))
        self.setLayout(column(self._heading, (self._body, 1000), self._nothing, STRETCH))
        self._body.hide()

    def card(self) -> Report | None:
        player, list_id, span = self.player, self.list.value, self.chart.span.value
        if not player:
            return None
        return Report(
            self.name.text(),
            lambda league: player_card(as_published(league, but=player), list_id, player, span),
            PDF_ONLY,
        )

    def prefer_list(self, list_id: int) -> None:
        self.list.offer(self._session.overview.shown_lists)
        self.list.choose(list_id)

    def show_player(self, player: int | None) -> None:
        if player != self.player:
            self._show_career((self.player, PlayersCompetitions([], [])))
        self.player, lists = player, self._session.overview.shown_lists
        self.list.offer(lists)
        self.list.setVisible(len(lists) > 1)
        self._heading.setVisible(bool(player))
        self._load()

    def _load(self) -> None:
        player, list_id = self.player, self.list.value

        def load(league: Records) -> tuple[Profile | None, bool]:
            if not (player and league.players.get(player)):
                return None, False
            entered = any(not each.is_night for each in league.competitions.entered_by(player))
            return profile(league, list_id, player), entered

        self._session.read(self, load, self._show)

    def _show(self, loaded: tuple[Profile | None, bool]) -> None:
        found, entered = loaded
        self._profile = found
        self.name.setText(found.name if found else "")
        self._show_parts(rated=bool(found and found.facts), entered=entered)
        if entered and (player := self.player):
            # Years of competitions take longer than a result should wait.
            self._session.read_snapshot(
                self, lambda league: (player, career(league, player)), self._show_career
            )
        self._nothing.setText(
            " ".join([*found.news, found.games.empty, "Their rating appears once one is."])
            if found and not found.facts
            else ""
        )
        self._nothing.setVisible(bool(self._nothing.text()))
        if not (found and found.facts and self.player):
            return
        self.headline.show_facts(found.facts)
        self.news.setText(" ".join(found.news))
        self.news.setVisible(bool(found.news))
        self.why_below.show_comparison(found.comparison)
        self._other_facts.setText(other_facts(found.facts))
        for table in (found.games, found.opponents, found.partners, found.best_wins):
            self.tables[table.title].show_table(table)
        self._show_footer()
        self.tabs.setTabVisible(
            self.tabs.indexOf(self.tables["Partners"]), bool(found.partners.rows)
        )
        self.why.show_player(self.player, self.list.value, found)
        self._draw()

    def _show_parts(self, *, rated: bool, entered: bool) -> None:
        self._body.setVisible(rated or entered)
        self.headline.setVisible(rated)
        self._career.setVisible(entered)
        if not (rated or entered):
            return
        chosen = self.tabs.currentIndex()
        shown = [rated] * (self.tabs.count() - 1) + [entered]
        for tab, visible in enumerate(shown):
            self.tabs.setTabVisible(tab, visible)
        self.tabs.setCurrentIndex(chosen if shown[chosen] else shown.index(True))

    def _show_footer(self) -> None:
        view = self.tabs.currentWidget()
        self._footer.setVisible(isinstance(view, TableView))
        if isinstance(view, TableView):
            self._note.setText(view.content.table.note)

    def _filter(self, text: str) -> None:
        for view in (*self.tables.values(), self.competitions):
            view.filter(text)

    def _show_career(self, loaded: tuple[int | None, PlayersCompetitions]) -> None:
        player, found = loaded
        if player != self.player:
            return
        self.competitions.show_table(entries_table("Competitions", found.current + found.past))
        coming = str(found.coming) or "No fixture at present." * bool(found.current)
        self.next_fixture.setText(coming)
        honours = "; ".join(f"{each.standing}, {each.competition}" for each in found.honours)
        self.honours.say(f"Honours: {honours}" if honours else "")
        self.next_fixture.setVisible(bool(coming))
        self.honours.setVisible(bool(honours))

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
                f"{_game_in_brief(line, names)}  {signed(line.shown_share, 1)}"
                for line in lines[:_GAMES_IN_A_READ_OUT]
            ]
            return "\n".join(
                told + [f"and {len(lines) - len(told)} more"] * (len(lines) > len(told))
            )

        self.chart.show_history(found.graph, self.value.value, games_of)

    def _explain(self, line: GameShare) -> None:
        self.why.open_game(line.game)
        self.tabs.setCurrentWidget(self.why)


def _game_in_brief(line: GameShare, names: Mapping[int, str]) -> str:
    result = line.game.text_for(line.player)
    if line.comparisons:
        return result
    if len(line.opponents) > 2:
        return f"{result} v {listing([names[other] for other in line.opponents], most=2)}"
    return f"{result} v {side_name(line.opponents, names)}"
