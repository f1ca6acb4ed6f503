"""Check that an installed copy works away from the checkout, with its resources.

python packaging/check_install.py wheel          build the wheel and install it
python packaging/check_install.py git            install from this repository's URL
python packaging/check_install.py PROGRAM        an application built by bundle.py
"""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

ROOT = Path(__file__).resolve().parent.parent
UV = os.environ.get("UV") or shutil.which("uv") or "uv"


def install(kind: str, folder: Path) -> Path:
    source = f"git+{ROOT.as_uri()}"
    if kind == "wheel":
        subprocess.run([UV, "build", "--quiet", "--out-dir", folder, ROOT], check=True)
        source = str(next(folder.glob("*.whl")))
    environment = folder / "environment"
    subprocess.run([UV, "venv", "--quiet", "--python", sys.executable, environment], check=True)
    subprocess.run([UV, "pip", "install", "--quiet", "--python", environment, source], check=True)
    return environment / ("Scripts" if os.name == "nt" else "bin") / "leaguemgr"


def noted_as_recent(folder: Path) -> bool:
    return any(b"recent" in store.read_bytes() for store in folder.rglob("preferences.db"))


def check_serving(program: Path, folder: Path, environment: dict[str, str]) -> None:
    command = [program, "serve", "club.league", "--port", "0"]
    with subprocess.Popen(command, cwd=folder, env=environment, stdout=subprocess.PIPE) as server:
        try:
            link = server.stdout.readline().decode().strip()
            with build_opener(ProxyHandler({})).open(link) as page:
                assert b"Ben Hartley" in page.read(), "the phones' page has no names"
        finally:
            server.terminate()


def exercise(program: Path, folder: Path) -> None:
    home = {name: str(folder) for name in ("HOME", "XDG_CONFIG_HOME", "APPDATA")}
    environment = os.environ | home
    if sys.platform == "linux" and not os.environ.get("DISPLAY"):
        environment["QT_QPA_PLATFORM"] = "offscreen"
    for command in (
        "demo club.league",
        "export club.league standings.pdf",
        "export club.league games.xlsx --report games",
        "export club.league games.csv --report games",
        "import club.league games.xlsx games.csv",
        "pair club.league Ben_Hartley Wen_Zhao",
        "publish club.league site",
        "competition club.league Check --type swiss",
        "enter club.league Check Ben_Hartley Wen_Zhao",
        "draw club.league Check",
        "table club.league Check",
    ):
        words = [word.replace("_", " ") for word in command.split()]
        subprocess.run(
            [program, *words], cwd=folder, env=environment, check=True, stdout=subprocess.DEVNULL
        )
    assert b"/Font" in (folder / "standings.pdf").read_bytes(), "the PDF has no text"
    check_serving(program, folder, environment)

    with subprocess.Popen([program, "club.league"], cwd=folder, env=environment) as window:
        deadline = time.monotonic() + 60
        # The league is noted as recent once its pages are up. The graph follows.
        while not noted_as_recent(folder) and time.monotonic() < deadline:
            time.sleep(0.1)
        time.sleep(4)
        running = window.poll() is None
        window.kill()
    errors = "".join(log.read_text("utf-8") for log in folder.rglob("errors.log"))
    assert running and noted_as_recent(folder) and not errors, f"the window failed\n{errors}"


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
        what, scratch = sys.argv[1], Path(name)
        (scratch / "work").mkdir()
        exercise(
            install(what, scratch) if what in ("wheel", "git") else Path(what).resolve(),
            scratch / "work",
        )
    print(f"{what}: opens the window, imports, exports, publishes, draws a Swiss and serves phones")
