"""Writes names-in-format-1.league. Run it with the code of commit 3834f9f."""

import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

SHEET = "Date,Winner,Loser\n2025-05-05,Zelda Quist,Ann\n2025-05-06,Ann,Beat\n2025-05-06,May,Ян\n"
COMMANDS = """
    new
    import "from zelda_quist.csv"
    add-player Яна --reason "Январь, Ян звонил"
    add-player Bo --reason "Zelda rang"
    add-player 1
    add-player Added
    add-game Ann Bo 3-1 --date 2025-05-07 --reason "Ann beat Bo fairly"
    add-game Beat Яна 1-0 --date 2025-05-07
    add-game May 1 1-0 --date 2025-05-07
    close
    edit-player "Zelda Quist" --tags diabetic --reason "her doctor wrote"
    undo
    add-player "Xavier Gone"
    delete-player "Xavier Gone"
"""

with tempfile.TemporaryDirectory() as folder:
    Path(folder, "from zelda_quist.csv").write_text(SHEET, "utf-8")
    for line in COMMANDS.strip().splitlines():
        command, *rest = shlex.split(line)
        arguments = [sys.executable, "-m", "leaguemgr", command, "club.league", *rest]
        subprocess.run(arguments, check=True, cwd=folder)
    shutil.copy(Path(folder, "club.league"), Path(__file__).with_name("names-in-format-1.league"))
