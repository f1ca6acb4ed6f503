"""Entering results from the keyboard: a few letters of each name, a key for the result, Enter."""

from contextlib import suppress
from datetime import date

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame

from leaguemgr.gui import local_formats
from leaguemgr.gui.results.typed_result import TypedResult
from leaguemgr.gui.session import Session
from leaguemgr.gui.widgets.basics import (
    STRETCH,
    Choice,
    Field,
    button,
    check,
    column,
    row,
    shortcut,
    tooltip,
    with_role,
)
from leaguemgr.gui.widgets.date_field import TodayField
from leaguemgr.gui.widgets.dialog import ask
from leaguemgr.gui.widgets.game_fields import RESULT_TIP, SideFields, far_date_question
from leaguemgr.gui.widgets.messages import Remark
from leaguemgr.gui.widgets.name_field import Pick
from leaguemgr.gui.widgets.overrides import called_by_qt
from leaguemgr.league import Outcome
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.games import DOUBLES, SINGLES, check_result, usual_list
from leaguemgr.model.notation import parse_result
from leaguemgr.model.settings import Settings
from leaguemgr.model.wording import listing

_HINT = "Type a few letters of each name, then W, D or L, or the score. Enter moves on and saves."


class EntryRow(QFrame):
    """The row clears as soon as Enter is pressed, so that the next slip can be typed while the
    last is saved. One that fails comes back, as soon as the row is free."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._unsaved: list[tuple[TypedResult, LeagueError]] = []
        self._confirmed_day: date | None = None
        self.date = TodayField("Date played", session.overview.clock, lambda: bool(self.unsaved()))
        self.list = Choice("Rating list", self._follow_list)
        self.doubles = check("Doubles", self._follow_list, "Ctrl+D")
        self.unrated = check("Unrated", tip="Record the game without rating it.")
        self.neutral = check("Neutral", tip="Neither side had the advantage.")
        self.sides = SideFields(session, may_add=True)
        self.result = Field("Result", "W, D, L or score")
        self.result.setToolTip(tooltip(RESULT_TIP))
        self.result.setFixedWidth(self.fontMetrics().horizontalAdvance("11-7 9-11 11-5 11-9") + 24)
        self.remark = Remark()
        options = row(
            self.date, self.list, self.doubles, self.unrated, self.neutral, STRETCH, gap=12
        )
        names = row((self.sides, 1), self.result, button("Save", self.submit, "primary"))
        with_role(self, "panel").setLayout(column(options, names, self.remark, margin=12))
        self.setFocusProxy(self.sides)
        self.sides.finished.connect(self.result.setFocus)
        self.sides.edited.connect(self.date.catch_up)
        self.sides.edited.connect(self._describe)
        self.result.textChanged.connect(self._describe)
        self.date.textChanged.connect(self._describe)
        self.date.returnPressed.connect(self.sides.setFocus)
        self.result.returnPressed.connect(self.submit)
        shortcut(self, "Ctrl+D", self.doubles.toggle)
        self._describe()

    def reload(self) -> None:
        overview = self._session.overview
        own = [
            (each, each.name) for each in overview.lists if each.id not in (SINGLES.id, DOUBLES.id)
        ]
        self.list.offer([(None, "Usual list"), *own])
        self.list.setVisible(bool(own))
        self.setEnabled(not overview.read_only)
        self._follow_list()

    def submit(self) -> None:
        try:
            typed = self._typed_result(point=True)
        except LeagueError as error:
            self.remark.refuse(error)
            return
        if typed.day != self._confirmed_day and (
            question := far_date_question(self._session.overview, typed.day)
        ):
            ask(self, question, "Use this date", lambda: self._save(typed))
        else:
            self._save(typed)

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

        def here(pick: Pick) -> Pick:
            player = self._session.overview.name_search.exactly(pick.name)
            return pick._replace(id=player.id if player else None)

        self.reload()
        why = LeagueError("This result hasn't been saved yet. Press Enter to save it.")
        for typed in typed_results:
            sides = [[here(pick) for pick in side] for side in typed.sides]
            self._unsaved.append((typed._replace(sides=sides), why))
        self._bring_back()

    def _typed_result(self, *, point: bool = False) -> TypedResult:
        sides = self.sides.sides(point=point)
        if point:
            self.result.setFocus()
        if not self.result.text().strip():
            raise LeagueError(f"Give the result: W if {sides[0][0].name} won, D, L, or the score.")
        check_result(parse_result(self.result.text()), self._settings(usual_list(sides)))
        list_name = self.list.value and self.list.value.name
        flags = self.unrated.isChecked(), self.neutral.isChecked() and not self.neutral.isHidden()
        return TypedResult(sides, self.result.text(), self.date.day, list_name, *flags)

    def _save(self, typed: TypedResult) -> None:
        def failed(error: LeagueError) -> None:
            self._unsaved.append((typed, error))
            self._bring_back()

        self._confirmed_day = typed.day
        self.date.note_use()
        self._clear()
        self._session.write(lambda league: league.apply(typed.as_change()), self._saved, failed)
        self._bring_back()

    def _clear(self) -> None:
        self.sides.fill([[], []])
        self.result.clear()
        self.unrated.setChecked(False)
        self.sides.setFocus()

    @called_by_qt
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._clear()
            self._bring_back()
        else:
            super().keyPressEvent(event)

    def _saved(self, outcome: Outcome) -> None:
        self._session.applied.emit(
            outcome._replace(kind="change")
        )  # the row itself says what moved
        if self._is_empty():
            self.remark.say(f"✓ {outcome.summary} {outcome.effect}")

    def _bring_back(self) -> None:
        if not self._unsaved:
            return
        typed, error = self._unsaved[0]
        if not self._is_empty():
            self._session.refused.emit(
                LeagueError(
                    f"Not saved: {typed.in_words()}. It will come back to the row next. {error}"
                )
            )
            return
        del self._unsaved[0]
        self.doubles.setChecked(
            self.doubles.isChecked() or any(len(side) > 1 for side in typed.sides)
        )
        self.sides.fill(typed.sides)
        self.result.setText(typed.result)
        self.date.day = typed.day
        self.list.choose(
            next(
                (each for each in self._session.overview.lists if each.name == typed.list_name),
                None,
            )
        )
        self.unrated.setChecked(typed.unrated)
        self.neutral.setChecked(typed.neutral)
        self.result.setFocus()
        self.remark.refuse(error)

    def _is_empty(self) -> bool:
        return not any(field.text() for field in (*self.sides.fields, self.result))

    def _describe(self) -> None:
        try:
            typed = self._typed_result()
        except LeagueError as error:
            self._prompt(error)
            return
        is_today = typed.day == self._session.overview.today
        when = "today" if is_today else f"on {local_formats.style().write_date(typed.day)}"
        self.remark.say(f"{typed.in_words()} {when}. Press Enter to save.", "heading")

    def _prompt(self, missing: LeagueError) -> None:
        try:
            self.sides.check_for_byes()
        except LeagueError as error:
            self.remark.refuse(error)
            return
        named = all(field.pick for field in self.sides.fields[::2])
        hint = str(missing) if named and not self.result.text() else _HINT
        if new := [pick.name for pick in self.sides.newcomers()]:
            hint = f"{listing(new)} will be added to the players. {hint}"
        self.remark.say(hint, "quiet")

    def _settings(self, usual: int) -> Settings:
        settings = self._session.overview.settings
        return settings.get(self.list.value.id if self.list.value else usual, settings[None])

    def _follow_list(self) -> None:
        doubles = self.doubles.isChecked()
        sides = self._settings(DOUBLES.id if doubles else SINGLES.id).sides
        if doubles == self.sides.fields[1].isHidden():
            self.sides.set_doubles(doubles)
        self.sides.set_meaning(sides)
        self.neutral.setVisible(sides != "none")
