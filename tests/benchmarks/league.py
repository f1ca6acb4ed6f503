"""Changes and reports through the Python API, on short and long histories."""

import sqlite3
from contextlib import closing as closed
from statistics import median

from leaguemgr.league import League
from leaguemgr.league.changes import games, periods
from leaguemgr.model.results import DRAW, WIN, Result
from leaguemgr.reports.standings import standings_report
from tests.benchmarks.bench import report_ratio, seconds
from tests.benchmarks.histories import SIZES


def run(bench):
    for name, size in SIZES.items():
        weekly_loop(bench, name, size)
        first_game(bench, name, size)


def weekly_loop(bench, name, size):
    tenth = size._replace(weeks=size.weeks // 10)
    times = {}
    with League.open(bench.league(size)) as long, League.open(bench.league(tenth)) as short:
        # Turn about, so that a busy moment on the machine weighs on both alike.
        for _ in range(15):
            for league in (long, short):
                for what, taken in one_week(league).items():
                    times.setdefault(what, {}).setdefault(league, []).append(taken)
    for what, taken in times.items():
        report_ratio(
            f"{what}, {name}, against a tenth of the history",
            median(taken[long]),
            median(taken[short]),
            1.25,
        )


def one_week(league):
    def standings():
        with league.file.reading():
            standings_report(league, 1)

    times = {
        "Record a result": seconds(
            lambda: league.apply(games.record_game(((1,), (2,)), WIN), backup=None)
        ),
        "Close a week": seconds(lambda: league.apply(periods.close_periods(), backup=None)),
        "Show standings": seconds(standings),
    }
    league.apply(periods.reopen_period(), backup=None)
    return times


def first_game(bench, name, size):
    path = bench.league(size)
    with League.open(path) as league:
        results = iter([Result(0.25, "0.25"), DRAW, WIN])

        def correct():
            league.apply(games.edit_games([1], games.Amendment(result=next(results))), backup=None)

        ours = seconds(correct, 3)
    with closed(sqlite3.connect(path)) as source:
        (table,) = source.execute("SELECT sql FROM sqlite_schema WHERE name = 'ratings'").fetchone()
        rows = source.execute("SELECT * FROM ratings").fetchall()

    def bare():
        with closed(sqlite3.connect(bench.new_path(".db"))) as target, target:
            target.execute(table)
            target.executemany(
                f"INSERT INTO ratings VALUES ({', '.join('?' * len(rows[0]))})", rows
            )

    report_ratio(
        f"Correct the first game, {name}, against a bare `executemany`", ours, seconds(bare, 3), 3
    )
