"""The npm package glicko2, the fastest other implementation found."""

import json
import shutil
import subprocess
from pathlib import Path

HERE = Path(__file__).parent


def peer_replay(history, folder, repeats=5):
    """Its median time in seconds, once it has warmed up. None without Node."""
    node, npm = shutil.which("node"), shutil.which("npm")
    if not (node and npm):
        return None
    if not (HERE / "node_modules").exists():
        subprocess.run([npm, "install", "--no-package-lock", "--silent"], cwd=HERE, check=True)
    week, first, second, _ = history
    weeks = [[] for _ in range(week[-1] + 1)]
    for number, *game in zip(*(column.tolist() for column in history), strict=True):
        weeks[number].append(game)
    source = folder / "history.json"
    source.write_text(
        json.dumps({"players": int(max(first.max(), second.max())) + 1, "weeks": weeks})
    )
    run = subprocess.run(
        [node, HERE / "peer.js", source, str(repeats)], capture_output=True, check=True
    )
    return float(run.stdout)
