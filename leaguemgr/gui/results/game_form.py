"""Who played and how it ended, for a game of any kind: in the entry row and when correcting."""

from contextlib import suppress
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from leaguemgr.gui.results.finishing_order import Decider
from leaguemgr.gui.results.game_kinds import GameKind
from leaguemgr.gui.results.placings_fields import PlacingsFields
from leaguemgr.gui.results.team_fields import TeamFields
from leaguemgr.gui.session import Session
from leaguemgr.gui.widgets.basics import STRETCH, Choice, Field, column, row, shortcut, tooltip
from leaguemgr.gui.widgets.game_fields import RESULT_TIP, SideFields
from leaguemgr.gui.widgets.name_field import Pick, PickedSides
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.games import Game
from leaguemgr.model.notation import parse_result
from leaguemgr.model.results import Result
from leaguemgr.model.settings import Settings

_KEYS = {GameKind.DOUBLES: "Ctrl+D", GameKind.TEAMS: "Ctrl+T", GameKind.SEVERAL: "Ctrl+G"}


class GameForm(QWidget):
    """The owner lays out `kind`, and holds the keys that choose it."""

    edited = Signal()
    refused = Signal(LeagueError)

    def __init__(self, owner: QWidget, session: Session, *, may_add: bool) -> None:
        super().__init__()
        self._shown = GameKind.SINGLES
        self.keys, self._only_singles = "W, D or L", False
        self._given: Result | None = None
        # Kept until something is typed, so that passing through a smaller kind loses nobody.
        self._carried: tuple[PickedSides, Result | None] | None = None
        self.kind = Choice("Kind of game", self._switch, [(each, each.value) for each in GameKind])
        self.kind.setToolTip(tooltip(", ".join(f"{k.value}: {key}" for k, key in _KEYS.items())))
        self.pairs = SideFields(session, may_add=may_add)
        self.teams = TeamFields(session, may_add=may_add)
        self.placings = PlacingsFields(session, may_add=may_add)
        self.score = Field("Result", "W, D, L or score")
        self.score.setToolTip(tooltip(RESULT_TIP))
        self.score.setFixedWidth(self.fontMetrics().horizontalAdvance("11-7 9-11 11-5 11-9") + 24)
        editors = self.pairs, self.teams, self.placings
        self.setLayout(row(*((each, 1) for each in editors), column(self.score, STRETCH)))
        for edited in (*(each.edited for each in editors), self.score.textChanged):
            edited.connect(self._note_edit)
        for two_sided in (self.pairs, self.teams):
            two_sided.finished.connect(self.score.setFocus)
        for listed in (self.teams, self.placings):
            listed.refused.connect(self.refused)
        for kind, key in _KEYS.items():
            shortcut(owner, key, partial(self._toggle, kind))
        self._show_kind()

    @property
    def has_placings(self) -> bool:
        return self._shown is GameKind.SEVERAL

    def follow_settings(self, settings: Settings) -> None:
        """A club that plays only singles sees no other kind, unless one is being shown."""
        self.pairs.set_meaning(settings.sides)
        self.teams.set_meaning(settings.sides)
        self.keys = "W, D or L" if settings.draws == "yes" else "W or L"
        self.score.setPlaceholderText(f"{self.keys.replace(' or', ',')} or score")
        self._only_singles = settings.plays == "singles"
        self._show_kind()

    def prepare_for(self, game: Game) -> None:
        """For another like it."""
        had_focus = self.hasFocus()
        self.kind.choose(GameKind.of(game.sides))
        if game.result.placings:
            self.placings.decider.choose(Decider.of(game.result))
        if had_focus:
            self.setFocus()

    def fill(self, sides: PickedSides, result: Result | None = None) -> None:
        """The kind changes only if it must."""
        if not self._shown.holds(sides):
            self.kind.choose(GameKind.of(sides))
        self._fill(sides, result)

    def sides(self, *, point: bool = False) -> PickedSides:
        """Raises if a name is missing. With `point`, the cursor goes to it."""
        return self._editor.sides(point=point)

    def result(self, *, point: bool = False) -> Result:
        """One that is left as it was given isn't read again, which a retirement needs."""
        if self.has_placings:
            return self.placings.result()
        if point:
            self.score.setFocus()
        if self._given and self.score.text() == self._given.text:
            return self._given
        if not self.score.text().strip():
            first = self.sides()[0]
            whose = first[0].name + "'s team" * (len(first) > 2)
            others = "D, L" if "D" in self.keys else "L"
            raise LeagueError(f"Give the result: W if {whose} won, {others}, or the score.")
        return parse_result(self.score.text())

    def picks(self) -> list[Pick]:
        return [pick for side in self._editor.named() for pick in side]

    def newcomers(self) -> list[Pick]:
        return [pick for pick in self.picks() if not pick.id]

    def is_empty(self) -> bool:
        return self._editor.is_empty() and not self.score.text()

    def go_to_result(self) -> None:
        (self.placings if self.has_placings else self.score).setFocus()
        self.score.selectAll()

    @property
    def _editor(self) -> SideFields | TeamFields | PlacingsFields:
        if self.has_placings:
            return self.placings
        return self.teams if self._shown is GameKind.TEAMS else self.pairs

    def _fill(self, sides: PickedSides, result: Result | None) -> None:
        if self.has_placings:
            self.score.clear()
            self.placings.fill(sides, result)
            return
        self._given = result if result and not result.placings else None
        self._editor.fill([*sides, [], []][:2])
        self.score.setText(self._given.text if self._given else "")

    def _toggle(self, kind: GameKind) -> None:
        self.kind.choose(GameKind.SINGLES if kind is self._shown else kind)
        self.setFocus()

    def _switch(self) -> None:
        carried = self._carried or self._contents()
        self._fill([], None)
        self._shown = self.kind.value
        self._show_kind()
        self._fill(*carried)
        self._carried = carried

    def _contents(self) -> tuple[PickedSides, Result | None]:
        with suppress(LeagueError):
            return self.sides(), self.result()
        return self._editor.named(), None

    def _show_kind(self) -> None:
        self.pairs.set_doubles(self._shown is GameKind.DOUBLES)
        for each in (self.pairs, self.teams, self.placings):
            each.setVisible(each is self._editor)
        self.score.setVisible(not self.has_placings)
        self.setFocusProxy(self._editor)
        if self.kind.parent():
            self.kind.setHidden(self._only_singles and self._shown is GameKind.SINGLES)

    def _note_edit(self) -> None:
        self._carried = None
        self.edited.emit()
