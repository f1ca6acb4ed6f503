"""A program with no terminal must still say why it didn't start."""

import gc
import sys

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from leaguemgr import __main__ as program
from leaguemgr.gui.shell import application
from leaguemgr.service.preferences import Preferences


@pytest.fixture
def windowed(monkeypatch):
    """Runs the program as Windows runs leaguemgr.exe, and gives its exit code and its boxes."""

    def run(*arguments):
        boxes = []
        with monkeypatch.context() as patch, pytest.raises(SystemExit) as ending:
            patch.setattr(program, "_show_failure", boxes.append)
            patch.setattr(sys, "argv", ["leaguemgr", *map(str, arguments)])
            patch.setattr(sys, "stdout", None)
            patch.setattr(sys, "stderr", None)
            program.main()
        gc.unfreeze()
        return ending.value.code, boxes

    return run


def test_a_refusal_is_shown(windowed, tmp_path):
    code, (box,) = windowed("standings", tmp_path / "lost.league")
    assert code == 1 and "lost.league" in box


def test_a_library_that_will_not_load_is_named(windowed, monkeypatch):
    monkeypatch.setitem(sys.modules, "leaguemgr.gui.shell.application", None)
    code, (box,) = windowed()
    assert code == 1 and box.startswith("leaguemgr couldn't start.")
    assert "ModuleNotFoundError" in box


def test_success_shows_nothing(windowed, tmp_path):
    assert windowed("new", tmp_path / "club.league") == (0, [])
    assert (tmp_path / "club.league").is_file()


def test_a_window_that_cannot_be_built_is_reported_once_and_logged(qapp, windowed, monkeypatch):
    def fail(preferences):
        raise OSError("the theme is missing")

    def read_and_close():
        box = QApplication.activeModalWidget()
        shown.append(box.text())
        box.accept()

    shown = []
    monkeypatch.setattr(application, "QApplication", lambda arguments: qapp)
    monkeypatch.setattr(application, "Window", fail)
    QTimer.singleShot(0, read_and_close)
    assert windowed() == (1, [])
    assert shown[0].startswith("leaguemgr couldn't start: the theme is missing")
    assert "the theme is missing" in (Preferences().folder / "errors.log").read_text("utf-8")
