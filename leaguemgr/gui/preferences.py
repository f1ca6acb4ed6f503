"""What is remembered about this user between runs. Nothing here is part of a league."""

import json
import os
from contextlib import suppress
from pathlib import Path
from typing import Any

import click
from PySide6.QtCore import QSettings, QStandardPaths

RECENT_FILES = 8


class Preferences:
    def __init__(self) -> None:
        self.folder = Path(click.get_app_dir("leaguemgr"))
        self._settings = QSettings(str(self.folder / "window.ini"), QSettings.Format.IniFormat)

    def get(self, key: str, default: Any = None) -> Any:
        saved = self._settings.value(key)
        with suppress(ValueError):  # a garbled preference is only forgotten
            return json.loads(saved) if isinstance(saved, str) else default
        return default

    def set(self, key: str, value: Any) -> None:
        self._settings.setValue(key, json.dumps(value))
        self._settings.sync()

    def recent(self) -> list[Path]:
        return [Path(path) for path in self.get("recent", [])]

    def note_opened(self, path: Path) -> None:
        paths = dict.fromkeys([path.absolute(), *self.recent()])
        self.set("recent", [str(each) for each in paths][:RECENT_FILES])

    def last_folder(self) -> Path:
        documents = QStandardPaths.writableLocation(
            QStandardPaths.StandardLocation.DocumentsLocation
        )
        folders = (Path(each) for each in (self.get("folder"), documents) if each)
        return next((folder for folder in folders if os.path.isdir(folder)), Path.home())
