"""Each type's draw, table and printouts, and a Swiss round beside the bare call to gacrux."""

from dataclasses import replace
from functools import partial
from random import Random
from time import perf_counter

from gacrux.pairingdutch import pairing_dutch

from leaguemgr.competition import dutch
from leaguemgr.competition.boxes import Boxes
from leaguemgr.competition.facts import State
from leaguemgr.competition.keizer import Keizer
from leaguemgr.competition.knockout import Knockout
from leaguemgr.competition.ladder import Ladder
from leaguemgr.competition.round_robin import RoundRobin
from leaguemgr.competition.swiss import Swiss
from leaguemgr.exporting import files
from leaguemgr.league import League
from leaguemgr.model.competitions import Played
from leaguemgr.model.results import share
from leaguemgr.reports.competitions import (
    bracket_report,
    fixtures_report,
    pairing_sheet,
    result_slips,
    table_report,
    wall_chart,
)
from tests.benchmarks.bench import report, report_ratio, seconds, written
from tests.competition.playing import DAY, field, game, next_round, stored
from tests.wall import Cup, names

INSTANT, A_MOMENT = 0.1, 0.5


def run(bench):
    random = Random(bench.seed)
    swiss(random)
    large_swiss(random)
    on_the_wall(bench, random)
    for count in (200, 1000):
        for what, rules, draws in [
            ("groups of 50", RoundRobin(groups=count // 50), 0),
            ("groups of 5 into a knockout", RoundRobin(groups=count // 5, qualify=2), 1),
            ("a knockout", Knockout(), 0),
            ("boxes after 6 cycles", Boxes(), 6),
            ("a Keizer after 30 rounds", Keizer(), 30),
        ]:
            facts = after(rules, count, draws, random)
            timed(f"Drawing {what}, {count}", partial(rules.draw, facts, DAY))
            facts = facts if draws else after(rules, count, 1, random)
            timed(f"The table of {what}, {count}", partial(rules.table, facts))
        games = [game(*random.sample(range(1, count), 2), (1, 0)) for _ in range(10 * count)]
        facts = field(count)._replace(fixtures=games)
        timed(f"A ladder after 10 challenges each, {count}", partial(Ladder().table, facts))


def after(rules, count, draws, random):
    facts = field(count)
    for _ in range(draws):
        facts = next_round(rules, facts, lambda _: random.choice([0, 0.5, 1]))
    return facts


def swiss(random):
    rules = Swiss(rounds=9)
    facts = after(rules, 200, 4, random)
    inputs = [dutch.tournament(facts, rules.points, 9) for _ in range(3)]
    options = {"experimental": [], "verbose": 0}
    bare = seconds(lambda: pairing_dutch(inputs.pop(), 5, options).compute_pairing(False), 3)
    ours = seconds(lambda: rules.draw(facts, DAY), 3)
    report_ratio("A Swiss round for 200, against the bare gacrux call", ours, bare, 1.5)
    timed("The table of a Swiss after 4 rounds, 200", partial(rules.table, facts))


def large_swiss(random, count=400):
    """Most rounds are quick, but one whose large score groups pair awkwardly is not."""
    rules, facts, times = Swiss(rounds=9), field(count), []
    for _ in range(rules.rounds):
        start = perf_counter()
        facts = next_round(rules, facts, lambda _: random.choice([0, 0.5, 1]))
        times.append(perf_counter() - start)
    report(f"A Swiss round for {count}", f"{written(min(times))} to {written(max(times))}")


def on_the_wall(bench, random):
    builders = table_report, fixtures_report, bracket_report, pairing_sheet, result_slips
    with League.create(bench.new_path(".league"), "Benchmark") as league:
        for what, kind, settings, draws in [
            ("a Swiss after 4 rounds", "swiss", {}, 4),
            ("groups of 5 into a knockout", "round-robin", {"groups": 40, "qualify": 2}, 1),
            ("a knockout", "knockout", {}, 0),
            ("boxes after 6 cycles", "boxes", {}, 6),
            ("a Keizer after 30 rounds", "keizer", {}, 30),
        ]:
            state = under_way(Cup(league, kind, names(200), name=kind, **settings), draws, random)
            slowest = max(seconds(partial(build, league, state), 3) for build in builders)
            within(f"The slowest report of {what}, 200", slowest, INSTANT)
            taken = seconds(partial(export_wall_chart, league, state, bench.new_path(".pdf")), 3)
            within(f"The wall chart of {what} as a PDF, 200", taken, A_MOMENT)


def under_way(cup, draws, random):
    """Played in memory, since recording thousands of results one by one would take minutes."""
    state = cup.state
    facts = after(state.rules, len(cup.sides), draws, random)
    facts = stored(facts, state.rules.draw(facts, DAY))
    played = {
        each.id: Played(each.id, share(each.score))
        for each in facts.fixtures
        if each.state is State.PLAYED
    }
    return replace(state, facts=facts, players=dict(enumerate(cup.sides, 1)), played=played)


def export_wall_chart(league, state, path):
    files.export(wall_chart(league, state), path, league.club.name)


def timed(what, work):
    within(what, seconds(work), INSTANT)


def within(what, taken, most):
    report(what, written(taken), f"at most {written(most)}", taken <= most)
