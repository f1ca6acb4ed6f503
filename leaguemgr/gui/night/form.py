"""What kind of night it is, and on how many courts."""

from collections.abc import Mapping
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from leaguemgr.competition.facts import LARGEST_GROUP
from leaguemgr.competition.handicap import LONGEST_GAME
from leaguemgr.competition.kinds import NIGHTS
from leaguemgr.gui.widgets.basics import Choice, Field, column, label, number_box, tooltip
from leaguemgr.gui.widgets.dialog import form
from leaguemgr.model.competitions import Competition
from leaguemgr.model.settings import Settings
from leaguemgr.model.spans import Span

_ROTATING = ("americano", "mexicano")


class NightFormat(NamedTuple):
    type: str
    doubles: bool = False

    @property
    def has_partners(self) -> bool:
        return self.doubles or self.type in _ROTATING


_FORMATS = {
    NightFormat("social"): "Singles",
    NightFormat("social", doubles=True): "Doubles, with changing partners",
    NightFormat("groups"): "Groups",
    NightFormat("groups", doubles=True): "Groups of fixed pairs",
    NightFormat("americano"): "Americano",
    NightFormat("mexicano"): "Mexicano",
}
_COUNTED = [("", "Wins"), ("3-1-0", "3 for a win, 1 for a draw"), ("scored", "Points scored")]
_SCORED = [("", "Points scored"), ("1-0.5-0", "Wins")]
_BYES = [("", "Nothing"), ("average", "Their average for a game")]
_SPLITS = [("", "1st & 4th v 2nd & 3rd"), ("1+3", "1st & 3rd v 2nd & 4th")]
_KEPT_FOR_ANY_TYPE = ("best_of", "rated")
_USUAL_ROUNDS = 8


def format_of(kind: str, settings: Mapping[str, str]) -> NightFormat:
    return NightFormat(kind, settings.get("doubles", "").lower() == "yes")


def format_name(kind: str, settings: Mapping[str, str]) -> str:
    return _FORMATS[format_of(kind, settings)]


def night_label(night: Competition) -> str:
    return f"{night.name} · {format_name(night.type, night.settings).partition(',')[0]}"


class NightForm(QWidget):
    def __init__(self, *more_rows: tuple[str, QWidget]) -> None:
        super().__init__()
        self._shown: tuple[str, Mapping[str, str]] = "social", {}
        self.format = Choice("Format", self._follow_format, _FORMATS.items())
        self._about = label(role="quiet", wrap=True)
        self._about.setMinimumHeight(2 * self.fontMetrics().lineSpacing())
        self.courts = Field("Courts", "As many as are needed")
        self.courts.setToolTip(tooltip("How many, such as 4, or their names: Centre, North, South"))
        self.size_box = number_box("Group size", Span(2, LARGEST_GROUP, whole=True), 4)
        self.rounds = number_box("Rounds", Span(0, 60, whole=True), _USUAL_ROUNDS)
        self.rounds.setSpecialValueText("Until all have been partners")
        self.split, self.points = Choice("Each four", options=_SPLITS), Choice("The table counts")
        self.bye = Choice("Sitting out earns", options=_BYES)
        tip = "The points that win a game. The weaker side starts ahead, and games are unrated."
        self.handicap = number_box("Handicap", Span(0, LONGEST_GAME, whole=True), 0, tip)
        self.handicap.setSpecialValueText("None")
        self.handicap.setPrefix("In games to ")
        self._rows = form(
            ("Format", self.format),
            ("", self._about),
            ("Courts", self.courts),
            ("Group size", self.size_box),
            ("Rounds", self.rounds),
            ("Each four", self.split),
            ("The table counts", self.points),
            ("Sitting out earns", self.bye),
            ("Handicap", self.handicap),
            *more_rows,
        )
        self.setLayout(column(self._rows))
        self._follow_format()

    @property
    def kind(self) -> str:
        return str(self.format.value.type)

    @property
    def settings(self) -> dict[str, str]:
        """An empty one has its default. Those that only a command can set are kept."""
        kind, shown = self._shown
        kept = {k: v for k, v in shown.items() if kind == self.kind or k in _KEPT_FOR_ANY_TYPE}
        doubles = "yes" * self.format.value.doubles
        own = {
            "social": {"doubles": doubles},
            "groups": {"doubles": doubles, "size": f"{self.size_box.value():.0f}"},
            "americano": {"rounds": _unless_zero(self.rounds.value()), "bye": self.bye.value},
            "mexicano": {"split": self.split.value, "bye": self.bye.value},
        }
        shared = {"courts": self.courts.text(), "points": self.points.value}
        return kept | shared | {"handicap": _unless_zero(self.handicap.value())} | own[self.kind]

    def show_settings(self, kind: str, settings: Mapping[str, str], club: Settings) -> None:
        self._shown = kind, settings
        self._rows.labelForField(self.courts).setProperty("text", club.courts_word.title())
        self.courts.setAccessibleName(club.courts_word.title())
        alone = club.plays == "singles" and not format_of(kind, settings).has_partners
        self.format.offer(each for each in _FORMATS.items() if not (alone and each[0].has_partners))
        self.format.choose(format_of(kind, settings))
        self.courts.setText(settings.get("courts", ""))
        self.size_box.setValue(int(settings.get("size", 4)))
        self.rounds.setValue(
            int(settings.get("rounds", 0 if kind == "americano" else _USUAL_ROUNDS))
        )
        self.split.choose(settings.get("split", ""))
        self.bye.choose(settings.get("bye", "" if kind in _ROTATING else "average"))
        self.handicap.setValue(int(settings.get("handicap", 0)))
        self._follow_format()

    def _follow_format(self) -> None:
        kind, (shown_kind, shown) = self.kind, self._shown
        self._about.setText(next(each.description for each in NIGHTS if each.name == kind))
        only = {self.size_box: "groups", self.rounds: "americano", self.split: "mexicano"}
        for field, owner in only.items():
            self._rows.setRowVisible(field, kind == owner)
        self._rows.setRowVisible(self.bye, kind in _ROTATING)
        chosen = shown.get("points", "") if kind == shown_kind else ""
        usual = dict(_SCORED if kind in _ROTATING else _COUNTED)
        self.points.offer((usual | {chosen: usual.get(chosen, chosen)}).items())
        self.points.choose(chosen)


def _unless_zero(number: float) -> str:
    return f"{number:.0f}" if number else ""
