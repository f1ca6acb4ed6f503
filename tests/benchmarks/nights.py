"""Schedules of rotating doubles: what they repeat, and how long they take."""

import time

from leaguemgr.competition.nights.rotation.schedule import full_rounds, schedule
from tests.benchmarks.bench import report, written
from tests.competition.nights.rotating import (
    GOALS,
    MIXING,
    opponents,
    partners,
    repeats,
    twice_running,
    widest_gap_in_sit_outs,
)

SEEDS = 10
SECONDS, SECONDS_WHEN_LARGE = 2, 5


def run(bench):
    for players, courts, rounds, goal in GOALS:
        # The product's own seed comes first, and the others show that it isn't a lucky one.
        seeds = [0, *range(bench.seed, bench.seed + SEEDS)]
        found, times = zip(*(timed(players, courts, rounds, seed) for seed in seeds), strict=True)
        figures = [repeats(opponents(each)) for each in found]
        report(
            f"Americano, {players} on {courts} courts, {rounds} rounds: repeated opponents",
            f"{figures[0]} in {written(times[0])} ({min(figures)} to {max(figures)} by seed)",
            f"at most {goal}, in {SECONDS} s",
            max(figures) <= goal and max(times) <= SECONDS and all(fair(players, f) for f in found),
        )
    for players, courts, rounds in MIXING:
        found, taken = timed(players, courts, rounds)
        figure, twice = repeats(opponents(found)), twice_running(range(players), found)
        report(
            f"Americano, {players} on {courts} courts, {rounds} rounds: repeated opponents",
            f"{figure} in {written(taken)}, with {twice} sit-outs twice running",
            f"none, in {SECONDS} s",
            figure == 0 and fair(players, found) and taken <= SECONDS,
        )
    for players in (8, 12, 16, 20, 24):
        found, taken = timed(players, players // 4, full_rounds(players, players // 4))
        is_whist = fair(players, found) and set(opponents(found).values()) == {2}
        report(
            f"A full americano for {players}",
            f"{'a' if is_whist else 'no'} whist design in {written(taken)}",
            f"a whist design, in {SECONDS} s",
            is_whist and taken <= SECONDS,
        )
    for players in (200, 1000):
        found, taken = timed(players, players // 4, 30)
        report(
            f"Americano, {players} players, 30 rounds: repeated opponents",
            f"{repeats(opponents(found))} in {written(taken)}",
            f"in {SECONDS_WHEN_LARGE} s",
            fair(players, found) and taken <= SECONDS_WHEN_LARGE,
        )


def timed(players, courts, rounds, seed=0):
    start = time.process_time()
    return schedule(range(players), courts, rounds, seed=seed), time.process_time() - start


def fair(players, rounds):
    return not repeats(partners(rounds)) and widest_gap_in_sit_outs(range(players), rounds) <= 1
