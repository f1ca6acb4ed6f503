"""Set up whatever is missing, then open the demo club or run the tests.

    python3 packaging/run.py demo
    python3 packaging/run.py test [PYTEST OPTION]...
    python3 packaging/run.py lowest [PYTEST OPTION]...
    python3 packaging/run.py uv ARGUMENT...

It needs only Python. It keeps uv in .tools and the environment in .venv, and on Debian and
Ubuntu it installs any of Qt's system libraries that are missing. `lowest` runs the tests on the
oldest libraries that pyproject.toml allows, in an environment of its own.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TOOLS = ROOT / ".tools"

QT_PACKAGES = """
    fonts-dejavu-core libdbus-1-3 libegl1 libfontconfig1 libgl1 libglib2.0-0 libx11-xcb1
    libxcb-cursor0 libxcb-icccm4 libxcb-image0 libxcb-keysyms1 libxcb-randr0 libxcb-render-util0
    libxcb-shape0 libxcb-xkb1 libxkbcommon-x11-0 libxkbcommon0"""


def call(*command: str | Path) -> None:
    if status := subprocess.call(command, cwd=ROOT):
        sys.exit(status)


def install_from_apt(packages: list[str]) -> None:
    if not shutil.which("apt-get"):
        return
    query = ["dpkg-query", "--show", "--showformat=${db:Status-Status} ${Package} ${Provides}\n"]
    lines = subprocess.run(query, capture_output=True, text=True).stdout.splitlines()
    # What a package provides counts too: newer releases have renamed some of these.
    present = {w.strip(",") for line in lines if line.startswith("installed") for w in line.split()}
    if missing := [package for package in packages if package not in present]:
        print("Installing system packages:", *missing, flush=True)
        apt = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
        apt = apt if os.geteuid() == 0 else ["sudo", *apt]
        call(*apt, "update")
        call(*apt, "install", "--yes", "--no-install-recommends", *missing)


def find_uv() -> str:
    scripts = TOOLS / ("Scripts" if os.name == "nt" else "bin")
    if found := shutil.which("uv") or shutil.which("uv", path=scripts):
        return found
    if subprocess.run([sys.executable, "-c", "import ensurepip"], capture_output=True).returncode:
        install_from_apt(["python3-venv"])
    call(sys.executable, "-m", "venv", TOOLS)
    call(scripts / "python", "-m", "pip", "install", "--quiet", "uv")
    return str(scripts / "uv")


def test_lowest(uv: str, *options: str) -> None:
    lowest = TOOLS / "lowest"
    install = [uv, "pip", "install", "--quiet", "--python", str(lowest)]
    call(uv, "venv", "--quiet", "--clear", "--python", sys.executable, lowest)
    call(*install, "--resolution", "lowest-direct", "--editable", ".")
    call(*install, "--group", "dev")  # the test tools are no part of the promise
    python = lowest / ("Scripts" if os.name == "nt" else "bin") / "python"
    call(python, "-m", "pytest", "-m", "not browser", *options)


def main(task: str = "", *arguments: str) -> None:
    tasks = {
        "demo": ["run", "--locked", "leaguemgr", "demo"],
        "test": ["run", "--locked", "pytest", "--numprocesses=4", "-rs"],
        "uv": [],
    }
    if task not in (*tasks, "lowest"):
        sys.exit(__doc__)
    install_from_apt(QT_PACKAGES.split())
    if task == "lowest":
        test_lowest(find_uv(), *arguments)
    else:
        call(find_uv(), *tasks[task], *arguments)


if __name__ == "__main__":
    main(*sys.argv[1:])
