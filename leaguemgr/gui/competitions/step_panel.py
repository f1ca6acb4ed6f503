"""The next thing to do: one sentence and one main button."""

from collections.abc import Callable

from PySide6.QtWidgets import QFrame

from leaguemgr.gui.competitions.shown import Shown
from leaguemgr.gui.widgets.basics import boxed, button, label, row, with_role
from leaguemgr.gui.widgets.date_field import TodayField
from leaguemgr.gui.widgets.single_click import SingleClickButton
from leaguemgr.league.tables.competitions.next_step import Task
from leaguemgr.service.overview import Overview

_DRAWS = (Task.DRAW, Task.TICK_AND_DRAW)
_CHANGE_NOTHING = (Task.PRINT_PAIRINGS, Task.PRINT_TABLE, Task.RECORD)


class StepPanel(QFrame):
    def __init__(
        self, overview: Overview, take_step: Callable[[], object], mark_absent: Callable[[], object]
    ) -> None:
        super().__init__()
        self._read_only = overview.read_only
        self.sentence = label(role="heading", wrap=True)
        self.main = with_role(SingleClickButton(take_step), "primary")
        self.date = TodayField("When play starts", overview.clock)
        self._when = boxed(row(label("Play starts on", "quiet"), self.date))
        self._absences = button("Who is here…", mark_absent)
        parts = (self.sentence, 1), self._when, self._absences, self.main
        with_role(self, "panel").setLayout(row(*parts, gap=12, margin=10))

    def show_step(self, shown: Shown, *, drawing: bool) -> None:
        step = shown.step
        self.sentence.setText("Making the draw…" if drawing else step.sentence)
        self.main.setText(step.action)
        self.main.setEnabled(not drawing and (step.task in _CHANGE_NOTHING or not self._read_only))
        self._when.setVisible(step.task in _DRAWS)
        self._absences.setVisible(step.task is Task.DRAW and shown.state.rules.by_round)
        self._absences.setEnabled(self.main.isEnabled())
