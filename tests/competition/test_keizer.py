from collections import Counter
from random import Random

import pytest

from leaguemgr.competition.facts import Absence, Away, State, drawn
from leaguemgr.competition.keizer import Keizer
from tests.competition.playing import DAY, field, game, next_round, played, stored, written


def totals(rules, facts):
    return [row.points for row in sorted(rules.table(facts), key=lambda row: row.entrant)]


def test_the_worked_example():
    scores = iter([1, 0.5, 0, 0.5, 0])
    facts = next_round(Keizer(top=50), field(10), lambda _: next(scores))
    assert written(facts.fixtures) == "1-2 3-4 5-6 7-8 9-10"
    assert totals(Keizer(top=50), facts) == [99, 49, 71.5, 71, 46, 91, 65.5, 65, 42, 83]


def test_earlier_rounds_are_scored_again_with_the_latest_values():
    first = stored(field(4), [game(2, 1, (1, 0)), game(4, 3, (1, 0))])
    assert totals(Keizer(), first) == [6, 11, 4, 7]
    assert totals(Keizer(passes=5), first) == [4, 10, 3, 8]
    second = stored(first, [game(4, 2, (1, 0), round=2), game(1, 3, (1, 0), round=2)])
    assert totals(Keizer(), second) == [4 + 3, 6 + 4, 3, 5 + 3 + 6]


def test_byes_forfeits_and_absences_earn_a_share_of_ones_own_value():
    away = [Absence(4, 1, Away.DUTY), Absence(5, 1, Away.EXCUSED), Absence(6, 1)]
    forfeit = drawn(1, [1, 2], 1, DAY)._replace(state=State.SECOND_FORFEITED)
    facts = stored(field(6), [forfeit, drawn(1, [3], 2, DAY)])._replace(absences=away)
    assert totals(Keizer(), facts) == pytest.approx([15, 8, 7 * 5 / 3, 10, 5 * 4 / 3, 4])
    assert totals(Keizer(most_excused=0), facts)[4] == 5


@pytest.mark.parametrize("count", [12, 13, 20, 45])
def test_no_early_repeats_and_fair_colours_and_byes(count):
    random, rules, facts = Random(count), Keizer(), field(count)
    for _ in range(12):
        new = rules.draw(facts, DAY)
        assert sorted(n for f in new for n in f.entrants) == facts.seeded
        assert not any(rules.breaches(facts, f) for f in new)
        facts = played(stored(facts, new), lambda _: random.choice([0, 0.5, 1]))
    assert (
        max(Counter(f.sides for f in facts.fixtures if len(f.sides) == 1).values(), default=1) == 1
    )
    whites = Counter(f.entrants[0] for f in facts.fixtures if len(f.sides) == 2)
    assert all(4 <= whites[number] <= 8 for number in facts.seeded)


def test_a_small_field_repeats_its_oldest_games():
    facts = field(4)
    for _ in range(4):
        facts = next_round(Keizer(), facts)
    pairs = [set(f.entrants) for f in facts.fixtures]
    assert pairs[6] in pairs[:2] and pairs[7] in pairs[:2]
