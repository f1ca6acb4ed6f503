"""Remake the generated parts of the manual: the command reference and the screenshots.

uv run python packaging/manual.py commands
xvfb-run -s "-screen 0 1400x900x24" uv run python packaging/manual.py screenshots
"""

import os
import sys
import tempfile
from pathlib import Path

import click

from leaguemgr.cli import leaguemgr

DOCS = Path(__file__).resolve().parent.parent / "docs"
MARK = "<!-- From here on, made by packaging/manual.py. -->\n"

OLD_SPREADSHEET = """Ladder results
Date;Table;Player 1;Player 2;Set 1;Set 2;Set 3;Umpire
04.03.2025;1;Zoe Ashworth;Ben Hartley;11:7;11:9;;Wen Zhao
;2;Wen Zhao;Nora Quill;9:11;11:6;8:11;Ben Hartley
18.03.2025;1;Ben Hartley;Wen Zhao;11:5;7:11;12:10;Nora Quill
;2;Nora Quill;Zoe Ashworth;11:3;11:8;;Wen Zhao
"""


def command_reference() -> str:
    written = (DOCS / "commands.md").read_text("utf-8").partition(MARK)[0]
    parts, top = (
        [written + MARK],
        click.Context(leaguemgr, info_name="leaguemgr", terminal_width=92, help_option_names=[]),
    )
    for title, commands in leaguemgr.sections.items():
        parts.append(f"## {title}\n")
        for command in commands:
            text = command.get_help(click.Context(command, top, command.name))
            text = "\n".join(line.rstrip() for line in text.splitlines())
            parts.append(f"### {command.name}\n\n```\n{text}\n```\n")
    return "\n".join(parts)


def screenshots() -> None:
    sys.path.insert(0, str(DOCS.parent))
    from PySide6.QtCore import QLocale, Qt
    from PySide6.QtWidgets import QApplication

    from leaguemgr.gui import theme
    from leaguemgr.gui.shell import application
    from tests.gui.driving import choose, click, dialog, open_page, press, settle, type_keys

    def shoot(name: str) -> None:
        settle(window)
        (dialog() or window).grab().save(str(DOCS / "images" / f"{name}.png"))

    def go(page: str) -> object:
        found = open_page(window, page)
        settle(window)
        return found

    app = QApplication([])
    QLocale.setDefault(QLocale("en_GB"))
    window = application.start(None, demo=True)
    theme.apply("light", window)
    window.resize(1280, 760)
    shoot("standings")

    results = go("results")
    type_keys("zo\nben\n3-1")
    shoot("results")
    type_keys("\n")
    settle(window)
    results.table.selectRow(200)
    click(results, "Delete")
    shoot("who-moves")
    dialog().reject()

    app.clipboard().setText(OLD_SPREADSHEET)
    choose(window, "Paste results")
    shoot("import")
    dialog().reject()

    night = go("night")
    night.starter.form.courts.setText("6")
    click(night, "Start")
    settle(window)
    for at in range(15):
        night.night.check_in.roster.item(at).setCheckState(Qt.CheckState.Checked)
    press("Ctrl+R")
    settle(window)
    type_keys("3-1\n0-3\n")
    shoot("night")

    go("competitions")
    shoot("competitions")

    press("Ctrl+L")
    shoot("closed")
    theme.apply("dark", window)
    players = go("players")
    players.roster.select({window.workspace.session.overview.name_search.exactly("Ben Hartley").id})
    players.roster.chosen.emit()
    players.view.tabs.setCurrentWidget(players.view.why)
    players.view.why.working.setChecked(True)
    shoot("why")
    window.close()


if __name__ == "__main__":
    if sys.argv[1:] == ["commands"]:
        (DOCS / "commands.md").write_text(command_reference(), "utf-8")
    elif sys.argv[1:] == ["screenshots"]:
        with tempfile.TemporaryDirectory() as os.environ["XDG_CONFIG_HOME"]:
            screenshots()
    else:
        sys.exit(__doc__)
