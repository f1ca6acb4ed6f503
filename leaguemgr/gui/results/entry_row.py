"""Entering results from the keyboard: a few letters of each name, a key for the result, Enter."""

from contextlib import suppress
from datetime import date

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame

from leaguemgr.gui import local_formats
from leaguemgr.gui.results.entry_options import EntryOptions
from leaguemgr.gui.results.fixture_offer import FixtureOffer
from leaguemgr.gui.results.game_form import GameForm
from leaguemgr.gui.results.game_kinds import GameKind
from leaguemgr.gui.results.guesses import Guesses
from leaguemgr.gui.results.prompts import prompt
from leaguemgr.gui.results.typed_result import TypedResult
from leaguemgr.gui.session import Session
from leaguemgr.gui.teams.dialog import pick_teams
from leaguemgr.gui.widgets.basics import (
    STRETCH,
    button,
    column,
    row,
    shortcut,
    with_role,
)
from leaguemgr.gui.widgets.date_field import TodayField
from leaguemgr.gui.widgets.dialog import ask
from leaguemgr.gui.widgets.game_fields import (
    far_date_question,
    found_again,
    picks_of,
    score_question,
)
from leaguemgr.gui.widgets.messages import Remark
from leaguemgr.gui.widgets.name_field import PickedSides
from leaguemgr.gui.widgets.overrides import called_by_qt
from leaguemgr.league import Outcome
from leaguemgr.league.competitions.fixture_offers import Meeting
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.games import DOUBLES, SINGLES, Sides, check_result, usual_list


