import math
import subprocess
import sys

import numpy as np
import pytest
from pytest import approx

from leaguemgr.rating import NO_PARTNER, Glicko2, Rating, Ratings, scoring
from leaguemgr.rating.games import singles
from tests import reference
from tests.benchmarks.histories import Size, history

ENGINE = Glicko2()


def test_replay_agrees_with_the_paper_through_empty_periods_and_late_starts():
    week, first, second, score = history(Size(12, 20, 3), seed=3)
    week = week * 2 - 7
    games = list(zip(week, first, second, score, strict=True))
    expected = reference.replay(
        [[g[1:] for g in games if g[0] == w] for w in range(-7, week[-1] + 1)]
    )
    found = Glicko2(limits=False).replay(week, first, second, score)
    for player, values in expected.items():
        assert (found.rating[player], found.rd[player], found.volatility[player]) == approx(
            values, rel=1e-6
        )


def test_a_resumed_replay_gives_the_same_bits():
    games = history(Size(30, 40, 10), seed=1)
    whole = ENGINE.replay(*games)
    steps = ENGINE.replay(*(column[:200] for column in games)).steps
    start, last_played = Ratings.of([Rating()] * 30), np.full(30, np.nan)
    for values, stored in zip((last_played, *start), (steps.period, *steps[2:]), strict=True):
        values[steps.player] = stored
    resumed = ENGINE.replay(
        *(column[200:] for column in games), start=start, last_played=last_played
    )
    assert (resumed.rating.tolist(), resumed.rd.tolist()) == (
        whole.rating.tolist(),
        whole.rd.tolist(),
    )


def test_a_starting_rating_waits_unchanged_for_the_first_game():
    ratings = [Rating(), Rating(), Rating(1800, 60), Rating(1400, 500), Rating(1234, 56)]
    found = ENGINE.replay([0, 99], [0, 2], [1, 3], [1, 0], start=Ratings.of(ratings))
    assert found.rating[2] == approx(reference.rate((1800, 60, 0.06), [((1400, 500), 0)])[0])
    assert (found.rating[4], found.rd[4]) == (1234, 56)


def test_replay_takes_pairs_and_neutral_games():
    engine, players = Glicko2(advantage=60), dict(enumerate([Rating()] * 4))
    found = engine.replay(
        [0, 0],
        [0, 0],
        [1, 3],
        [1, 0.5],
        partners=([2, NO_PARTNER], [3, NO_PARTNER]),
        neutral=[True, True],
    )
    expected = ENGINE.rate_period(players, [((0, 2), (1, 3), 1), (0, 3, 0.5)])
    assert found.rating == approx([rating.rating for rating in expected.values()])


def test_an_empty_history():
    found = ENGINE.replay([], [], [], [])
    assert len(found.rating) == len(found.steps.period) == 0


def test_keys_may_themselves_be_tuples():
    after = ENGINE.rate_period({(1, 2): Rating(), (3, 4): Rating()}, [((1, 2), (3, 4), 1)])
    assert after[1, 2].rating == approx(1662.3109)


def test_the_solver_stops_when_told_to():
    games = [(Rating(1200, 50), 0)] * 40
    rough = Glicko2(limits=False, max_iterations=1).rate(Rating(2200, 50), games)
    assert 0.06 < rough.volatility < 29


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        (lambda: Rating(math.nan), "finite"),
        (lambda: Rating(1500, 0), "rd"),
        (lambda: Rating(1500, 50, -1), "volatility"),
        (lambda: Glicko2(0), "tau"),
        (lambda: Glicko2(advantage=math.inf), "advantage"),
        (lambda: ENGINE.rate(Rating(), [(Rating(), 1.5)]), "score"),
        (lambda: ENGINE.rate(Rating(), [(Rating(), math.nan)]), "score"),
        (lambda: ENGINE.rate_period({"a": Rating()}, [("a", "b", 1)]), "'b'"),
        (lambda: ENGINE.rate_period({"a": Rating()}, [("a", "a", 1)]), "twice"),
        (lambda: ENGINE.forecast([], Rating()), "each with a player"),
        (lambda: ENGINE.replay([1, 0], [0, 0], [1, 1], [1, 1]), "ascend"),
        (lambda: ENGINE.replay([0], [0, 0], [1, 1], [1, 1]), "one entry"),
        (lambda: ENGINE.replay([0], [0], [1, 2], [1]), "one entry"),
        (lambda: ENGINE.replay([0], [-1], [1], [1]), "start at 0"),
        (lambda: ENGINE.replay([0], [0.5], [1], [1]), "whole"),
        (lambda: ENGINE.replay([0], [0], [1], [1], start=Ratings.of([Rating()])), "every player"),
        (lambda: Glicko2(limits=False).rate(Rating(1500, 50, 1e200), [(Rating(), 1)]), "computed"),
    ],
)
def test_bad_values_raise(bad, cause):
    with pytest.raises(ValueError, match=cause):
        bad()


def test_settings_side_by_side_forecast_as_each_would_alone():
    week, first, second, score = history(Size(8, 6, 5), seed=2)
    engines = [Glicko2(1.2, initial=Rating(1500, 150, 0.1), advantage=40), ENGINE]
    past = scoring.Past(week, singles(first, second, score, advantage=1))
    starts = [Ratings.of([engine.initial] * 8) for engine in engines]
    *_, last = scoring.glicko_forecasts(engines, starts, past)
    for engine, start, forecasts in zip(engines, starts, last, strict=True):
        before = engine.replay(week[:25], first[:25], second[:25], score[:25], start=start)
        rated = [Rating(*values) for values in zip(before.rating, before.rd, strict=True)]
        pairs = zip(first[25:], second[25:], strict=True)
        assert forecasts == approx([engine.forecast(rated[a], rated[b]) for a, b in pairs])


def test_elo_learns_game_by_game_but_forecasts_from_before_the_period():
    games = ENGINE.compare([([0], [1], 1)] * 2 + [([0, 2], [1, 3], 1), ([0], [1], 1)])
    week_one, week_two = scoring.elo_forecasts(
        [32], np.full(4, 1500.0), scoring.Past(np.array([0, 0, 1, 1]), games)
    )
    gain = 16 + 32 / (1 + 10 ** (32 / 400))
    assert week_one.tolist() == [[0.5, 0.5]]
    assert week_two[0] == approx([1 / (1 + 10 ** (-lead / 400)) for lead in (gain, 2 * gain)])


def test_log_loss_is_clipped():
    assert scoring.log_loss(np.array([0.5, 0.0]), np.array([1, 1])) == approx(
        [math.log(2), math.log(1e6)]
    )


def test_the_package_needs_only_numpy():
    code = (
        "import sys, numpy; old = set(sys.modules); import leaguemgr.rating; "
        "print(*set(sys.modules) - old)"
    )
    loaded = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    )
    assert {name.split(".")[0] for name in loaded.stdout.split()} - sys.stdlib_module_names <= {
        "leaguemgr",
        "numpy",
    }
