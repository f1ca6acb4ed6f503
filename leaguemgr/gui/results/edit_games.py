"""Correcting one game, or several alike."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QWidget

from leaguemgr.gui.session import Session
from leaguemgr.gui.widgets.basics import (
    STRETCH,
    Choice,
    Field,
    check,
    label,
    row,
    tooltip,
)
from leaguemgr.gui.widgets.date_field import DateField
from leaguemgr.gui.widgets.dialog import LeagueDialog, ask, form
from leaguemgr.gui.widgets.game_fields import RESULT_TIP, SideFields, far_date_question, ids_of
from leaguemgr.gui.widgets.name_field import Pick
from leaguemgr.league.changes.games import Amendment, edit_games
from leaguemgr.league.changes.settings import for_list
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.games import Game, check_result, result_in_words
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
        self.outcome = Field("Result", "As they are", game.result.text if alone else "")
        self.outcome.setToolTip(tooltip(RESULT_TIP))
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
        self.sides = SideFields(session, may_add=False)
        self.sides.set_doubles(True)
        self.sides.set_meaning(overview.settings[game.list_id].sides)
        known = overview.name_search.players
        self.sides.fill([[Pick(known[p].name, p) for p in side] for side in game.sides])
        self.sides.finished.connect(self.outcome.setFocus)
        fields = form(
            ("Result", self.outcome),
            ("Date", row(self.date, self.redate, STRETCH)),
            ("List", row(self.list, self.unrated, self.neutral, STRETCH, gap=16)),
        )
        hint = label("Only what you change here is changed in these games.", "quiet")
        self.lay_out(self.sides, hint, fields, STRETCH, width=760 if alone else 480)
        for widget in (hint, self.redate) if alone else (self.sides,):
            widget.hide()
        self.outcome.setFocus()
        self.outcome.selectAll()
        if alone:
            for edited in (self.outcome.textChanged, self.sides.edited):
                edited.connect(lambda: self._describe())
            self._describe()

    def _describe(self) -> None:
        try:
            sides = [" & ".join(pick.name for pick in side) for side in self.sides.sides()]
            self.remark.say(
                f"{result_in_words(sides, self._result() or self._games[0].result)}.",
                "heading",
            )
        except LeagueError:
            self.remark.say("")

    def _result(self) -> Result | None:
        """None if it is left as it was, which an imported retirement needs."""
        was = self._games[0].result.text if len(self._games) == 1 else ""
        if self.outcome.text() == was:
            return None
        result = parse_result(self.outcome.text())
        if settings := self.list.value and self.session.overview.settings.get(self.list.value):
            check_result(result, settings)
        return result

    def submit(self) -> None:
        game, alone = self._games[0], len(self._games) == 1
        moved = self.list.value is not None and not (alone and self.list.value == game.list_id)
        amendment = Amendment(
            day=self.date.day if self.redate.isChecked() else None,
            result=self._result(),
            unrated=_state(self.unrated),
            neutral=_state(self.neutral),
        )
        if alone:
            amendment = amendment._replace(sides=ids_of(self.sides.sides(point=True)))
        ids = [each.id for each in self._games]
        change = for_list(
            self.list.value if moved else None,
            lambda name: edit_games(ids, amendment._replace(list_name=name)),
        )
        if amendment.day and (question := far_date_question(self.session.overview, amendment.day)):
            self.ok.setEnabled(True)
            ask(self, question, "Use this date", lambda: self.save(change))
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
