import subprocess
import sys


def test_the_window_opens_without_the_competitions_reports():
    code = (
        "import sys, leaguemgr.gui.shell.application, leaguemgr.gui.standings.page; "
        "sys.exit('leaguemgr.reports.competitions' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
