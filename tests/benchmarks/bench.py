"""What the benchmarks share: generated leagues, timing, and the table they print."""

import csv
import shutil
import subprocess
import sys
import time
from datetime import date, timedelta
from itertools import count
from statistics import median

import numpy as np

from leaguemgr.league import League
from leaguemgr.league.changes import periods
from leaguemgr.model.games import SINGLES, Game
from leaguemgr.model.results import share
from tests.benchmarks import busy_club
from tests.benchmarks.histories import SIZES, history

SYLLABLES = ["ka", "mi", "ro", "ne", "sa", "lu", "to", "vi", "an", "el", "dor", "bar"]


class Bench:
    def __init__(self, seed, scratch, store, own_league=None):
        self.own_league = own_league
        self.seed, self.scratch, self._store = seed, scratch, store
        self._copies = count()

    def games(self, size):
        """(date, first, second, score), ending last week."""
        monday = date.today() - timedelta(days=date.today().weekday())
        days = [monday - timedelta(weeks=size.weeks - week) for week in range(size.weeks)]
        week, *others = (column.tolist() for column in history(size, self.seed))
        return zip((days[number] for number in week), *others, strict=True)

    def names(self, size):
        random, names = np.random.default_rng(self.seed), {}
        while len(names) < size.players:
            words = ("".join(random.choice(SYLLABLES, length)).title() for length in (2, 4))
            names[" ".join(words)] = None
        return list(names)

    def league(self, size):
        """The path of a fresh copy of a league of this size, with every week closed."""

        def fill(league):
            ids = [league.players.add(name) for name in self.names(size)]
            league.games.add(
                Game(day, SINGLES.id, ((ids[a],), (ids[b],)), share(score))
                for day, a, b, score in self.games(size)
            )
            return periods.close_periods()(league)

        return self._copy_of("-".join(map(str, size)), fill)

    def busy_club(self, years):
        """The same, for a club whose games were all played at club nights and in competitions."""
        names = self.names(SIZES["club"])
        return self._copy_of(
            f"busy-{years}", lambda league: busy_club.fill(league, names, years, self.seed)
        )

    def _copy_of(self, name, fill):
        original = self._store / f"{name}-{self.seed}.league"
        if not original.exists():
            with League.create(original, "Benchmark") as league:
                league.apply(fill, backup=None, final=True)
        return shutil.copy(original, self.new_path(".league"))

    def results_file(self, size):
        path, names = self.new_path(".csv"), self.names(size)
        with path.open("w", newline="", encoding="utf-8") as out:
            writer = csv.writer(out)
            writer.writerow(["date", "player1", "player2", "score1", "score2"])
            writer.writerows(
                (day, names[a], names[b], int(2 * score), int(2 - 2 * score))
                for day, a, b, score in self.games(size)
            )
        return path

    def new_path(self, suffix=""):
        return self.scratch / f"{next(self._copies)}{suffix}"


def seconds(work, repeats=1):
    """The median of some runs."""
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return median(times)


def process(*arguments):
    """A Python process's seconds and output. A probe prints its peak memory last."""
    start = time.perf_counter()
    run = subprocess.run([sys.executable, *map(str, arguments)], capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    return time.perf_counter() - start, run.stdout


def written(time_taken):
    if time_taken < 0.001:
        return f"{time_taken * 1e6:.0f} µs"
    return f"{time_taken:.2f} s" if time_taken >= 1 else f"{time_taken * 1000:.3g} ms"


def report(what, measured, goal="", met=None):
    print(
        f"| {what} | {measured} | {goal} | {'' if met is None else 'met' if met else 'missed'} |",
        flush=True,
    )


def report_ratio(what, ours, base, most, write=written):
    measured = f"{write(ours)} against {write(base)}: {ours / base:.2f}x"
    report(what, measured, f"at most {most}x", ours / base <= most)
