"""The league's name, calendar, lists and rating settings."""

from functools import partial
from typing import cast

from PySide6.QtWidgets import QDoubleSpinBox, QTabWidget, QWidget

from leaguemgr.gui.session import Session
from leaguemgr.gui.settings.margin import MarginField
from leaguemgr.gui.widgets.basics import (
    STRETCH,
    Choice,
    Field,
    boxed,
    column,
    label,
    number_box,
    row,
    tooltip,
)
from leaguemgr.gui.widgets.dialog import LeagueDialog, form
from leaguemgr.league.change import together
from leaguemgr.league.changes import settings
from leaguemgr.model.setting_definitions import SETTINGS, Setting, setting_named, with_sport
from leaguemgr.model.settings import Settings, Value
from leaguemgr.model.spans import Span
from leaguemgr.model.sports import SPORTS
from leaguemgr.model.wording import listing

_ADVANCED = (
    "provisional_rd",
    "initial_rating",
    "initial_rd",
    "initial_volatility",
    "tau",
    "limits",
)
_OF_THE_LEAGUE = ("sport", "court", "plays", "period", "week_starts")
_OF_THE_GAME = ("sides", "draws", "usual_score")
_DIFFERS = "Differs by list"
_CHOICE_TEXTS = {
    **{name: sport.title for name, sport in SPORTS.items()},
    "auto": "Board or court, as suits",
    "any": "Singles, doubles or anything else",
    "singles": "Only singles",
    "doubles": "Mostly doubles",
    "teams": "Mostly in teams",
    "several": "Mostly games of several sides",
    "none": "Mean nothing",
    "white-black": "White and Black",
    "home-away": "Home and away",
    "conservative": "Low end of the likely range",
}


class SettingsDialog(LeagueDialog):
    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent, session, "Settings", "Save")
        self._opened_on = overview = session.overview
        self._edits: dict[int | None, dict[str, Value]] = {}
        self._loading = False
        self.name = Field("Club name", text=overview.name)
        self.scope = Choice(
            "These settings are for", self._load, [(None, "Every list"), *overview.lists]
        )
        self.fields = {setting.key: self._field(setting) for setting in SETTINGS}
        self.margin = MarginField(cast(QDoubleSpinBox, self.fields["margin"]))
        self.thresholds = label(role="quiet", wrap=True)
        self.list_names = {each.id: Field("List name", text=each.name) for each in overview.lists}
        self.new_list = Field("New list", "Such as Juniors")

        def rows(*wanted: Setting) -> list[tuple[str, QWidget]]:
            shown = self.fields | {"margin": self.margin}
            return [(setting.label, shown[setting.key]) for setting in wanted]

        league = list(map(setting_named, _OF_THE_LEAGUE))
        advanced = [setting for setting in SETTINGS if setting.key in _ADVANCED]
        game = [setting for setting in SETTINGS if setting.key in _OF_THE_GAME]
        usual = [setting for setting in SETTINGS if setting not in league + game + advanced]
        lists = [
            (f"List {at}", field) for at, field in enumerate(self.list_names.values(), start=1)
        ]
        advanced_form = form(*rows(*advanced))
        advanced_form.insertRow(1, "", self.thresholds)
        self._advanced_form = advanced_form
        pages = {
            "League": (form(("Club name", self.name), *rows(*league)), ""),
            "Games": (form(*rows(*game)), ""),
            "Ranking": (form(*rows(*usual)), ""),
            "Lists": (
                form(*lists, ("Add a list", self.new_list)),
                "Each list is rated on its own, and shows once it has a game.",
            ),
            "Advanced": (
                advanced_form,
                "The defaults suit most clubs. Insights can check them against your games.",
            ),
        }
        self.tabs = QTabWidget()
        for title, (fields, note) in pages.items():
            self.tabs.addTab(
                boxed(column(fields, label(note, "quiet", wrap=True), STRETCH, margin=12)), title
            )
        scope = boxed(row(label("These settings are for"), self.scope, STRETCH))
        self.tabs.currentChanged.connect(
            lambda at: scope.setVisible(self.tabs.tabText(at) not in ("League", "Lists"))
        )
        self.lay_out(self.tabs, scope, width=560, height=500)
        scope.hide()
        self._load()

    def submit(self) -> None:
        """Only what was changed here, since the league may have changed meanwhile."""
        changes = [
            settings.for_list(list_id, partial(settings.change_settings, values))
            for list_id, values in sorted(self._edits.items(), key=lambda entry: entry[0] or 0)
        ]
        changes += [
            settings.rename_list(each.id, name)
            for each in self._opened_on.lists
            if (name := self.list_names[each.id].text()) != each.name
        ]
        if self.new_list.text().strip():
            changes.append(settings.add_list(self.new_list.text()))
        if self.name.text() != self._opened_on.name:
            changes.insert(0, settings.rename_league(self.name.text()))
        self.save(together(*changes))

    def _field(self, setting: Setting) -> Choice | QDoubleSpinBox:
        if isinstance(setting.allowed, Span):
            box = number_box(setting.label, setting.allowed, 0, setting.meaning)
            box.valueChanged.connect(lambda value: self._note(setting, value))
            box.editingFinished.connect(self._load)  # any sooner would rewrite the typing
            return box
        choice: Choice = Choice(setting.label, lambda: self._note(setting, choice.value))
        choice.setToolTip(tooltip(setting.meaning))
        choice.setMaximumWidth(10_000)
        return choice

    def _note(self, setting: Setting, value: Value | None) -> None:
        if self._loading or value is None:
            return
        scope = None if setting.whole_league else self.scope.value
        chosen = with_sport({setting.key: value})
        for values in self._edits.values() if scope is None else ():
            for key in chosen:
                values.pop(key, None)
        self._edits.setdefault(scope, {}).update(chosen)
        self.remark.say(setting.meaning, "quiet")
        if isinstance(self.fields[setting.key], Choice):
            self._load()

    def _load(self) -> None:
        """Every list includes one not yet added, which would have the league's settings."""
        scope = self.scope.value
        covered = [self._edited(each) for each in ([scope] if scope else self._opened_on.settings)]
        self._loading = True
        for setting in SETTINGS:
            values = [getattr(each, setting.key) for each in covered]
            self._show(setting, values[0], differs=len(set(values)) > 1)
        self._loading = False
        self._say_thresholds(len({each.provisional_rd for each in covered}) > 1)

    def _say_thresholds(self, differ: bool) -> None:
        """They differ without anybody having set them, so the box alone would be a puzzle."""
        each = [
            f"{self._edited(list_id).provisional_rd:g} in {name}"
            for list_id, name in self._opened_on.shown_lists
        ]
        self.thresholds.setText(
            f"It is {listing(each, most=4)}. Until it is set, lists of pairs or teams have a "
            "higher one."
        )
        self._advanced_form.setRowVisible(self.thresholds, differ)

    def _edited(self, list_id: int | None) -> Settings:
        edits = self._edits.get(None, {}) | self._edits.get(list_id, {})
        return self._opened_on.settings[list_id].changed(edits)

    def _show(self, setting: Setting, value: Value, differs: bool) -> None:
        field = self.fields[setting.key]
        if isinstance(field, Choice):
            options = [(v, _CHOICE_TEXTS.get(v, v.title())) for v in map(str, setting.allowed)]
            field.offer([(None, _DIFFERS), *options] if differs else options)
            field.choose(None if differs else value)
        else:
            field.setSuffix(f" for a new list · {_DIFFERS}" if differs else "")
            field.setValue(float(value))