class EntryRow(QFrame):
    """The row clears as soon as Enter is pressed, so that the next slip can be typed while the
    last is saved. One that fails comes back, as soon as the row is free."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._unsaved: list[tuple[TypedResult, LeagueError]] = []
        self._last: TypedResult | None = None
        self._confirmed_day: date | None = None
        self._has_had_games, self._plays = False, ""
        self.form = GameForm(self, session, may_add=True)
        self.date = TodayField("Date played", session.overview.clock, lambda: bool(self.unsaved()))
        self.options = EntryOptions(session, self._follow_choices)
        self._again = button("Same players again", self.same_players, "link", "Ctrl+R")
        self._pick = button("Pick teams…", lambda: pick_teams(self, session), "link")
        self.remark, self.guesses = Remark(), Guesses(self.form)
        self.fixture = FixtureOffer(self, session)
        options = self.date, self.form.kind, *self.options.controls
        top = row(*options, STRETCH, self._again, self._pick, gap=12)
        names = row((self.form, 1), column(button("Save", self.submit, "primary"), STRETCH))
        below = self.fixture, self.remark, self.guesses
        with_role(self, "panel").setLayout(column(top, names, *below, margin=12))
        self.setFocusProxy(self.form)
        self.form.edited.connect(self.date.catch_up)
        for edited in (self.form.edited, self.date.textChanged, *self.options.signals):
            edited.connect(lambda: self.fixture.follow(self._meeting()))
        self.form.edited.connect(self._describe)
        self.fixture.decided.connect(self._describe)
        self.fixture.found.connect(self._describe_unless_refused)
        self.form.refused.connect(self.remark.refuse)
        self.form.kind.currentIndexChanged.connect(self._follow_choices)
        self.form.score.returnPressed.connect(self.submit)
        self.form.placings.finished.connect(self.submit)
        self.date.textChanged.connect(self._describe)
        self.date.returnPressed.connect(self.form.setFocus)
        shortcut(self, "Ctrl+R", self.same_players)
        self._describe()

    def reload(self) -> None:
        overview = self._session.overview
        self.options.offer_lists()
        self.setEnabled(not overview.read_only)
        game = overview.typical_game
        plays, is_empty = overview.main_settings.plays, self.form.is_empty()
        if game and not (self._has_had_games or self._last) and is_empty:
            self.form.prepare_for(game)
        if plays != self._plays and (usual := GameKind.usual(plays)) and is_empty:
            self.form.kind.choose(usual)
        self._has_had_games, self._plays = bool(game), plays
        self._follow_choices()
        self.fixture.reload()

    def submit(self) -> None:
        try:
            typed = self._typed_result(point=True)
            self.fixture.check(typed.result)
        except LeagueError as error:
            self.remark.refuse(error)
            return
        if question := score_question(typed.result, self.options.settings(usual_list(typed.sides))):
            ask(self, question, "Save it", lambda: self._check_date(typed), self.form.go_to_result)
        else:
            self._check_date(typed)

    def _check_date(self, typed: TypedResult) -> None:
        if typed.day != self._confirmed_day and (
            question := far_date_question(self._session.overview, typed.day)
        ):
            ask(self, question, "Use this date", lambda: self._save(typed))
        else:
            self._save(typed)

    def same_players(self) -> None:
        overview = self._session.overview
        if self._last:
            self._line_up(found_again(overview, self._last.sides))
        elif overview.latest_game:
            self._line_up(picks_of(overview, overview.latest_game.sides))

    def take_teams(self, teams: Sides) -> None:
        self._line_up(picks_of(self._session.overview, teams), GameKind.of(teams))

    def unsaved(self) -> list[TypedResult]:
        typed_results = [typed for typed, _ in self._unsaved]
        with suppress(LeagueError):
            typed_results.insert(0, self._typed_result())
        return typed_results

    def discard(self) -> None:
        self._unsaved.clear()
        self._clear()

    def adopt(self, typed_results: list[TypedResult]) -> None:
        """From another copy of the league, in which the players may have had other ids."""
        self.reload()
        for typed in typed_results:
            self._keep(typed._replace(sides=found_again(self._session.overview, typed.sides)))
        self._bring_back()

    def _keep(self, typed: TypedResult) -> None:
        why = LeagueError("This result hasn't been saved yet. Press Enter to save it.")
        self._unsaved.append((typed, why))

    def _line_up(self, sides: PickedSides, kind: GameKind | None = None) -> None:
        """A whole result that is in the way comes back afterwards."""
        with suppress(LeagueError):
            self._keep(self._typed_result())
        if kind:
            self.form.kind.choose(kind)
        self.form.fill(sides)
        self.form.go_to_result()

    def _typed_result(self, *, point: bool = False) -> TypedResult:
        form = self.form
        sides, result = form.sides(point=point), form.result(point=point)
        check_result(result, self.options.settings(usual_list(sides)))
        details = self.date.day, self.options.list_name, *self.options.flags, self.fixture.chosen
        return TypedResult(form.kind.value, sides, result, form.score.text(), *details)

    def _meeting(self) -> Meeting | None:
        with suppress(LeagueError):
            sides = [[pick.id or pick.name for pick in side] for side in self.form.sides()]
            return Meeting(
                sides, self.date.day, self.options.list_id(usual_list(sides)), *self.options.flags
            )
        return None

    def _save(self, typed: TypedResult) -> None:
        def failed(error: LeagueError) -> None:
            self._unsaved.append((typed, error))
            self._bring_back()

        self._confirmed_day, self._last = typed.day, typed
        self.date.note_use()
        self._clear()
        self._session.write(lambda league: league.apply(typed.as_change()), self._saved, failed)
        self._bring_back()

    def _clear(self) -> None:
        self.form.setFocus()
        self.form.fill([])
        self.guesses.forget()
        self.options.unrated.setChecked(False)

    @called_by_qt
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._clear()
            self._bring_back()
        else:
            super().keyPressEvent(event)

    def _saved(self, outcome: Outcome) -> None:
        # Not as a correction, since the row itself says what moved.
        self._session.applied.emit(outcome._replace(kind="change"))
        if self.form.is_empty():
            self.remark.say(f"✓ {outcome.summary} {outcome.effect}")

    def _bring_back(self) -> None:
        if not self._unsaved:
            return
        typed, error = self._unsaved[0]
        if not self.form.is_empty():
            self._session.refused.emit(
                LeagueError(
                    f"Not saved: {typed.in_words()}. It will come back to the row next. {error}"
                )
            )
            return
        del self._unsaved[0]
        self.form.kind.choose(typed.kind)
        self.form.fill(typed.sides, typed.result)
        self.form.score.setText(typed.score)
        self.date.day = typed.day
        self.options.put_back(typed)
        self.fixture.choose(typed.counts_for)
        self.form.go_to_result()
        self.remark.refuse(error)

    def _describe_unless_refused(self) -> None:
        if self.remark.property("role") != "error":
            self._describe()

    def _describe(self) -> None:
        try:
            typed = self._typed_result()
        except LeagueError as error:
            prompt(self.remark, self.form, error)
            return
        try:
            self.fixture.check(typed.result)
        except LeagueError as error:
            self.remark.say(str(error), "heading")
            return
        is_today = typed.day == self._session.overview.today
        when = "today" if is_today else f"on {local_formats.style().write_date(typed.day)}"
        then = "for the points" if self.form.placings.may_get_points() else "to save"
        self.remark.say(f"{typed.in_words()} {when}. Press Enter {then}.", "heading")

    def _follow_choices(self) -> None:
        kind = self.form.kind.value
        alone = kind in (GameKind.SINGLES, GameKind.SEVERAL)
        settings = self.options.settings(SINGLES.id if alone else DOUBLES.id)
        self.form.follow_settings(settings)
        self.options.neutral.setVisible(
            settings.sides == "home-away" and kind is not GameKind.SEVERAL
        )
        self._again.setVisible(kind is not GameKind.SINGLES)
        self._again.setEnabled(bool(self._last or self._session.overview.latest_game))
        self._pick.setVisible(kind is not GameKind.SINGLES)
        if self.form.is_empty() and self.remark.property("role") == "quiet":
            self._describe()
