"""Every setting of one type of competition, with a plain label."""

from collections.abc import Callable, Mapping
from dataclasses import fields
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QCheckBox, QLabel, QWidget

from leaguemgr.competition.boxes import Boxes
from leaguemgr.competition.facts import LARGEST_GROUP, MOST_ENTRANTS
from leaguemgr.competition.handicap import LONGEST_GAME, MOST_GAMES
from leaguemgr.competition.rules import Rules
from leaguemgr.gui.competitions.points_control import PointsControl
from leaguemgr.gui.competitions.setting_controls import Number, OneOf, Share, TieBreaks, YesOrNo
from leaguemgr.gui.widgets.basics import boxed, row, tooltip
from leaguemgr.gui.widgets.dialog import form

Control = Number | OneOf | YesOrNo | TieBreaks | PointsControl

_FIELD_PADDING = 14
_TO_SUIT = "To suit the field"
_OWN_VALUE = "As a share of the player's own value."


class _Setting(NamedTuple):
    key: str
    label: str
    control: Callable[[], Control]
    tip: str = ""
    only_for: type[Rules] | None = None  # where it means something else than in other types


_MATCH_LENGTHS = {
    str(n): f"Best of {n}" if n > 1 else "One game" for n in range(1, MOST_GAMES + 1, 2)
}
_SETTINGS = (
    _Setting("rounds", "Rounds", partial(Number, 1, 99, unset=_TO_SUIT)),
    _Setting(
        "first_colour",
        "In round 1 the top seed is",
        partial(OneOf, {"white": "White, or named first", "black": "Black, or named second"}),
    ),
    _Setting("groups", "Groups", partial(Number, 1, MOST_ENTRANTS // 2)),
    _Setting(
        "qualify",
        "Go through from each group",
        partial(Number, 1, LARGEST_GROUP, unset="No knockout"),
    ),
    _Setting("cycles", "Times that they meet", partial(Number, 1, 12)),
    _Setting("size", "Most in a box", partial(Number, 2, LARGEST_GROUP)),
    _Setting("move", "Move up and down", partial(Number, 0, LARGEST_GROUP // 2)),
    _Setting("every", "Days in a cycle", partial(Number, 1, 366), only_for=Boxes),
    _Setting("every", "Days between rounds", partial(Number, 0, 366), "0 for a single evening."),
    _Setting("third_place", "Third place", partial(YesOrNo, "The beaten semi-finalists play")),
    _Setting("top", "Value of first place", partial(Number, 2, 100_000, unset=_TO_SUIT)),
    _Setting("bye", "A bye earns", Share, _OWN_VALUE),
    _Setting("duty", "Club duty earns", Share, _OWN_VALUE),
    _Setting("excused", "An excused absence earns", Share, _OWN_VALUE),
    _Setting("most_excused", "Excused absences that earn", partial(Number, 0, 1000, unset="All")),
    _Setting("no_repeat", "Rounds before a rematch", partial(Number, 0, 100)),
    _Setting(
        "passes",
        "Times to rescore",
        partial(Number, 1, 100),
        "After a round, all games are scored again with the new values, up to this many times.",
    ),
    _Setting("reach", "Places above to challenge", partial(Number, 1, MOST_ENTRANTS)),
    _Setting("within", "Days to play a challenge", partial(Number, 0, 366)),
    _Setting("points", "Points", PointsControl),
    _Setting("tiebreaks", "Tie-breaks", TieBreaks, "Those that are ticked, from the top down."),
    _Setting(
        "handicap",
        "Handicap for games up to",
        partial(Number, 1, LONGEST_GAME, " points", "No handicap"),
        "The weaker side gets a head start that makes the game about even.",
    ),
    _Setting("best_of", "A handicap match is", partial(OneOf, _MATCH_LENGTHS)),
    _Setting("rated", "Ratings", partial(YesOrNo, "Its games count in the ratings")),
)


class SettingsForm(QWidget):
    def __init__(
        self, kind: type[Rules], settings: Mapping[str, str], *other_rows: tuple[str, QWidget]
    ) -> None:
        super().__init__()
        self._kind = kind
        keys = {each.name for each in fields(kind)}.difference(kind.unused)
        self.controls: dict[str, Control] = {}
        rows = []
        for key, text, make, tip, only_for in _SETTINGS:
            if key in keys and key not in self.controls and only_for in (None, kind):
                self.controls[key] = control = make()
                control.setAccessibleName(text)
                control.setToolTip(tooltip(tip))
                rows.append((text, control))
        self._rows = layout = form(*rows, *other_rows)
        self.setLayout(layout)
        for _, control in rows:  # level with the first line of a tall control
            if isinstance(name := layout.labelForField(control), QLabel):
                padding = 0 if isinstance(control, QCheckBox) else _FIELD_PADDING
                name.setFixedHeight(self.fontMetrics().height() + padding)
        self._take(kind.read(settings))
        self._suggested = self._texts()
        if isinstance(handicap := self.controls.get("handicap"), Number):
            self._has_handicap = bool(handicap.stored())
            self.controls["best_of"].setEnabled(self._has_handicap)
            handicap.valueChanged.connect(lambda: self._follow_handicap(bool(handicap.stored())))

    def take_out(self, key: str) -> QWidget:
        """A setting's row, to show elsewhere. It is empty if the type has no such setting."""
        if not (control := self.controls.get(key)):
            return QWidget(visible=False)
        name = self._rows.labelForField(control)
        self._rows.takeRow(control)
        return boxed(row(name, control))

    def values(self) -> dict[str, str]:
        """A default is empty, as it is stored."""
        texts = self._texts()
        usual = SettingsForm(self._kind, {"handicap": "1"} if texts.get("handicap") else {})
        defaults = usual._texts() | {"handicap": ""}
        return {key: "" if text == defaults[key] else text for key, text in texts.items()}

    def edits(self) -> dict[str, str]:
        """The values of the controls that the user has changed."""
        texts, values = self._texts(), self.values()
        return {key: values[key] for key in texts if texts[key] != self._suggested[key]}

    def suggest(self, settings: Mapping[str, str]) -> None:
        """For the controls that the user has left alone."""
        rules = self._kind.read(settings)
        for key in settings:
            if (control := self.controls[key]).stored() == self._suggested[key]:
                control.take(getattr(rules, key))
                self._suggested[key] = control.stored()

    def _texts(self) -> dict[str, str]:
        return {key: control.stored() for key, control in self.controls.items()}

    def _take(self, rules: Rules) -> None:
        for key, control in self.controls.items():
            control.take(getattr(rules, key))

    def _follow_handicap(self, has_handicap: bool) -> None:
        """Handicap games are unrated unless the organiser then says otherwise."""
        if has_handicap != self._has_handicap:
            self._has_handicap = has_handicap
            self.controls["best_of"].setEnabled(has_handicap)
            if isinstance(rated := self.controls["rated"], YesOrNo):
                rated.take(not has_handicap)
