import json
import subprocess
import sys
from collections import Counter
from pathlib import Path
from random import Random

import pytest

from leaguemgr.competition.breaches import Rule
from leaguemgr.competition.chart import chart
from leaguemgr.competition.facts import Absence, Away, CompetitionError, State, drawn
from leaguemgr.competition.kinds import rules_for
from leaguemgr.competition.swiss import Swiss
from tests.competition.playing import (
    DAY,
    changed,
    field,
    game,
    joined,
    next_round,
    played,
    recorded,
    stored,
    withdrawn,
    won,
)

FOLDER = Path(__file__).parent / "swiss"
EXPECTED = json.loads((FOLDER / "expected.json").read_text())


@pytest.mark.parametrize("name", EXPECTED)
def test_every_round_is_paired_as_recorded(name):
    facts = recorded(FOLDER / name)
    white = any(f.round == 1 and f.entrants[0] == facts.present(1)[0] for f in facts.fixtures)
    rules = Swiss(rounds=facts.next_round - 1, first_colour="white" if white else "black")
    for round in range(1, facts.next_round):
        before = facts._replace(fixtures=[f for f in facts.fixtures if f.round < round])
        expected = {f.sides for f in facts.fixtures if f.round == round}
        assert {f.sides for f in rules.draw(before, DAY)} == expected


@pytest.mark.parametrize("name", EXPECTED)
def test_final_tiebreaks_are_as_recorded(name):
    table = Swiss().table(recorded(FOLDER / name))
    figures = {str(row.entrant): [row.points, *row.figures.values()] for row in table}
    assert figures == EXPECTED[name]
    assert list(figures.values()) == sorted(figures.values(), reverse=True)


@pytest.mark.parametrize("points", ["1-0.5-0", "3-1-0", "2-1-1", "scored"])
@pytest.mark.parametrize("seed", range(3))
def test_nobody_meets_twice_whoever_comes_and_goes(seed, points):
    random, facts = Random(seed), field(15 + seed)
    rules = rules_for("swiss", {"rounds": "6", "points": points})
    for round in range(1, 7):
        if round == 3:
            facts = withdrawn(joined(facts, 99, 4), 2)
        away = Absence(random.randint(3, 15), round, random.choice(list(Away)))
        facts = facts._replace(absences=[*facts.absences, away])
        new = rules.draw(facts, DAY)
        assert sorted(n for f in new for n in f.entrants) == sorted(facts.present(round))
        assert round == 6 or not any(rules.breaches(facts, f) for f in new)
        facts = played(stored(facts, new), lambda _: random.choice([0, 0.5, 1]))
    assert max(Counter(frozenset(f.entrants) for f in facts.fixtures).values()) == 1
    assert len(rules.table(facts)) == 16 + seed
    with pytest.raises(CompetitionError, match="was the last"):
        rules.draw(facts, DAY)


def test_a_postponed_game_is_a_draw_for_pairing_only():
    rules = Swiss()
    facts = next_round(rules, field(8))
    first = facts.fixtures[0]
    with pytest.raises(CompetitionError, match="Round 1 has results missing"):
        rules.draw(changed(facts, first._replace(state=State.TO_PLAY)), DAY)
    held = changed(facts, first._replace(state=State.POSTPONED))
    assert rules.draw(held, DAY) == rules.draw(changed(facts, won(first, 0.5)), DAY)
    assert sum(row.points for row in rules.table(held)) == 3


def test_an_impossible_round_is_refused():
    rules, facts = Swiss(rounds=5), field(4)
    for _ in range(3):
        facts = next_round(rules, facts)
    with pytest.raises(CompetitionError, match="Round 4 can't be paired"):
        rules.draw(facts, DAY)


def test_the_chart_gives_opponents_by_their_line():
    facts = recorded(FOLDER / "7-players-4-rounds.trf")
    cells = chart(facts, Swiss().table(facts))
    assert [cell[1:4] for cell in cells[1]] == [(0, None, 1), (0, 1, 0), (1, 4, 1), (1, 3, 1)]


def test_a_pairing_by_hand_is_told_what_it_breaks():
    games = [game(1, 2, (1, 0)), game(1, 3, (1, 0), round=2), drawn(1, [3], 2, DAY)]
    facts = stored(field(4), games)
    assert Swiss().breaches(facts, drawn(3, [1, 2], 1, DAY)) == [
        (Rule.REMATCH, (1, 2)),
        (Rule.COLOUR_RUN, (1,)),
        (Rule.COLOUR_BALANCE, (1,)),
    ]
    assert Swiss().breaches(facts, drawn(3, [3], 1, DAY)) == [(Rule.SECOND_BYE, (3,))]
    assert Swiss().breaches(facts, drawn(2, [4, 1], 1, DAY)) == [(Rule.TWICE_IN_ROUND, (1,))]
    assert Swiss().breaches(facts, facts.fixtures[0]) == []


def test_gacrux_is_not_imported_until_needed():
    code = "import sys, leaguemgr.competition.kinds; sys.exit('gacrux' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], cwd=FOLDER.parents[2]).returncode == 0
