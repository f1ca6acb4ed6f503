from random import Random

import pytest

from leaguemgr.competition.facts import CompetitionError
from leaguemgr.competition.handicap import head_start
from leaguemgr.competition.kinds import rules_for


def share_won(random, rally, length, best_of=1, start=(0, 0), matches=1500):
    def game_won():
        score = list(start)
        while max(score) < length or abs(score[0] - score[1]) < 2:
            score[random.random() >= rally] += 1
        return score[0] > score[1]

    return (
        sum(2 * sum(game_won() for _ in range(best_of)) > best_of for _ in range(matches)) / matches
    )


@pytest.mark.parametrize(("length", "best_of"), [(11, 1), (21, 1), (11, 5)])
@pytest.mark.parametrize("rally", [0.38, 0.5, 0.55, 0.62])
def test_simulated_games_are_about_even(rally, length, best_of):
    random = Random(1)
    start = head_start(share_won(random, rally, length, best_of), length, best_of)
    assert share_won(random, rally, length, start=start) == pytest.approx(0.5, abs=0.07)


def test_the_extremes():
    assert head_start(0.5, 11) == (0, 0)
    assert head_start(0.9, 1) == (0, 0)
    assert head_start(0.1, 21) == head_start(0.9, 21)[::-1]
    assert 0 < head_start(1, 11)[1] < 11


@pytest.mark.parametrize(("key", "value"), [("handicap", "201"), ("best_of", "4")])
def test_a_game_that_has_no_head_start_is_refused(key, value):
    with pytest.raises(CompetitionError, match=f"Set {key} to"):
        rules_for("ladder", {key: value})
