"""The real window: launch, memory, and how long each action holds the interface thread."""

import gc
import itertools
import os
import shutil
import time
from statistics import median
from unittest.mock import patch

from PySide6.QtCore import QEventLoop, Qt, QTimer

from leaguemgr.gui.shell import application
from leaguemgr.league import League
from leaguemgr.service.outputs import on_close
from leaguemgr.service.outputs.register import ChosenOutputs
from tests.benchmarks.actions import tour_of
from tests.benchmarks.bench import process, report, report_ratio, written
from tests.benchmarks.histories import SIZES
from tests.gui.driving import open_page, settle, type_keys
from tests.gui.phones.organiser import only_loopback

LONGEST_HOLDS = {"club": 0.05, "federation": 0.1}


def run(bench):
    paths = {name: bench.league(SIZES[name]) for name in LONGEST_HOLDS}
    # Turn about, so that a busy moment on the machine weighs on both alike.
    turns = [(probe("launch", paths["club"])[0], probe("empty_window")[0]) for _ in range(9)]
    launch, empty = map(median, zip(*turns, strict=True))
    report_ratio("Launch to standings, club, against an empty window", launch, empty, 3.5)
    club, federation = (float(probe("tour", path)[1]) for path in paths.values())
    report_ratio(
        "Memory after opening every page, federation against club",
        federation,
        club,
        2,
        "{:.0f} MB".format,
    )
    idle, publishing = saving(bench)
    report("Save a result, club", written(idle))
    report("Save a result while ten club years are published", written(publishing))
    paths["a busy club"] = bench.busy_club(10)
    if bench.own_league:
        paths[bench.own_league.stem] = shutil.copy(bench.own_league, bench.new_path(".league"))
    for name, path in paths.items():
        goal, (holds, waits) = LONGEST_HOLDS["club" if "club" in name else "federation"], tour(path)
        longest, slowest = (max(times, key=times.get) for times in (holds, waits))
        measured = f"{written(holds[longest])} ({longest})"
        report(
            f"Longest hold in {len(holds)} actions, {name}",
            measured,
            f"at most {written(goal)}",
            holds[longest] <= goal,
        )
        report(f"Longest wait for an answer, {name}", f"{written(waits[slowest])} ({slowest})")


def probe(*arguments):
    return process("-m", "tests.benchmarks.probe", *arguments)


def saving(bench):
    """From the key that ends a result until it is announced: at rest, and then during a close."""
    path = bench.league(SIZES["club"])
    with League.open(path) as league:
        on_close.choose(league, ChosenOutputs(bench.new_path(), ("website",)))
        first, second = list(league.players.names().values())[:2]
    window = application.start(path)
    settle(window)
    session = window.workspace.session

    def wait_for(signal, act):
        loop, start = QEventLoop(), time.perf_counter()
        connection = signal.connect(loop.quit)
        act()
        loop.exec()
        signal.disconnect(connection)
        return time.perf_counter() - start

    def save():
        open_page(window, "results")
        type_keys(f"{first}\n{second}\nw")
        return wait_for(session.write_ended, lambda: type_keys("\n"))

    save()  # the day's first change also makes a backup
    settle(window)
    idle = save()
    wait_for(session.write_ended, window.workspace.close_period)
    pause = QTimer(interval=500, singleShot=True)
    wait_for(pause.timeout, pause.start)
    publishing = save()
    settle(window)
    window.close()
    return idle, publishing


@patch("ifaddr.get_adapters", only_loopback)
def tour(path):
    """A timer beats every millisecond. The longest gap between beats is the hold."""
    gc.collect()  # what the other benchmarks left isn't the window's to clear up
    window = application.start(path)
    gc.freeze()  # as the application does
    settle(window)
    beats, holds, waits = [], {}, {}
    heart = QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer)
    heart.timeout.connect(lambda: beats.append(time.perf_counter()))
    heart.start()
    for what, act in tour_of(window.workspace):
        beats[:] = [time.perf_counter()]
        act()
        settle(window)
        beats.append(time.perf_counter())
        hold = max(later - earlier for earlier, later in itertools.pairwise(beats))
        holds[what], waits[what] = (
            max(hold, holds.get(what, 0)),
            max(beats[-1] - beats[0], waits.get(what, 0)),
        )
    if os.environ.get("EVERY_ACTION"):
        for what in holds:
            report(what, f"held {written(holds[what])}, waited {written(waits[what])}")
    heart.stop()
    window.close()
    return holds, waits
