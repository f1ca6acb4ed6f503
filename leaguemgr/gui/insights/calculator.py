"""One rating and some games, worked out as they are typed."""

from collections.abc import Callable

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QScrollArea, QTabWidget, QWidget

from leaguemgr.gui.session import Session
from leaguemgr.gui.widgets import exports
from leaguemgr.gui.widgets.basics import (
    STRETCH,
    Choice,
    boxed,
    button,
    check,
    column,
    label,
    number_box,
    row,
    split,
)
from leaguemgr.gui.widgets.chart import Chart
from leaguemgr.gui.widgets.exports import Report
from leaguemgr.gui.widgets.figure import Figure, Line, bell_figure
from leaguemgr.gui.widgets.messages import Remark
from leaguemgr.gui.widgets.name_field import NameField
from leaguemgr.gui.widgets.page import Page
from leaguemgr.gui.widgets.table_view import TableView
from leaguemgr.league.ratings.history import current_ratings
from leaguemgr.model.setting_definitions import setting_named
from leaguemgr.model.settings import RATING_SPAN, RD_SPAN, TAU_SPAN, VOLATILITY_SPAN
from leaguemgr.model.spans import Span
from leaguemgr.rating import DEFAULT_TAU, Glicko2, Rating
from leaguemgr.reports import terms
from leaguemgr.reports.insights import calculator
from leaguemgr.reports.insights.calculator import Calculation, Inputs
from leaguemgr.reports.insights.steps import steps_table
from leaguemgr.reports.table import Table

_SCORE_SPAN = Span(0, 1, decimals=2)


class Figures(QWidget):
    """A rating and RD, typed in or taken from a player, and one figure more."""

    def __init__(self, page: "CalculatorPage", rating: Rating, *, opponent: bool) -> None:
        super().__init__()
        self._page = page
        self.rating = number_box("Rating", RATING_SPAN, rating.rating)
        self.rd = number_box("Uncertainty", RD_SPAN, rating.rd, terms.RD)
        self.last = (
            number_box("Score", _SCORE_SPAN, 1, "1 for a win, 0.5 for a draw, 0 for a loss.")
            if opponent
            else number_box("Volatility", VOLATILITY_SPAN, rating.volatility, terms.VOLATILITY)
        )
        self._opponent = opponent
        self.name = NameField(page.session, "From a player…")
        self.name.picked.connect(self._look_up)
        boxes = self.rating, self.rd, self.last
        if opponent:
            self.last.setSingleStep(0.5)
        for box in boxes:
            box.setMinimumWidth(60)
            box.valueChanged.connect(lambda: page.calculate())
        self.heading = row(*([(self.name, 1)] if page.session.has_league else [STRETCH]))
        self.fields = [
            boxed(column(label(box.accessibleName(), "quiet"), box, gap=2)) for box in boxes
        ]
        self.setLayout(column(self.heading, row(*((each, 1) for each in self.fields)), gap=4))

    def value(self) -> Rating:
        volatility = () if self._opponent else (self.last.value(),)
        return Rating(self.rating.value(), self.rd.value(), *volatility)

    def _look_up(self) -> None:
        if player := self.name.pick and self.name.pick.id:
            list_id = self._page.list.value
            self._page.session.read(
                self, lambda league: current_ratings(league, list_id).at(player), self._fill
            )

    def _fill(self, rating: Rating) -> None:
        self.rating.setValue(rating.rating)
        self.rd.setValue(rating.rd)
        if not self._opponent:
            self.last.setValue(rating.volatility)


