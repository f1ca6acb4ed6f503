import subprocess
import sys

PAGES_LOADED = """
import sys
from pathlib import Path
import click
from PySide6.QtWidgets import QApplication
from leaguemgr.gui.shell import application

def opened():
    print(*(name for name in sys.modules if name.endswith(".page") and "widgets" not in name))
    print(*(name for name in sys.modules if name.endswith((".rules", ".bulletin", "uvicorn"))))
    app.exit()

click.get_app_dir = lambda name: sys.argv[2]
app = QApplication([])
window = application.start(None)
window.leagues.open_league(Path(sys.argv[1]), then=opened)
app.exec()
window.leagues.shut_down()
"""


def test_the_launch_imports_only_the_first_page_and_no_competition_or_server(
    played, path, tmp_path
):
    run = subprocess.run(
        [sys.executable, "-c", PAGES_LOADED, path, tmp_path], capture_output=True, text=True
    )
    assert run.stdout.split() == ["leaguemgr.gui.standings.page", "leaguemgr.rating.rules"], (
        run.stderr
    )
