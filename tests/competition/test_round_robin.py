from collections import Counter
from datetime import timedelta
from itertools import combinations
from random import Random

import pytest

from leaguemgr.competition.bracket import bracket
from leaguemgr.competition.facts import CompetitionError
from leaguemgr.competition.round_robin import RoundRobin
from tests.competition.playing import (
    DAY,
    field,
    joined,
    next_round,
    order,
    stored,
    withdrawn,
    won,
    written,
)

BERGER = ["1-6 2-5 3-4", "6-4 5-3 1-2", "2-6 3-1 4-5", "6-5 1-4 2-3", "3-6 4-2 5-1"]


def rounds(rules, count):
    fixtures = rules.draw(field(count), DAY)
    return [written(f for f in fixtures if f.round == r) for r in range(1, fixtures[-1].round + 1)]


def test_berger_tables():
    assert rounds(RoundRobin(), 6) == BERGER
    assert rounds(RoundRobin(), 5)[:2] == ["2-5 3-4 1", "5-3 1-2 4"]
    assert rounds(RoundRobin(cycles=2), 6)[3:6] == [BERGER[4], BERGER[3], "6-1 5-2 4-3"]
    assert RoundRobin(every=14).draw(field(6), DAY)[-1].date == DAY + timedelta(56)


@pytest.mark.parametrize("cycles", [1, 2, 3, 4])
def test_everybody_meets_once_a_cycle_with_fair_colours(cycles):
    for count in range(2, 21):
        games = [f.entrants for f in RoundRobin(cycles=cycles).draw(field(count), DAY) if f.is_open]
        everybody = range(1, count + 1)
        assert Counter(tuple(sorted(g)) for g in games) == dict.fromkeys(
            combinations(everybody, 2), cycles
        )
        for number in everybody:
            colours = "".join("wb"[g.index(number)] for g in games if number in g)
            assert abs(colours.count("w") - colours.count("b")) <= cycles % 2
            assert "www" not in colours and "bbb" not in colours, (count, number, colours)


def test_groups_are_seeded_in_a_snake_and_byes_score_nothing():
    rules = RoundRobin(groups=3)
    table = rules.table(next_round(rules, field(9)))
    assert order(table) == [1, 6, 7, 2, 5, 8, 3, 4, 9]
    assert [(row.group, row.rank, row.points) for row in table[3:6]] == [
        (2, 1, 2),
        (2, 2, 1),
        (2, 3, 0),
    ]


@pytest.mark.parametrize(
    ("groups", "qualify"), [(g, 2) for g in range(2, 10)] + [(2, 4), (4, 3), (4, 4), (8, 4)]
)
def test_group_mates_are_kept_apart(groups, qualify):
    rules, random = RoundRobin(groups=groups, qualify=qualify), Random(groups)
    facts = next_round(rules, field(groups * 5), lambda _: random.choice([0, 1]))
    group = {row.entrant: row.group for row in rules.table(facts)}
    opening = bracket(next_round(rules, facts))[0]
    parts = 2 if qualify == 2 else 4
    seats = [
        (i * parts // len(opening), group[n]) for i, m in enumerate(opening) for n in m.entrants
    ]
    assert len(set(seats)) == len(seats) == groups * qualify


def test_a_corrected_group_result_affects_the_knockout_only_if_the_qualifiers_change():
    rules = RoundRobin(groups=2, qualify=1)
    facts = next_round(rules, next_round(rules, field(8)))
    between = {frozenset(f.entrants): won(f, 1 - f.score) for f in facts.fixtures}
    assert written(rules.affected(facts, between[frozenset({1, 4})])) == "1-2"
    assert rules.affected(facts, between[frozenset({5, 8})]) == []


def test_a_latecomer_meets_everybody_and_a_leaver_concedes():
    rules = RoundRobin()
    facts = withdrawn(joined(stored(field(3), rules.draw(field(3), DAY)), 4, 4), 2)
    assert written(rules.draw(facts, DAY)) == "4-1 3-4"
    assert [f.entrants[1 - f.winning_side] for f in facts.conceded()] == [2, 2]


def test_refusals():
    with pytest.raises(CompetitionError, match="at most 64"):
        RoundRobin().draw(field(65), DAY)
    with pytest.raises(CompetitionError, match="fewer groups"):
        RoundRobin(groups=3).draw(field(5), DAY)
    with pytest.raises(CompetitionError, match="results missing"):
        RoundRobin(qualify=2).draw(stored(field(4), RoundRobin().draw(field(4), DAY)), DAY)
