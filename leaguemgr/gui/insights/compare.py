"""Two players or pairs side by side."""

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
from leaguemgr.reports.insights.comparison import Comparison, compare


class ComparePage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.sides = SideFields(session, may_add=False)
        self.pairs = check("Pairs", self._follow_pairs)
        self.list = Choice("Rating list", self.reload)
        self.words = Remark()
        self.stakes, self.meetings = (
            TableView(session, "What one game would do"),
            TableView(session, "Their games"),
        )
        self.chart = Chart(session, "Strength", "")
        self._note = label(role="quiet", wrap=True)
        meetings = boxed(column(label("Their games", "heading"), self.meetings))
        self._body = boxed(
            column(self.stakes, self._note, (split(self.chart, meetings, (1, 1), across=True), 1))
        )
        self._body.hide()
        self.sides.edited.connect(self.reload)
        tools = row((self.sides, 1), self.pairs, self.list)
        self.setLayout(column(tools, self.words, (self._body, 1000), STRETCH, gap=12))

    def report(self) -> Report | None:
        return exports.ready(self.stakes.content.table) if self._body.isVisible() else None

    def reload(self) -> None:
        self.offer_lists(self.list)
        list_id = self.list.value
        self.sides.set_meaning(self.session.overview.settings[list_id].sides)
        try:
            sides = ids_of(self.sides.sides())
        except LeagueError:
            self.words.say(
                "Name two players to see who is likely to win, and what the game would do to "
                "their ratings.",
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

    def _show(self, found: Comparison) -> None:
        self.words.say(found.words, "heading")
        self.stakes.show_table(found.stakes)
        self.stakes.fit_height()
        self._note.setText(found.stakes.note)
        self._note.setVisible(bool(found.stakes.note))
        self.meetings.show_table(found.meetings)
        self.chart.draw(bell_figure(found.sides))
        self._body.show()

    def _follow_pairs(self) -> None:
        self.list.choose(DOUBLES.id if self.pairs.isChecked() else SINGLES.id)
        self.sides.set_doubles(self.pairs.isChecked())
