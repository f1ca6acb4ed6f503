"""Build the application that needs no Python, in dist/.

uv run --group bundle python packaging/bundle.py
"""

import shutil
import sys
from pathlib import Path

import PyInstaller.__main__
from PySide6.QtGui import QGuiApplication, QIcon

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
BUILD, DIST = ROOT / "build", ROOT / "dist"


def draw_icon() -> None:
    _app = QGuiApplication(["bundle", "-platform", "offscreen"])
    QIcon(str(ROOT / "resources/icons/leaguemgr.svg")).pixmap(256, 256).save(
        str(BUILD / "icon.png")
    )


if __name__ == "__main__":
    BUILD.mkdir(exist_ok=True)
    draw_icon()
    places = ["--distpath", str(DIST), "--workpath", str(BUILD / "work")]
    PyInstaller.__main__.run(
        [str(HERE / "leaguemgr.spec"), "--noconfirm", "--log-level=WARN", *places]
    )
    if sys.platform == "linux":
        shutil.copytree(HERE / "linux", DIST / "leaguemgr", dirs_exist_ok=True)
        shutil.copy(ROOT / "resources/icons/leaguemgr.svg", DIST / "leaguemgr")
        shutil.make_archive(str(DIST / "leaguemgr-linux"), "gztar", DIST, "leaguemgr")
