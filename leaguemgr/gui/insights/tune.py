"""How well the ratings predict the club's games, and whether other settings would do better."""

import numpy as np

from leaguemgr.gui.session import Session
from leaguemgr.gui.widgets import exports
from leaguemgr.gui.widgets.basics import STRETCH, Choice, boxed, button, column, label, row, split
from leaguemgr.gui.widgets.chart import Chart
from leaguemgr.gui.widgets.dialog import correct
from leaguemgr.gui.widgets.exports import Report
from leaguemgr.gui.widgets.figure import Figure, Line
from leaguemgr.gui.widgets.messages import Remark
from leaguemgr.gui.widgets.page import Page
from leaguemgr.gui.widgets.table_view import TableView
from leaguemgr.league.changes.settings import change_settings
from leaguemgr.league.ratings.trials import Evidence
from leaguemgr.league.ratings.tuning import Tuning, tune
from leaguemgr.league.records import Records
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.wording import count
from leaguemgr.reports.insights.tuning import advice, tuning_table, verdict

_INTRODUCTION = (
    "This replays the club's games under other settings, and shows how well each would have "
    "predicted them. Nothing changes unless you apply the result."
)


class TunePage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._found: Tuning | None = None
        self.list = Choice("Rating list", self.reload)
        self.run_button = button("Check the ratings", self.run, "primary")
        self.apply_button = button("Apply the recommended settings…", self.apply)
        self.verdict = Remark()
        self.table, self.chart = (
            TableView(session, "Settings compared"),
            Chart(session, "Do forecasts come true?", ""),
        )
        self._note, self._advice = label(role="quiet", wrap=True), label(wrap=True)
        figures = column(self.table, self._note, self._advice, STRETCH)
        self._body = split(boxed(figures), self.chart, (4, 3), across=True)
        tools = row(self.list, self.run_button, self.apply_button, STRETCH)
        self.setLayout(column(tools, self.verdict, (self._body, 1000), STRETCH, gap=12))

    def report(self) -> Report | None:
        return self._found and exports.ready(tuning_table(self._found, everything=True))

    def reload(self) -> None:
        self.offer_lists(self.list)
        self._found = None
        self.verdict.say(_INTRODUCTION, "quiet")
        self._body.hide()
        self.apply_button.hide()

    def run(self) -> None:
        list_id = self.list.value

        def replay(league: Records) -> Tuning:
            return tune(Evidence.of(league, list_id), league.progress)

        self.run_button.setEnabled(False)
        self.session.read_snapshot(self, replay, self._show, self._stopped)

    def apply(self) -> None:
        if found := self._found:
            correct(self, self.session, change_settings(found.changes, found.list_name))

    def _stopped(self, error: LeagueError) -> None:
        self.run_button.setEnabled(True)
        self.verdict.say(str(error))

    def _show(self, found: Tuning) -> None:
        self._found, table = found, tuning_table(found)
        self.run_button.setEnabled(True)
        self.apply_button.setVisible(bool(found.changes))
        self.verdict.say(verdict(found), "heading")
        self.table.show_table(table)
        self.table.fit_height()
        self._note.setText(table.note)
        self._advice.setText("\n\n".join(advice(found)))
        self.chart.draw(_calibration(found))
        self._body.show()


def _calibration(found: Tuning) -> Figure:
    shown = {found.recommended: "Recommended", found.current: "Current"}
    bands = [found.calibration[settings] for settings in shown]
    lines = []
    for name, own in zip(shown.values(), bands, strict=True):
        forecast, actual = 100 * np.array([band[:2] for band in own]).T
        lines.append(Line(name, forecast, actual, dotted=True))

    def read_out(line: int, point: int) -> str:
        forecast, actual, games = bands[line][point]
        return (
            f"Favourites forecast at {forecast:.0%}\nscored {actual:.0%} in {count(games, 'game')}"
        )

    ideal = Line("Ideal", np.array([50.0, 100]), np.array([50.0, 100]), guide=True)
    return Figure([*lines, ideal], read_out, "The favourite's forecast, %", "What they scored, %")