class CalculatorPage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.list = Choice("Rating list to take players from")
        self.list.hide()
        self.player = Figures(self, Rating(1500, 200), opponent=False)
        self.games: list[Figures] = []
        self._games = column(gap=12)
        self.tau = number_box("Tau", TAU_SPAN, DEFAULT_TAU, setting_named("tau").meaning)
        self.tau.valueChanged.connect(lambda: self.calculate())
        self.fixed = check("Fixed volatility", self.calculate, "As simple one-game calculators do.")
        self.details = check("Details", self._show_details, "Volatility, τ and the working.")
        self._constants = boxed(row(self.fixed, STRETCH, label("τ"), self.tau))
        inputs = column(
            row(label("Player", "heading"), STRETCH, self.list),
            self.player,
            row(
                label("Opponents", "heading"), STRETCH, button("Add a game", self.add_game, "link")
            ),
            self._games,
            row(self.details, STRETCH),
            self._constants,
            STRETCH,
            gap=12,
            margin=12,
        )
        scroll = QScrollArea(widgetResizable=True)
        scroll.setWidget(boxed(inputs, "panel"))
        scroll.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        scroll.setFixedWidth(26 * self.fontMetrics().height())

        self.answer, self.remark = TableView(session, "After the games"), Remark()
        self.bells, self.steps = (
            Chart(session, "Before and after", ""),
            TableView(session, "The working"),
        )
        self.words = label(role="heading", wrap=True)
        self.vary = Choice("What to vary", self.calculate)
        self.curve, self.sweep = (
            Chart(session, "Vary", "", self.vary),
            TableView(session, "As one input varies"),
        )
        self.tabs = QTabWidget()
        self.tabs.addTab(boxed(column(self.bells, margin=4)), "Before and after")
        self.tabs.addTab(self.steps, "The working")
        self.tabs.addTab(boxed(column(split(self.curve, self.sweep, (3, 2)), margin=4)), "What if")
        answer = column(self.words, self.answer, self.remark, (self.tabs, 1))
        self.setLayout(row(scroll, (answer, 1), gap=16))
        self._add(Rating(1400, 30))
        self._show_details()

    def report(self) -> Report:
        return exports.ready(
            (self.answer, self.steps, self.sweep)[self.tabs.currentIndex()].content.table
        )

    def reload(self) -> None:
        if self.session.has_league:
            self.offer_lists(self.list)
        self.calculate()

    def add_game(self) -> None:
        self._add(Rating(1500, 100))
        self.calculate()

    def calculate(self) -> None:
        engine = Glicko2(self.tau.value(), fixed_volatility=self.fixed.isChecked())
        question = Inputs(
            engine, self.player.value(), [(game.value(), game.last.value()) for game in self.games]
        )
        varied = self.vary.value

        def work() -> tuple[Calculation, Table]:
            return calculator.calculate(question), calculator.sweep_table(question, varied)

        self.session.worker.submit(self, work, self._show, self.remark.refuse, key=self)

    def _show_details(self) -> None:
        detailed = self.details.isChecked()
        for part in (self._constants, self.answer, self.player.fields[-1]):
            part.setVisible(detailed)
        self.tabs.setTabVisible(self.tabs.indexOf(self.steps), detailed)
        self.vary.offer(
            (key, name)
            for key, (name, _) in calculator.INPUTS.items()
            if detailed or key not in calculator.DETAILED_INPUTS
        )
        if self.isVisible():
            self.calculate()

    def _add(self, rating: Rating) -> None:
        game = Figures(self, rating, opponent=True)
        if self.games:
            game.heading.addWidget(button("Remove", self._remover(game), "link"))
        self.games.append(game)
        self._games.addWidget(game)

    def _remover(self, game: Figures) -> Callable[[], None]:
        def remove() -> None:
            self.games.remove(game)
            game.deleteLater()
            self.calculate()

        return remove

    def _show(self, worked: tuple[Calculation, Table]) -> None:
        answer, sweep = worked
        table = calculator.answer_table(answer)
        self.words.setText(calculator.answer_in_words(answer))
        self.answer.show_table(table)
        self.answer.fit_height()
        self.remark.say(table.note)
        self.remark.setVisible(bool(table.note))
        self.steps.show_table(steps_table(answer.working))
        self.sweep.show_table(sweep)
        self.bells.draw(bell_figure([("Before", answer.working.before), ("After", answer.after)]))
        x, y = np.array([(each.input, each.after.rating) for each in sweep.rows]).T
        name = sweep.columns[0].title
        line = Line("", x, y, dotted=True)
        self.curve.draw(
            Figure(
                [line],
                lambda _, at: f"{name} {x[at]:g}\nNew rating {y[at]:.1f}",
                name,
                "New rating",
            )
        )
