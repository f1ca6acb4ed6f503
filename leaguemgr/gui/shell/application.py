"""Starting the application, and what happens on an error that nothing else caught."""

import gc
import os
import sys
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication, QMessageBox, QWidget

from leaguemgr.gui import theme
from leaguemgr.gui.garbage_collection import collect_when_idle
from leaguemgr.gui.shell.window import Window
from leaguemgr.gui.widgets.dialog import message
from leaguemgr.gui.widgets.overrides import called_by_qt
from leaguemgr.model.errors import LeagueError
from leaguemgr.service.preferences import Preferences

# Each cell painted has to win Python's lock back from a busy worker, so it mustn't wait long.
THREAD_SWITCH_SECONDS = 0.0002


def run(file: Path | None, *, demo: bool = False) -> None:
    if sys.platform == "linux" and not any(
        map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))
    ):
        raise LeagueError(
            "There is no display for the window. `leaguemgr --help` lists the commands."
        )
    app = QApplication(["leaguemgr"])
    app.setDesktopFileName("leaguemgr")
    try:
        window = start(file, demo=demo)
    except Exception as error:
        report_failed_launch(error)
        sys.exit(1)
    sys.excepthook = lambda kind, error, trace: report_crash(window, error, trace)
    gc.freeze()  # the libraries' own objects need never be looked at again
    app.exec()


def start(file: Path | None, *, demo: bool = False) -> Window:
    sys.setswitchinterval(THREAD_SWITCH_SECONDS)
    app, preferences = theme.application(), Preferences()
    window = Window(preferences)
    collect_when_idle(window, lambda: window.busy)
    app.styleHints().colorSchemeChanged.connect(window.follow_theme)
    if sys.platform == "darwin":
        app.installEventFilter(_OpenedInFinder(window))
    last = next(iter(preferences.recent()), None)
    if demo:
        window.leagues.open_demo()
    elif file:
        window.leagues.take(file)
    elif last:
        window.leagues.open_league(last)
    window.show()
    return window


def report_failed_launch(error: Exception) -> None:
    """Started from a desktop's menu, the program has no terminal to say it in."""
    details = "".join(traceback.format_exception(error))
    owner = QWidget()
    text = f"leaguemgr couldn't start: {error}\n\nThe details are in {_log(details)}."
    box = message(owner, text, QMessageBox.Icon.Critical)
    box.setDetailedText(details)
    box.exec()


def report_crash(window: Window, error: BaseException, trace: TracebackType | None) -> None:
    if isinstance(error, KeyboardInterrupt):
        window.close()
        return
    details = "".join(traceback.format_exception(type(error), error, trace))
    log = _log(details)
    # One at a time: an error while painting would come again with every repaint.
    if not window.findChild(QMessageBox, "crash"):
        text = (
            "Something unexpected went wrong. What was already saved is safe.\n\nThe details are "
            f"in {log}."
        )
        box = message(window, text, QMessageBox.Icon.Warning)
        box.setObjectName("crash")
        box.setDetailedText(details)
        box.open()
        window.recovery.suspect_file(box)


def _log(details: str) -> Path:
    log = Preferences().folder / "errors.log"
    with suppress(OSError):
        log.parent.mkdir(parents=True, exist_ok=True)
        with log.open("a", encoding="utf-8", errors="backslashreplace") as out:
            out.write(f"{datetime.now():%Y-%m-%d %H:%M:%S}\n{details}\n")
    return log


class _OpenedInFinder(QObject):
    """macOS sends a double-clicked file as an event, not as an argument."""

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._window = window

    @called_by_qt
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self._window.leagues.take(Path(event.file()))
        return isinstance(event, QFileOpenEvent)
