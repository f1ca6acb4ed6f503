"""Correcting one game, or several alike."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QCheckBox, QFormLayout, QWidget

from leaguemgr.gui.results.game_form import GameForm
from leaguemgr.gui.results.typed_result import game_in_words
from leaguemgr.gui.session import Session
from leaguemgr.gui.widgets.basics import (
    STRETCH,
    Choice,
    Field,
    button,
    check,
    label,
    row,
    shortcut,
    tooltip,
)
from leaguemgr.gui.widgets.date_field import DateField
from leaguemgr.gui.widgets.dialog import LeagueDialog, ask, form
from leaguemgr.gui.widgets.game_fields import (
    RESULT_TIP,
    far_date_question,
    ids_of,
    picks_of,
    score_question,
)
from leaguemgr.gui.widgets.overrides import called_by_qt
from leaguemgr.league import Change
from leaguemgr.league.changes.games import Amendment, edit_games
from leaguemgr.league.changes.settings import for_list
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.games import Game, check_result
from leaguemgr.model.notation import parse_result
from leaguemgr.model.results import Result


class EditGames(LeagueDialog):
    """Only what is changed here is changed in the games."""

    def __init__(self, parent: QWidget, session: Session, games: Sequence[Game]) -> None:
        self._games, game, alone = games, games[0], len(games) == 1
        super().__init__(
            parent, session, f"Edit game {game.id}" if alone else f"Edit {len(games)} games", "Save"
        )
        overview = session.overview
        self.date = DateField("Date", game.date, overview.clock)
        self.redate = check("Give them all this date")
        for edited in (self.date.changed, self.date.textEdited):
            edited.connect(lambda: self.redate.setChecked(True))
        self.list = Choice(
            "Rating list", options=[*([] if alone else [(None, "As they are")]), *overview.lists]
        )
        self.list.choose(game.list_id if alone else None)
        self.unrated = _flag("Unrated", {each.unrated for each in games})
        self.neutral = _flag("Neutral", {each.neutral for each in games})
        fields = form(
            ("Date", row(self.date, self.redate, STRETCH)),
            ("List", row(self.list, self.unrated, self.neutral, STRETCH, gap=16)),
        )
        sides = {overview.settings[each.list_id].sides for each in games}
        if "home-away" not in sides and not any(each.neutral for each in games):
            self.neutral.hide()
        self.form: GameForm | None = None
        if alone:
            self._edit_one(game, fields)
        else:
            self._edit_several(fields)

    def _edit_one(self, game: Game, fields: QFormLayout) -> None:
        self.form = whole = GameForm(self, self.session, may_add=False)
        self.outcome = whole.score
        whole.fill(picks_of(self.session.overview, game.sides), game.result)
        self._reorder = button("New order", self._order_afresh, "link", "Ctrl+R")
        shortcut(self, "Ctrl+R", self._reorder.click)
        top = row(whole.kind, STRETCH, self._reorder)
        self._describe()
        self.lay_out(top, whole, fields, STRETCH, width=960)
        whole.follow_settings(self.session.overview.settings[game.list_id])
        self.redate.hide()
        whole.go_to_result()
        whole.edited.connect(self._describe)
        whole.refused.connect(self.remark.refuse)
        whole.placings.finished.connect(self.ok.click)

    def _edit_several(self, fields: QFormLayout) -> None:
        """One result fits them all only if each has two sides."""
        self.outcome = Field("Result", "As they are")
        self.outcome.setToolTip(tooltip(RESULT_TIP))
        hint = "Only what you change here is changed in these games."
        if any(game.result.placings for game in self._games):
            hint += " To change the places in a game of several sides, edit it by itself."
        else:
            fields.insertRow(0, label("Result"), self.outcome)
        self.lay_out(label(hint, "quiet", wrap=True), fields, STRETCH)
        (self.outcome if self.outcome.parent() else self.date).setFocus()

    @called_by_qt
    def event(self, event: QEvent) -> bool:
        """It grows with the sides, which Qt doesn't do for a layout with wrapped text."""
        handled = super().event(event)
        if event.type() == QEvent.Type.LayoutRequest:
            self.resize(self.width(), max(self.height(), self.heightForWidth(self.width())))
        return handled

    def _order_afresh(self) -> None:
        if self.form and self.form.has_placings:
            self.form.fill(self.form.placings.named())
            self.form.setFocus()

    def _describe(self) -> None:
        assert self.form
        self._reorder.setVisible(self.form.has_placings)
        try:
            self.remark.say(f"{game_in_words(self.form.sides(), self.form.result())}.", "heading")
        except LeagueError as missing:
            typing = self.form.score.text() or self.form.placings.name.text()
            self.remark.say("" if typing else str(missing), "quiet")

    def _result(self) -> Result | None:
        """None if it is left as it was."""
        if self.form:
            result = self.form.result()
        elif self.outcome.text().strip():
            result = parse_result(self.outcome.text())
        else:
            return None
        if all(result == game.result for game in self._games):
            return None
        if settings := self.list.value and self.session.overview.settings.get(self.list.value):
            check_result(result, settings)
        return result

    def submit(self) -> None:
        game, alone = self._games[0], len(self._games) == 1
        moved = self.list.value is not None and not (alone and self.list.value == game.list_id)
        amendment = Amendment(
            day=self.date.day if self.redate.isChecked() else None,
            sides=ids_of(self.form.sides(point=True)) if self.form else None,
            result=self._result(),
            unrated=_state(self.unrated),
            neutral=_state(self.neutral),
        )
        ids = [each.id for each in self._games]
        change = for_list(
            self.list.value if moved else None,
            lambda name: edit_games(ids, amendment._replace(list_name=name)),
        )
        save = partial(self._save_if_sure, change, amendment.result)
        day = amendment.day
        if day and (question := far_date_question(self.session.overview, day)):
            self.ok.setEnabled(True)
            ask(self, question, "Use this date", save)
        else:
            save()

    def _save_if_sure(self, change: Change, result: Result | None) -> None:
        settings = self.session.overview.settings[self._games[0].list_id]
        if result and (question := score_question(result, settings)):
            self.ok.setEnabled(True)
            ask(self, question, "Save it", lambda: self.save(change))
        else:
            self.save(change)


def _flag(text: str, values: set[bool]) -> QCheckBox:
    box = check(text)
    if len(values) > 1:
        box.setCheckState(Qt.CheckState.PartiallyChecked)
    else:
        box.setChecked(values.pop())
    return box


def _state(box: QCheckBox) -> bool | None:
    return None if box.checkState() == Qt.CheckState.PartiallyChecked else box.isChecked()
