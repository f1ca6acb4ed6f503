"""Each type's draw and table, and a Swiss round beside the bare call to gacrux."""

from functools import partial
from random import Random

from gacrux.pairingdutch import pairing_dutch

from leaguemgr.competition import dutch
from leaguemgr.competition.boxes import Boxes
from leaguemgr.competition.keizer import Keizer
from leaguemgr.competition.knockout import Knockout
from leaguemgr.competition.ladder import Ladder
from leaguemgr.competition.round_robin import RoundRobin
from leaguemgr.competition.swiss import Swiss
from tests.benchmarks.bench import report, report_ratio, seconds, written
from tests.competition.playing import DAY, field, game, next_round

INSTANT = 0.1


def run(bench):
    random = Random(bench.seed)
    swiss(random)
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


def timed(what, work):
    taken = seconds(work)
    report(what, written(taken), f"at most {written(INSTANT)}", taken <= INSTANT)
