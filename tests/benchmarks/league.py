"""Changes and reports through the Python API, on short and long histories."""

import sqlite3
from contextlib import closing as closed
from functools import partial
from random import Random
from statistics import median

from leaguemgr.gui.competitions.shown import read_page
from leaguemgr.gui.night.shown import read_night
from leaguemgr.league import League
from leaguemgr.league.change import together
from leaguemgr.league.changes import draws, fixtures, games, periods
from leaguemgr.league.changes.nights import attendance, playing, starting
from leaguemgr.league.nights.tonight import night_going
from leaguemgr.model.results import DRAW, WIN, Result
from leaguemgr.reports.phones.noticeboard import noticeboard
from leaguemgr.reports.standings import standings_report
from leaguemgr.service.overview import Overview
from tests.benchmarks import busy_club
from tests.benchmarks.bench import report_ratio, seconds
from tests.benchmarks.histories import SIZES


def run(bench):
    compare("a busy club", bench.busy_club(10), bench.busy_club(1), one_evening)
    for name, size in SIZES.items():
        tenth = size._replace(weeks=size.weeks // 10)
        compare(name, bench.league(size), bench.league(tenth), one_week)
        first_game(bench, name, size)


def compare(name, long_path, short_path, steps):
    times = {}
    with League.open(long_path) as long, League.open(short_path) as short:
        # Turn about, so that a busy moment on the machine weighs on both alike.
        for _ in range(15):
            for league in (long, short):
                for what, taken in steps(league).items():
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


def one_evening(league):
    """Each step as the window takes it: the change, and then what it and the phones read again."""

    def step(change, read_shown):
        league.apply(change(), backup=None)
        with league.file.reading():
            Overview.of(league), read_shown(), noticeboard(league)

    def draw_and_record(what, competition, draw, read_shown):
        drawing = seconds(lambda: step(draw, read_shown))
        fixture = next(each for each in league.competition(competition).current if each.is_open)
        recording = seconds(
            lambda: step(lambda: fixtures.record_result(fixture.id, WIN), read_shown)
        )
        return {f"Draw a round of {what}": drawing, f"Record a result in {what}": recording}

    players = Random(0).sample(sorted(league.players.names()), busy_club.AT_A_NIGHT)
    league.apply(together(starting.start_night(), attendance.check_in(players)), backup=None)
    night = night_going(league).id
    times = draw_and_record(
        "a club night", night, playing.pair_waiting, lambda: read_night(league, None)
    )
    for kind in ("swiss", "keizer"):
        league.apply(busy_club.begin(kind, kind, players, {}), backup=None)
        cup = league.competition_named(kind).id
        times |= draw_and_record(
            f"a {kind.title()}",
            cup,
            partial(draws.planned_draw, league, cup),
            partial(read_page, league, cup),
        )
    while league.log.to_undo():
        league.undo()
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
        f"Correct the first game, {name}, against a bare `executemany`", ours, seconds(bare, 3), 2.2
    )
