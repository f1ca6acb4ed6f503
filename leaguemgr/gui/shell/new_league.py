"""A new league needs only a name, a sport and a place."""

import os
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from leaguemgr.gui.widgets import choosers
from leaguemgr.gui.widgets.basics import Choice, Field, button, label, row, tooltip
from leaguemgr.gui.widgets.dialog import Dialog, form
from leaguemgr.league import League
from leaguemgr.model.setting_definitions import setting_named
from leaguemgr.model.sports import SPORTS
from leaguemgr.service.preferences import Preferences


class NewLeague(Dialog):
    def __init__(
        self, parent: QWidget, preferences: Preferences, created: Callable[[Path], object]
    ) -> None:
        super().__init__(parent, "New league", "Create")
        self._preferences, self._created = preferences, created
        self.name = Field("Club name", "Such as Riverside Chess Club")
        self.sport = Choice("Sport", options=[(key, each.title) for key, each in SPORTS.items()])
        self.sport.choose("other")
        self.effect = label(role="quiet", wrap=True)
        self.effect.setMinimumHeight(3 * self.fontMetrics().lineSpacing())
        self.effect.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.sport.currentIndexChanged.connect(lambda: self._describe_sport())
        self._describe_sport()
        self.sport.setToolTip(tooltip(setting_named("sport").meaning))
        self.folder = Field("Folder", text=str(choosers.last_folder(preferences)))
        for field in (self.name, self.folder):
            field.textChanged.connect(
                lambda: self.remark.say(f"It will be the file {self._path().name}.", "quiet")
            )
        self.lay_out(
            form(
                ("Club name", self.name),
                ("Sport", self.sport),
                ("", self.effect),
                ("Keep it in", row((self.folder, 1), button("Choose…", self._choose))),
            ),
            width=520,
        )

    def submit(self) -> None:
        path = self._path()
        League.create(path, self.name.text(), sport=self.sport.value).file.close()
        self._preferences.set("folder", str(path.parent))
        self.accept()
        self._created(path)

    def _describe_sport(self) -> None:
        self.effect.setText(SPORTS[self.sport.value].in_words())

    def _path(self) -> Path:
        return choosers.unused(
            Path(os.path.expanduser(self.folder.text()))
            / f"{choosers.file_name(self.name.text())}.league"
        )

    def _choose(self) -> None:
        if folder := choosers.folder(self, "Where to keep the league", Path(self.folder.text())):
            self.folder.setText(str(folder))
