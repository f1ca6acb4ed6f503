"""Run one thing in a process of its own, then print that process's peak memory in MB (Linux)."""

import gc
import os
import sys
from pathlib import Path


def finish():
    status = Path("/proc/self/status").read_text()
    print(int(status.split("VmHWM:")[1].split()[0]) / 1024, flush=True)
    os._exit(0)


def command(*arguments):
    from leaguemgr.__main__ import main

    sys.argv[1:] = arguments
    try:
        main()
    except SystemExit as ending:
        assert not ending.code


def empty_window():
    from PySide6.QtWidgets import QApplication, QMainWindow

    class Empty(QMainWindow):
        def paintEvent(self, event):
            finish()

    app, window = QApplication([]), Empty()
    window.show()
    app.exec()


def launch(path):
    """By the real entry point, until the standings have been painted."""
    # As the entry point would, had this not to import part of the window ahead of it.
    gc.disable()
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    import leaguemgr.service.league_service  # noqa: F401
    from leaguemgr.gui.widgets.table_view import TableView

    paint = TableView.paintEvent

    def painted(view, event):
        paint(view, event)
        if view.content.rows:
            finish()

    TableView.paintEvent = painted
    command(path)


def tour(path):
    """Open every page."""
    from PySide6.QtWidgets import QApplication

    from leaguemgr.gui.shell import application
    from leaguemgr.gui.shell.pages import SIDEBAR
    from tests.gui.driving import settle

    _app, window = QApplication([]), application.start(Path(path))
    for page in SIDEBAR:
        settle(window)
        window.workspace.go(page)
    settle(window)


globals()[sys.argv[1]](*sys.argv[2:])
finish()
