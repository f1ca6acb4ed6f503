"""The league's name, calendar, lists and rating settings."""

from PySide6.QtWidgets import QDoubleSpinBox, QTabWidget, QWidget

from leaguemgr.gui.dialogs.base import LeagueDialog, form
from leaguemgr.gui.session import Session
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
from leaguemgr.league import setup
from leaguemgr.league.change import together
from leaguemgr.model.settings import SETTINGS, Setting, Span, Value

_ADVANCED = (
    "provisional_rd",
    "initial_rating",
    "initial_rd",
    "initial_volatility",
    "tau",
    "limits",
)
_CHOICE_TEXTS = {
    "none": "Mean nothing",
    "white-black": "White and Black",
    "home-away": "Home and away",
    "conservative": "Low end of the 95% range",
}


class SettingsDialog(LeagueDialog):
    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent, session, "Settings", "Save")
        overview = session.overview
        self._edits: dict[int | None, dict[str, Value]] = {}
        self._loading = False
        self.name = Field("Club name", text=overview.name)
        self.scope = Choice(
            "These settings are for", self._load, [(None, "Every list"), *overview.lists]
        )
        self.fields = {setting.key: self._field(setting) for setting in SETTINGS}
        self.list_names = {each.id: Field("List name", text=each.name) for each in overview.lists}
        self.new_list = Field("New list", "Such as Blitz")

        def rows(*wanted: Setting) -> list[tuple[str, QWidget]]:
            return [(setting.label, self.fields[setting.key]) for setting in wanted]

        calendar = [setting for setting in SETTINGS if setting.whole_league]
        advanced = [setting for setting in SETTINGS if setting.key in _ADVANCED]
        usual = [setting for setting in SETTINGS if setting not in calendar + advanced]
        lists = [
            (f"List {at}", field) for at, field in enumerate(self.list_names.values(), start=1)
        ]
        pages = {
            "League": (form(("Club name", self.name), *rows(*calendar)), ""),
            "Ranking": (form(*rows(*usual)), ""),
            "Lists": (
                form(*lists, ("Add a list", self.new_list)),
                "Each list is rated on its own, and shows once it has a game.",
            ),
            "Advanced": (
                form(*rows(*advanced)),
                "The defaults suit most clubs. Insights can check them against your games.",
            ),
        }
        self.tabs = QTabWidget()
        for title, (fields, note) in pages.items():
            self.tabs.addTab(
                boxed(column(fields, label(note, "quiet", wrap=True), STRETCH, margin=12)), title
            )
        scope = boxed(row(label("These settings are for"), self.scope, STRETCH))
        self.tabs.currentChanged.connect(lambda at: scope.setVisible(at % 2 == 1))
        self.lay_out(self.tabs, scope, width=500, height=470)
        scope.hide()
        self._load()

    def submit(self) -> None:
        names = dict(self.session.overview.lists)
        edits = sorted(self._edits.items(), key=lambda entry: entry[0] or 0)
        changes = [
            setup.change_settings(values, names.get(list_id or 0)) for list_id, values in edits
        ]
        changes += [
            setup.rename_list(i, field.text())
            for i, field in self.list_names.items()
            if field.text() != names.get(i)
        ]
        if self.new_list.text().strip():
            changes.append(setup.add_list(self.new_list.text()))
        self.save(together(setup.rename_league(self.name.text()), *changes))

    def _field(self, setting: Setting) -> Choice | QDoubleSpinBox:
        if isinstance(setting.allowed, Span):
            box = number_box(setting.label, setting.allowed, 0, setting.meaning)
            box.valueChanged.connect(lambda value: self._note(setting, value))
            return box
        options = [(value, _CHOICE_TEXTS.get(value, value.title())) for value in setting.allowed]
        choice: Choice = Choice(setting.label, lambda: self._note(setting, choice.value), options)
        choice.setToolTip(tooltip(setting.meaning))
        choice.setMaximumWidth(10_000)
        return choice

    def _note(self, setting: Setting, value: Value) -> None:
        if not self._loading:
            self._edits.setdefault(None if setting.whole_league else self.scope.value, {})[
                setting.key
            ] = value
            self.remark.say(setting.meaning, "quiet")

    def _load(self) -> None:
        overview, scope = self.session.overview, self.scope.value
        # For every list, what the main list has is the truest picture.
        settings = overview.settings[scope or overview.shown_lists[0].id]
        settings = settings.changed(self._edits.get(None, {}) | self._edits.get(scope, {}))
        self._loading = True
        for key, field in self.fields.items():
            if isinstance(field, Choice):
                field.choose(getattr(settings, key))
            else:
                field.setValue(getattr(settings, key))
        self._loading = False
