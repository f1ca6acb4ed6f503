"""Build the application that needs no Python, in dist/.

uv run --group bundle python packaging/bundle.py
"""

import re
import shutil
import sys
from importlib import metadata
from pathlib import Path

import PyInstaller.__main__
from packaging.requirements import Requirement
from PySide6.QtGui import QGuiApplication, QIcon

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
BUILD, DIST = ROOT / "build", ROOT / "dist"


def draw_icon() -> None:
    _app = QGuiApplication(["bundle", "-platform", "offscreen"])
    QIcon(str(ROOT / "resources/icons/leaguemgr.svg")).pixmap(256, 256).save(
        str(BUILD / "icon.png")
    )


def shipped(name: str, found: dict[str, metadata.Distribution]) -> dict[str, metadata.Distribution]:
    """A distribution, and all that it needs on this system."""
    distribution = metadata.distribution(name)
    found[distribution.name] = distribution
    for requirement in map(Requirement, distribution.requires or ()):
        needed = not requirement.marker or requirement.marker.evaluate({"extra": ""})
        if needed and requirement.name != "pip":
            shipped(requirement.name, found)
    return found


def gather_licences() -> None:
    folder = BUILD / "licences"
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(HERE / "licences", folder)
    python = Path(sys.base_prefix)
    texts = {"Python": [*python.glob("LICENSE*"), *python.glob("lib/python3*/LICENSE*")]}
    for name, distribution in shipped("leaguemgr", {}).items():
        files = [file for file in distribution.files or () if ".dist-info" in str(file)]
        texts[name] = [
            Path(file.locate())
            for file in files
            if re.search("LICEN|COPYING|NOTICE", file.name, re.I)
        ]
    for name, files in texts.items():
        if files:
            joined = b"\n\n".join(file.read_bytes() for file in files)
            (folder / f"{name}.txt").write_bytes(joined)


if __name__ == "__main__":
    BUILD.mkdir(exist_ok=True)
    draw_icon()
    gather_licences()
    places = ["--distpath", str(DIST), "--workpath", str(BUILD / "work")]
    PyInstaller.__main__.run(
        [str(HERE / "leaguemgr.spec"), "--noconfirm", "--log-level=WARN", *places]
    )
    if sys.platform == "linux":
        shutil.copytree(HERE / "linux", DIST / "leaguemgr", dirs_exist_ok=True)
        shutil.copy(ROOT / "resources/icons/leaguemgr.svg", DIST / "leaguemgr")
        shutil.make_archive(str(DIST / "leaguemgr-linux"), "gztar", DIST, "leaguemgr")
