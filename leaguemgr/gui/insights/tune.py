"""How well the ratings predict the club's games, and whether other settings would do better."""

import numpy as np

from leaguemgr.gui.session import Session
from leaguemgr.gui.widgets import exports
from leaguemgr.gui.widgets.basics import STRETCH, Choice, boxed, button, check, column, label, row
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
from leaguemgr.reports.insights.tuning import (
    details,
    period_verdict,
    picks_in_words,
    tuning_table,
    verdict,
)

_INTRODUCTION = (
    "Choose Check the ratings to see how often they pick the winner, and whether other settings "
    "would do better. Nothing changes unless you apply the result."
)
_ABOUT_THE_GRAPH = (
    "Each dot is a group of games with about the same forecast. The nearer the dots lie to the "
    "straight line, the better the forecasts came true."
)


class TunePage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._found: Tuning | None = None
        self.list = Choice("Rating list", self.reload)
        self.run_button = button("Check the ratings", self.run, "primary")
        self.apply_button = button("Apply the recommended settings…", self.apply)
        self.picks, self.verdict = label(role="title", wrap=True), Remark()
        self.details = check("Details", self._show_parts, "The settings tried, and their scores.")
        self.table, self.chart = (
            TableView(session, "Settings compared"),
            Chart(session, "Do forecasts come true?", ""),
        )
        self._note, self._advice = label(role="quiet", wrap=True), label(wrap=True)
        figures = column(self.table, self._note, self._advice, STRETCH)
        self._figures = boxed(figures)
        caption = label(_ABOUT_THE_GRAPH, "quiet", wrap=True)
        self._graph = boxed(column((self.chart, 1), caption))
        tools = row(self.list, self.run_button, self.apply_button, STRETCH, self.details)
        parts = (self._graph, 1000), (self._figures, 1000)
        self.setLayout(column(tools, self.picks, self.verdict, *parts, STRETCH, gap=12))

    def report(self) -> Report | None:
        return self._found and exports.ready(tuning_table(self._found, everything=True))

    def reload(self) -> None:
        self.offer_lists(self.list)
        self._found = None
        self.verdict.say(_INTRODUCTION, "quiet")
        self._show_parts()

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
        self.picks.setText(picks_in_words(found))
        self.verdict.say(f"{verdict(found)} {period_verdict(found)}")
        self.table.show_table(table)
        self.table.fit_height()
        self._note.setText(table.note)
        self._advice.setText("\n\n".join(details(found)))
        self.chart.draw(_calibration(found))
        self._show_parts()

    def _show_parts(self) -> None:
        found, detailed = bool(self._found), self.details.isChecked()
        self.apply_button.setVisible(bool(self._found and self._found.changes))
        self.details.setVisible(found)
        self.picks.setVisible(found)
        self._graph.setVisible(found and not detailed)
        self._figures.setVisible(found and detailed)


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
