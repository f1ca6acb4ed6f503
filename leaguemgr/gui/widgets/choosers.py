"""The system's dialogs for choosing files and folders."""

import os
import re
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget

from leaguemgr.service.preferences import Preferences

LEAGUES = "Leagues (*.league);;All files (*)"
RESULTS = "Results (*.csv *.tsv *.txt *.xlsx *.xlsm *.xls *.ods *.pgn *.trf);;All files (*)"

_KINDS = {
    ".pdf": "PDF (*.pdf)",
    ".xlsx": "Excel workbook (*.xlsx)",
    ".csv": "CSV (*.csv)",
    ".trf": "Tournament report (*.trf)",
    ".png": "Picture (*.png)",
    ".league": "League (*.league)",
}


def last_folder(preferences: Preferences) -> Path:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    folders = (Path(each) for each in (preferences.get("folder"), documents) if each)
    return next((folder for folder in folders if os.path.isdir(folder)), Path.home())


def file_to_read(parent: QWidget, preferences: Preferences, title: str, kinds: str) -> Path | None:
    name, _ = QFileDialog.getOpenFileName(parent, title, str(last_folder(preferences)), kinds)
    return _remembered(preferences, name)


def file_to_write(
    parent: QWidget, preferences: Preferences, title: str, suffixes: Sequence[str]
) -> Path | None:
    start = last_folder(preferences) / f"{file_name(title)}{suffixes[0]}"
    kinds = {_KINDS[suffix]: suffix for suffix in suffixes}
    name, kind = QFileDialog.getSaveFileName(parent, "Save as", str(start), ";;".join(kinds))
    path = _remembered(preferences, name)
    if path and path.suffix.lower() not in suffixes:
        # The dialog asked about replacing the name as typed, not the one with its extension.
        return unused(path.with_name(path.name + kinds.get(kind, suffixes[0])))
    return path


def folder(parent: QWidget, title: str, start: Path) -> Path | None:
    name = QFileDialog.getExistingDirectory(parent, title, str(start))
    return Path(name) if name else None


def file_name(text: str) -> str:
    """Users' words as a name that every system accepts, and that leads into no other folder."""
    name = " ".join(re.sub(r'[<>:"/\\|?*·\x00-\x1f]', " ", text).split())[:60].strip(". ")
    reserved = re.fullmatch(r"con|prn|aux|nul|com\d|lpt\d|", name, re.IGNORECASE)
    return f"{name} league".strip() if reserved else name


def unused(path: Path) -> Path:
    number, free = 1, path
    while os.path.exists(free):
        number += 1
        free = path.with_stem(f"{path.stem} {number}")
    return free


def _remembered(preferences: Preferences, name: str) -> Path | None:
    if not name:
        return None
    preferences.set("folder", str(Path(name).parent))
    return Path(name)
