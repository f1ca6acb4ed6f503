"""The control for what a result is worth in a competition's table."""

from collections.abc import Sequence
from dataclasses import astuple

from PySide6.QtWidgets import QAbstractSpinBox, QDoubleSpinBox, QWidget

from leaguemgr.competition.points import ByScore, Points, Scored, WinDrawLoss
from leaguemgr.gui.widgets.basics import STRETCH, Choice, boxed, button, column, label, row
from leaguemgr.gui.widgets.overrides import called_by_qt
from leaguemgr.model.results import written

_USUAL_SCORES = ((3, 0, 7, 1), (3, 1, 6, 2), (3, 2, 5, 3))
_KINDS = [
    (WinDrawLoss, "For a win, a draw and a loss"),
    (ByScore, "According to the score"),
    (Scored, "The points scored in the game"),
]


class _Figure(QDoubleSpinBox):
    def __init__(self, name: str, value: float) -> None:
        super().__init__(decimals=4, maximum=9999)
        self.setButtonSymbols(QAbstractSpinBox.ButtonSymbols.NoButtons)
        self.setFixedWidth(self.fontMetrics().horizontalAdvance("88.8") + 24)
        self.setAccessibleName(name)
        self.setValue(value)

    def stored(self) -> str:
        return written(self.value())

    @called_by_qt
    def textFromValue(self, value: float) -> str:
        return written(value).replace(".", self.locale().decimalPoint())


class _ScoreRow(QWidget):
    def __init__(self, values: Sequence[float]) -> None:
        super().__init__()
        names = "Winner's score", "Loser's score", "Winner's points", "Loser's points"
        self.figures = [_Figure(*each) for each in zip(names, values, strict=True)]
        won, lost, most, least = self.figures
        remove = button("Remove", self.hide, "link")
        words = won, label("–"), lost, label("earns"), most, label("and"), least
        self.setLayout(row(*words, remove, STRETCH, gap=4))

    def stored(self) -> str:
        return "{}-{}:{}-{}".format(*(each.stored() for each in self.figures))


class PointsControl(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.kind = Choice("How points are given", self._show_kind, _KINDS)
        self.outcomes = [_Figure("Win", 1), _Figure("Draw", 0.5), _Figure("Loss", 0)]
        named = [part for each in self.outcomes for part in (label(each.accessibleName()), each)]
        self._by_outcome = boxed(row(*named, STRETCH))
        self._scores: list[_ScoreRow] = []
        self._rows = column(gap=4)
        add = button("Add a score", lambda: self._add((0, 0, 0, 0)), "link")
        self._by_score = boxed(column(self._rows, row(add, STRETCH)))
        self.setLayout(column(row(self.kind, STRETCH), self._by_outcome, self._by_score))
        self._show_kind()

    def stored(self) -> str:
        if self.kind.value is WinDrawLoss:
            return "-".join(each.stored() for each in self.outcomes)
        if self.kind.value is Scored:
            return "scored"
        return ",".join(each.stored() for each in self._scores if not each.isHidden())

    def take(self, value: Points) -> None:
        self.kind.choose(type(value))
        if isinstance(value, WinDrawLoss):
            for figure, worth in zip(self.outcomes, astuple(value), strict=True):
                figure.setValue(worth)
        for each in self._scores:
            each.hide()
        table = value.worth.items() if isinstance(value, ByScore) else ()
        for figures in [(*score, *points) for score, points in table] or _USUAL_SCORES:
            self._add(figures)

    def _add(self, values: Sequence[float]) -> None:
        self._scores.append(added := _ScoreRow(values))
        self._rows.addWidget(added)
        added.show()

    def _show_kind(self) -> None:
        self._by_outcome.setVisible(self.kind.value is WinDrawLoss)
        self._by_score.setVisible(self.kind.value is ByScore)
