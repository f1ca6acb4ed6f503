"""100 phones send 1,000 results on loopback: to a command that is killed, and to the window."""

import gc
import subprocess
import sys
import time
from array import array
from unittest.mock import patch

import numpy as np
from PySide6.QtCore import QEventLoop, Qt, QTimer

from leaguemgr.gui.shell import application
from leaguemgr.league import League
from leaguemgr.league.changes import players
from tests.benchmarks.bench import report, seconds, written
from tests.benchmarks.histories import SIZES
from tests.benchmarks.window import LONGEST_HOLDS
from tests.gui.driving import open_page, settle
from tests.gui.phones.organiser import only_loopback, switch_on, until
from tests.web.crowd import Crowd, recorded
from tests.web.phone import Phone

NAMES, EACH = [f"Member {number:03}" for number in range(100)], 10


def run(bench):
    killed(bench)
    with patch("ifaddr.get_adapters", only_loopback):
        for automatic in ("none", "all"):
            in_the_window(bench, automatic)


def club(bench):
    with League.open(path := bench.league(SIZES["club"])) as league:
        league.apply(players.add_players(NAMES))
    return path


def killed(bench):
    path, crowd = club(bench), Crowd(NAMES, EACH, bench.seed)
    acknowledged, lost = crowd.through_a_kill(path, bench.scratch, "--accept", "all")
    report("Acknowledged results lost to a kill", f"{len(lost)} of {acknowledged}", "0", not lost)
    command = [sys.executable, "-m", "leaguemgr", "inbox", path, "--accept-all"]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    counted_once(f"through a kill and {len(crowd.retries)} repeats", path, crowd)


def counted_once(how, path, crowd):
    games = recorded(path)
    once = sum(games[each] == 1 for each in crowd.expected)
    report(f"Results counted once, {how}", f"{once:,}", "1,000", games == crowd.expected)


def in_the_window(bench, automatic):
    """The phones are in another process, so that they don't compete for Python's lock."""
    gc.collect()  # what the other benchmarks left isn't the window's to clear up
    window = application.start(path := club(bench))
    gc.freeze()  # as the application does
    settle(window)
    open_page(window, "results")
    phones, link = switch_on(window)
    phones.phones.accept_automatically(automatic)
    how = "accepted automatically" if automatic == "all" else "waiting in the inbox"
    start = time.perf_counter()
    with subprocess.Popen([sys.executable, "-m", __name__, link, str(bench.seed)]) as crowd:
        hold(f"while 1,000 results arrive, {how}", lambda: crowd.poll() is not None)
    assert crowd.returncode == 0
    report(f"Sending 1,000 results, {how}", written(time.perf_counter() - start))
    if automatic == "none":
        until(window, lambda: phones.phones.waiting == len(NAMES) * EACH)
        polling(link)
        phones.inbox.accept_all()
    hold(f"while the rest are accepted, {how}", lambda: not (phones.phones.waiting or window.busy))
    window.close()
    counted_once(how, path, Crowd(NAMES, EACH, bench.seed))


def polling(link):
    phone = Phone(link, NAMES[0])
    tag = phone.home().headers["ETag"]
    poll = seconds(lambda: phone.request("get", link, If_None_Match=tag), 200)
    report("A phone asking for news, with none", written(poll))


def hold(what, is_over):
    """On a busy machine the thread also waits for a core, so its own time is given too."""
    beats, loop, goal = array("d"), QEventLoop(), LONGEST_HOLDS["club"]

    def beat():
        beats.extend((time.perf_counter(), time.thread_time()))
        if is_over() and len(beats) > 2:
            loop.quit()

    heart = QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer, timeout=beat)
    heart.start()
    loop.exec()
    heart.stop()
    longest, working = np.diff(np.reshape(beats, (-1, 2)), axis=0).max(axis=0)
    measured = f"{written(longest)} ({written(working)} of processor time)"
    report(f"Longest hold {what}", measured, f"at most {written(goal)}", longest <= goal)


if __name__ == "__main__":
    for job in Crowd(NAMES, EACH, int(sys.argv[2])).start(sys.argv[1]):
        job.result()
