"""Why did it change? A tab of the player's page."""

from operator import attrgetter

from PySide6.QtCore import QSignalBlocker
from PySide6.QtGui import QGuiApplication, QShowEvent
from PySide6.QtWidgets import QWidget

from leaguemgr.exporting.text import explanation_as_text
from leaguemgr.gui import local_formats
from leaguemgr.gui.players.games_view import GamesView
from leaguemgr.gui.session import Session
from leaguemgr.gui.widgets.basics import (
    STRETCH,
    Choice,
    button,
    check,
    column,
    label,
    row,
)
from leaguemgr.gui.widgets.overrides import called_by_qt
from leaguemgr.gui.widgets.table_view import TableView
from leaguemgr.model.games import Game
from leaguemgr.model.wording import signed
from leaguemgr.reports.players.explanation import Explanation, explain
from leaguemgr.reports.players.profile import Profile

_SPARE_COLUMNS = ("date", "opponent_rating", "counted_as", "score", "expected")
_HOW_TO_OPEN = "Select a game of several sides to see it against each of them."


class Why(QWidget):
    """A period's change, game by game."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._subject = session, (0, 0)
        self._found: Explanation | None = None
        self._stale = False
        self._not_offered: Profile | None = None  # whose periods are yet to be listed
        self._wanted: int | None = None  # the game to select once its period is shown
        self.period = Choice("Period", self._load)
        self.period.limit_width(24)
        self.working = check("Details", self._show_details, "Each step of the calculation.")
        self.words = label(wrap=True)
        self.games = GamesView(session, "The period's games", _SPARE_COLUMNS, attrgetter("game.id"))
        self.games.chosen.connect(self._show_details)
        self.comparisons = TableView(session, "The game against each side")
        self.steps = TableView(session, "The working")
        self._caption = label(role="quiet", wrap=True)
        tools = row(self.period, self.working, STRETCH, button("Copy as text", self.copy))
        details = (self.comparisons, 1000), (self.steps, 1000)
        self.setLayout(
            column(
                tools, self.words, self.games, self._caption, *details, STRETCH, gap=10, margin=4
            )
        )
        self._show_details()

    def show_player(self, player: int, list_id: int, found: Profile) -> None:
        self._subject, self._not_offered = (player, list_id), found
        self._load()

    def open_game(self, game: Game) -> None:
        self._wanted = game.id
        self._offer_periods()
        self.period.choose(self._session.overview.calendar.number(game.date))
        self._load()

    def copy(self) -> None:
        if self._found:
            text = explanation_as_text(
                self._found,
                steps=self.working.isChecked(),
                opened=True,
                style=local_formats.style(),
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
        self._offer_periods()
        (player, list_id), day = (
            self._subject,
            self._session.overview.calendar.start(self.period.value),
        )
        self._session.read(self, lambda league: explain(league, list_id, player, day), self._show)

    def _offer_periods(self) -> None:
        found, self._not_offered = self._not_offered, None
        if not found:
            return
        overview, write_date = self._session.overview, local_formats.style().write_date
        changes = {each.period: signed(each.working.change) for each in found.played_periods}
        periods = range(overview.last_closed or 0, found.played_periods[0].period - 1, -1)
        follows_latest = self.period.currentIndex() <= 0
        self.period.offer(
            (n, f"{overview.calendar.title(n, write_date)}   {changes.get(n, 'no change')}")
            for n in periods
        )
        if follows_latest:
            with QSignalBlocker(self.period):
                self.period.setCurrentIndex(0)

    def _show(self, found: Explanation) -> None:
        self._found = found
        self.words.setText(found.words)
        self.games.show_table(found.games)
        if found.steps:
            self.steps.show_table(found.steps)
        if self._wanted:
            self.games.select({self._wanted})
        elif not self.games.selected:
            self.games.select([line.game.id for line in found.games.rows if line.comparisons][:1])
        self._wanted = None
        self._show_details()

    def _show_details(self) -> None:
        """The working if that is asked for, or else the selected game's comparisons."""
        working = self.working.isChecked() and bool(self._found and self._found.steps)
        details = None if working else self.games.content.table.details
        chosen = self.games.selected
        opened = details(chosen[0]) if details and chosen else None
        if opened:
            self.comparisons.show_table(opened)
        self._caption.setText(f"{opened.title}. {opened.note}" if opened else _HOW_TO_OPEN)
        self._caption.setVisible(bool(details))
        self.comparisons.setVisible(bool(opened))
        self.steps.setVisible(working)
        self.games.setVisible(bool(self.games.content.rows))
        self.games.fit_height(most=4 if working or details else 9)
