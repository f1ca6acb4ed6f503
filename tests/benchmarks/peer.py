"""The fastest other implementations found: npm's glicko2, and openskill for many sides."""

import json
import shutil
import subprocess
from collections import defaultdict
from importlib.util import find_spec
from pathlib import Path

from tests.benchmarks.bench import seconds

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


def openskill_replay(races):
    """Its median time in seconds, with its default model. None if it isn't installed."""
    if not find_spec("openskill"):
        return None
    from openskill.models import PlackettLuce

    _, players, places = (column.tolist() for column in races)

    def replay():
        model = PlackettLuce()
        ratings = defaultdict(model.rating)
        for seats, ranks in zip(players, places, strict=True):
            rated = model.rate([[ratings[player]] for player in seats], ranks)
            ratings.update((player, own) for player, (own,) in zip(seats, rated, strict=True))

    return seconds(replay, 3)
