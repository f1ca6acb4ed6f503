from random import Random

import pytest

from leaguemgr.competition.breaches import Rule
from leaguemgr.competition.facts import State, drawn
from leaguemgr.competition.knockout import Knockout
from tests.competition.playing import (
    DAY,
    changed,
    favourite,
    field,
    next_round,
    played,
    stored,
    withdrawn,
    won,
    written,
)


def finished(rules, facts, score=favourite):
    facts = next_round(rules, facts, score)
    while new := rules.advance(facts, DAY):
        facts = played(stored(facts, new), score)
    return facts


def test_seeding_and_byes():
    assert written(Knockout().draw(field(16), DAY)) == "1-16 8-9 4-13 5-12 2-15 7-10 3-14 6-11"
    assert written(Knockout().draw(field(5), DAY)) == "1 4-5 2 3 2-3"


@pytest.mark.parametrize("count", range(2, 35))
def test_there_is_one_winner_and_everybody_else_loses_once(count):
    random = Random(count)
    table = Knockout().table(
        finished(Knockout(), field(count), lambda _: random.choice([0, 0.5, 1]))
    )
    assert [row.lost for row in table] == [0] + [1] * (count - 1)
    assert [row.rank for row in table[:2]] == [1, 2]


def test_those_still_in_a_round_stand_above_those_who_went_out_in_it():
    facts = stored(field(4), Knockout().draw(field(4), DAY))
    upset = changed(facts, won(facts.fixtures[0], 0))
    table = Knockout().table(upset)
    assert [(row.entrant, row.rank) for row in table] == [(4, 1), (2, 2), (3, 2), (1, 4)]


def test_third_place():
    rules = Knockout(third_place=True)
    table = rules.table(finished(rules, field(8)))
    assert [(row.entrant, row.rank) for row in table[:6]] == [
        (1, 1),
        (2, 2),
        (3, 3),
        (4, 4),
        (5, 5),
        (6, 5),
    ]
    assert [row.rank for row in rules.table(finished(rules, field(3)))] == [1, 2, 3]


def test_changing_a_winner_says_what_it_affects():
    rules = Knockout(third_place=True)
    facts = finished(rules, field(8))
    assert written(rules.affected(facts, won(facts.fixtures[0], 0))) == "1-4 1-2 4-3"
    assert rules.affected(facts, won(facts.fixtures[0], 0.9)) == []


def test_a_draw_needs_a_decider_until_it_is_corrected():
    facts = next_round(Knockout(), field(2), lambda _: 0.5)
    facts = stored(facts, Knockout().advance(facts, DAY))
    assert written(facts.fixtures) == "1-2 2-1"
    assert written(Knockout().affected(facts, won(facts.fixtures[0], 1))) == "2-1"


def test_double_forfeits_and_withdrawals_give_walkovers():
    facts = next_round(Knockout(), field(4))
    [final] = Knockout().advance(withdrawn(facts, 1), DAY)
    assert (final.entrants, final.state) == ((1, 2), State.FIRST_FORFEITED)
    facts = changed(facts, facts.fixtures[0]._replace(state=State.BOTH_FORFEITED))
    assert written(Knockout().advance(facts, DAY)) == "2"


def test_a_loser_put_through_by_hand_breaks_a_rule():
    facts = next_round(Knockout(), field(4))
    assert Knockout().breaches(facts, drawn(2, [1, 3], 1, DAY)) == [(Rule.NOT_THROUGH, (3,))]
