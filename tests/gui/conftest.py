import gc

import pytest
from PySide6.QtCore import QEvent, QLocale
from PySide6.QtWidgets import QApplication, QFileDialog

from leaguemgr.gui.shell import application
from tests.gui.driving import dialog, settle


@pytest.fixture
def launch(qtbot):
    """Starts the application as its command would."""
    QLocale.setDefault(QLocale("en_GB"))
    windows = []

    def start(file=None, **options):
        windows.append(window := application.start(file, **options))
        window.resize(1280, 720)
        settle(window)
        return window

    yield start
    while dialog():
        dialog().reject()
    for window in windows:
        settle(window)
        if window.workspace:
            window.workspace.discard_unsaved()
        window.close()
        window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    gc.collect()


@pytest.fixture
def window(launch, path):
    """On the league of `club`, `shell` or `demo`, whichever the test asks for before this."""
    return launch(path)


@pytest.fixture
def choose_file(monkeypatch):
    """Answers the system's file dialogs."""

    def answer(path):
        for name in ("getOpenFileName", "getSaveFileName"):
            monkeypatch.setattr(QFileDialog, name, lambda *_: (str(path), ""))
        monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(path))
        return path

    return answer
