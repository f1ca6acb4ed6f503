"""PySide6 makes a type only once in a process, so each of these has a process to itself."""

import subprocess
import sys

import pytest

from leaguemgr.gui.publishing.actions import bulletin_report
from tests.gui.driving import settle
from tests.outputs import pdf_pages

TWO_THREADS = """
import sys, threading
from PySide6 import QtCore, QtGui, QtWidgets
from leaguemgr.gui.qt_types import QtTypes

def use_every_type():
    for module in (QtCore, QtGui, QtWidgets):
        for name in dir(module):
            getattr(module, name)

def on_the_worker():
    types.wait()
    use_every_type()

sys.setswitchinterval(1e-5)
app, types = QtWidgets.QApplication([]), QtTypes()
worker = threading.Thread(target=on_the_worker)
worker.start()
use_every_type()
while worker.is_alive():
    app.processEvents()
"""

# Most of Qt's types have enums, and making those is where a thread loses its turn.
WATCHING_THE_WINDOW = """
import enum, sys, threading, click
from pathlib import Path
from PySide6.QtWidgets import QApplication
from leaguemgr.gui.publishing.actions import bulletin_report
from leaguemgr.gui.shell import application
from leaguemgr.gui.widgets.chart import Chart
from tests.gui.driving import settle

league, folder, first = Path(sys.argv[1]), Path(sys.argv[2]), sys.argv[3]
click.get_app_dir = lambda name: folder
make = enum.EnumType.__new__

def watched(kind, name, *arguments, **options):
    made = make(kind, name, *arguments, **options)
    if threading.current_thread() is not threading.main_thread():
        elsewhere.append(made)
    return made

def opened():
    session = window.workspace.session
    if first != "chart":
        job = session.service.outputs.export(bulletin_report(session).build, folder / "a.pdf")
        session.output(job, print)

elsewhere, enum.EnumType.__new__ = [], watched
app, window = QApplication([]), application.start(None)
window.resize(1366, 768)  # with room for the graph
window.leagues.open_league(league, then=opened)
settle(window)
assert window.findChild(Chart).plot if first == "chart" else (folder / "a.pdf").exists()
assert [made for made in elsewhere if made.__module__.startswith("PySide6")] == []
"""


def run(code, *arguments):
    ended = subprocess.run(
        [sys.executable, "-c", code, *arguments], capture_output=True, text=True, timeout=120
    )
    assert ended.returncode == 0, ended.stderr


def test_two_threads_can_use_every_type():
    run(TWO_THREADS)


@pytest.mark.parametrize("first", ["chart", "pdf"])
def test_no_worker_makes_one_of_qts_types(demo, tmp_path, first):
    run(WATCHING_THE_WINDOW, demo, tmp_path, first)


def test_a_pdf_is_finished_if_the_league_closes_before_the_types_are_made(played, launch, path):
    window, pdf = launch(), path.with_suffix(".pdf")

    def opened():
        session = window.workspace.session
        session.service.outputs.export(bulletin_report(session).build, pdf)
        window.leagues.close_league()

    window.leagues.open_league(path, then=opened)
    settle(window)
    assert "Bulletin" in pdf_pages(pdf)[0]
