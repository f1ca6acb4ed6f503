from collections import Counter
from datetime import timedelta
from random import Random

import pytest

from leaguemgr.competition.boxes import Boxes
from leaguemgr.competition.facts import CompetitionError
from leaguemgr.competition.ladder import Ladder, positions
from tests.competition.playing import (
    DAY,
    field,
    game,
    joined,
    next_round,
    order,
    stored,
    withdrawn,
    won,
)


def test_two_go_up_and_two_go_down():
    facts = next_round(Boxes(), field(14))
    assert Boxes().next_boxes(facts) == {
        1: [1, 2, 3, 6, 7],
        2: [4, 5, 8, 11, 12],
        3: [9, 10, 13, 14],
    }
    assert {f.date for f in facts.fixtures} == {DAY + timedelta(27)}


def test_unplayed_box_fixtures_score_nothing_and_a_strong_joiner_starts_high():
    facts = stored(field(8), Boxes().draw(field(8), DAY))
    assert {(row.played, row.points) for row in Boxes().table(facts)} == {(0, 0)}
    assert 9 in Boxes().next_boxes(joined(facts, 9, 0))[1]


@pytest.mark.parametrize("seed", range(20))
def test_boxes_keep_their_members(seed):
    random = Random(seed)
    rules, facts = (
        Boxes(size=random.randint(3, 7), move=random.randint(0, 3)),
        field(random.randint(6, 30)),
    )
    before = {}
    for cycle in range(1, 6):
        facts = next_round(rules, facts, lambda _: random.choice([0, 1]))
        table = rules.table(facts)
        sizes = Counter(row.group for row in table)
        assert sorted(order(table)) == sorted(facts.remaining())
        assert max(sizes.values()) <= min(rules.size, min(sizes.values()) + 1)
        assert all(row.played == sizes[row.group] - 1 for row in table)
        assert all(abs(row.group - before.get(row.entrant, row.group)) <= 1 for row in table)
        before = {row.entrant: row.group for row in table}
        if cycle == 3:
            facts, before = withdrawn(joined(joined(facts, 50, 3), 51, 99), 1), {}


def test_a_winner_from_below_takes_the_losers_place_in_date_order():
    early, late = (
        game(4, 2, (3, 0))._replace(date=DAY),
        game(3, 2, (3, 0))._replace(date=DAY + timedelta(1)),
    )
    assert order(Ladder().table(stored(field(5), [early]))) == [1, 4, 2, 3, 5]
    assert positions(stored(field(5), [late, early])) == [1, 4, 3, 2, 5]
    assert positions(stored(field(5), [late._replace(date=DAY - timedelta(1)), early])) == [
        1,
        3,
        4,
        2,
        5,
    ]


@pytest.mark.parametrize("seed", range(10))
def test_ladder_positions_equal_those_kept_by_hand(seed):
    random, facts, board = Random(seed), field(8), list(range(1, 9))
    for turn in range(60):
        low = random.randrange(1, len(board))
        high, score = random.randrange(max(0, low - 3), low), random.choice([0, 0.5, 1])
        fixture = Ladder().challenge(facts, board[low], board[high], DAY + timedelta(turn // 3))
        facts = stored(facts, [won(fixture, score)])
        if score == 1:
            board[high : low + 1] = [board[low], *board[high:low]]
        if turn % 10 == 0:
            facts = withdrawn(joined(facts, 100 + turn, 0), board.pop(random.randrange(8)))
            board.append(100 + turn)
        assert positions(facts._replace(fixtures=facts.fixtures[::-1])) == board


@pytest.mark.parametrize(
    ("pair", "words"),
    [
        ((5, 1), "within reach is 2"),
        ((2, 3), "above"),
        ((1, 2), "top"),
        ((9, 1), "Enter them"),
        ((3, 2), "already"),
    ],
)
def test_challenges_that_are_refused(pair, words):
    facts = stored(field(5), [Ladder().challenge(field(5), 3, 2, DAY)])
    with pytest.raises(CompetitionError, match=words):
        Ladder().challenge(facts, *pair, DAY)
