"""Two players, pairs or teams side by side."""

from leaguemgr.gui.results.game_kinds import GameKind
from leaguemgr.gui.results.team_fields import TeamFields
from leaguemgr.gui.session import Session
from leaguemgr.gui.widgets import exports
from leaguemgr.gui.widgets.basics import STRETCH, Choice, boxed, check, column, label, row, split
from leaguemgr.gui.widgets.chart import Chart
from leaguemgr.gui.widgets.exports import Report
from leaguemgr.gui.widgets.figure import bell_figure
from leaguemgr.gui.widgets.game_fields import SideFields, ids_of
from leaguemgr.gui.widgets.messages import Remark
from leaguemgr.gui.widgets.page import Page
from leaguemgr.gui.widgets.table_view import TableView
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.games import DOUBLES, SINGLES
from leaguemgr.reports.insights.comparison import SideBySide, compare


class ComparePage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.sides = SideFields(session, may_add=False)
        self.teams = TeamFields(session, may_add=False)
        self.teams.hide()
        kinds = GameKind.SINGLES, GameKind.DOUBLES, GameKind.TEAMS
        self.kind = Choice("Kind of game", self._follow_kind, [(k, k.value) for k in kinds])
        self.list = Choice("Rating list", self.reload)
        self.words = Remark()
        self._found: SideBySide | None = None
        self.details = check("Details", self._show_details, "How sure each rating is.")
        self.stakes, self.meetings = (
            TableView(session, "What one game would do"),
            TableView(session, "Their games"),
        )
        self.chart = Chart(session, "Strength", "")
        self._note = label(role="quiet", wrap=True)
        meetings = boxed(column(label("Their games", "heading"), self.meetings))
        self._body = boxed(
            column(
                row(
                    label("What one game would do to the ratings", "heading"), STRETCH, self.details
                ),
                self.stakes,
                self._note,
                (split(meetings, self.chart, (3, 2), across=True), 1),
            )
        )
        self._body.hide()
        self.sides.edited.connect(self.reload)
        self.teams.edited.connect(self.reload)
        self.teams.refused.connect(self.words.refuse)
        choices = column(row(self.kind, self.list), STRETCH)
        tools = row((self.sides, 1), (self.teams, 1), choices)
        self.setLayout(column(tools, self.words, (self._body, 1000), STRETCH, gap=12))
        self.offer_lists(self.list)
        self.kind.choose(GameKind.usual(session.overview.main_settings.plays))

    def report(self) -> Report | None:
        return exports.ready(self._found.stakes) if self._found and self._body.isVisible() else None

    def reload(self) -> None:
        self.offer_lists(self.list)
        self.kind.setVisible(self.session.overview.main_settings.plays != "singles")
        list_id = self.list.value
        fields = self.teams if self.kind.value is GameKind.TEAMS else self.sides
        fields.set_meaning(self.session.overview.settings[list_id].sides)
        try:
            sides = ids_of(fields.sides())
        except LeagueError:
            self.words.say(
                "Name two players or teams to see who is likely to win, and what the game would "
                "do to their ratings.",
                "quiet",
            )
            self._body.hide()
            return
        self.session.read(
            self,
            lambda league: compare(league, list_id, sides),
            self._show,
            self.words.refuse,
        )

    def _show(self, found: SideBySide) -> None:
        self._found = found
        self.words.say(found.words, "heading")
        self._note.setText(found.stakes.note)
        self._note.setVisible(bool(found.stakes.note))
        self.meetings.show_table(found.meetings)
        self.chart.draw(bell_figure(found.sides))
        self._show_details()
        self._body.show()

    def _show_details(self) -> None:
        if found := self._found:
            detailed = self.details.isChecked()
            self.stakes.show_table(found.stakes if detailed else found.stakes.without("rd"))
            self.stakes.fit_height(most=5)
            self.chart.setVisible(detailed)

    def _follow_kind(self) -> None:
        kind = self.kind.value
        self.teams.setVisible(kind is GameKind.TEAMS)
        self.sides.setVisible(kind is not GameKind.TEAMS)
        self.sides.set_doubles(kind is GameKind.DOUBLES)
        usual = SINGLES if kind is GameKind.SINGLES else DOUBLES
        self.list.choose(self.session.overview.list_for_any_game or usual.id)
        self.reload()
