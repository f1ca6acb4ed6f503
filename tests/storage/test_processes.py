"""Real processes: writers that collide, and writers that are killed.

KILLS=200 runs that many kills instead of a few.
"""

import os
import random
import shutil
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path

from leaguemgr.league import League, backups
from tests.benchmarks.bench import Bench
from tests.benchmarks.histories import Size
from tests.club import contents

# It says when it is about to begin and when the change is acknowledged, then waits to be killed.
WRITER = """
import sys
from leaguemgr.cli import leaguemgr
from leaguemgr.importing import apply
import charset_normalizer, clevercsv, leaguemgr.model.similar_names.matching as _
print("ready", flush=True)
leaguemgr(sys.argv[1:], standalone_mode=False)
print("acknowledged", flush=True)
sys.stdin.read()
"""


def test_six_writers_started_together_all_succeed(shell, path):
    shell.add("Ann", "Bo")
    shutil.rmtree(f"{path}.backups")
    command = [sys.executable, "-m", "leaguemgr", "add-game", path, "Ann", "Bo"]
    writers = [
        subprocess.Popen([*command, f"{n}-0"], stdout=subprocess.DEVNULL) for n in range(1, 7)
    ]
    assert [writer.wait() for writer in writers] == [0] * 6
    assert sorted(game["result"] for game in shell.json("games")) == [f"{n}-0" for n in range(1, 7)]


def write(path, command, lifetime=None):
    """Whether the change was acknowledged, and how long the writer had."""
    arguments = [sys.executable, "-X", "utf8", "-c", WRITER, command[0], path, *command[1:]]
    with subprocess.Popen(arguments, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as writer:
        assert writer.stdout.readline().strip() == b"ready"
        start = time.perf_counter()
        if lifetime is None:
            assert b"acknowledged" in (line.strip() for line in writer.stdout)
        else:
            time.sleep(lifetime)
        writer.kill()
        return b"acknowledged" in writer.stdout.read(), time.perf_counter() - start


def test_a_killed_writer_leaves_the_league_wholly_before_or_wholly_after(shell, path, tmp_path):
    source = Bench(1, tmp_path, tmp_path).results_file(Size(60, 100, 60))
    stages = []
    for number, command in enumerate(
        (["import", source], ["close"], ["edit-game", "1", "--result", "0.3"])
    ):
        start, before = shutil.copy(path, tmp_path / f"stage {number}.league"), contents(path)
        _, duration = write(path, command)
        stages.append((command, start, before, contents(path), duration))

    chance, outcomes = random.Random(5), Counter()
    for kill in range(int(os.environ.get("KILLS", 6))):
        command, start, before, after, duration = stages[kill % 3]
        victim = shutil.copy(start, tmp_path / f"victim {kill}.league")
        acknowledged, _ = write(victim, command, chance.uniform(0.3, 1.15) * duration)
        interrupted = Path(f"{victim}-journal").exists()
        with League.open(victim) as league:
            assert backups.check(league).sound
        found = contents(victim)
        assert found == after or (found == before and not acknowledged)
        outcomes["after" if found == after else "rolled back" if interrupted else "before"] += 1
    print(dict(outcomes))
