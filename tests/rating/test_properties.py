import math
from dataclasses import astuple

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx

from leaguemgr.rating import SCALE, Glicko2, Rating, Ratings
from leaguemgr.rating.working import Workings
from tests import reference

usual = st.builds(Rating, st.floats(800, 2400), st.floats(30, 350), st.floats(0.03, 0.1))
extreme = st.builds(Rating, st.floats(-1e5, 1e5), st.floats(1e-3, 1e4), st.floats(1e-6, 10))
scores = st.sampled_from([0, 0.5, 1]) | st.floats(0, 1)


def games_of(ratings, most=8):
    return st.lists(st.tuples(ratings, scores), min_size=1, max_size=most)


@given(usual, games_of(usual, 4), st.floats(0.2, 1.2))
def test_without_limits_it_is_the_paper(player, games, tau):
    expected = reference.rate(astuple(player), [(astuple(o), score) for o, score in games], tau)
    assert astuple(Glicko2(tau, limits=False).rate(player, games)) == approx(
        expected, rel=1e-6, abs=1e-7
    )


@given(usual, games_of(usual), st.randoms())
def test_the_order_of_games_never_matters(player, games, random):
    shuffled = random.sample(games, len(games))
    assert astuple(Glicko2().rate(player, shuffled)) == approx(
        astuple(Glicko2().rate(player, games))
    )


@given(extreme, games_of(extreme), st.integers(1, 200), st.floats(0.01, 5))
def test_results_are_finite_for_extreme_inputs(player, games, times, tau):
    after = Glicko2(tau).rate(player, games * times)
    assert all(map(math.isfinite, astuple(after)))
    assert 0 < after.rd <= 350
    assert after.volatility <= max(player.volatility, 0.12) * (1 + 1e-12)


@given(usual, games_of(usual), usual, scores, scores)
def test_a_better_score_never_gives_a_lower_rating(player, others, opponent, one, other):
    worse, better = (Glicko2().rate(player, [*others, (opponent, s)]) for s in sorted((one, other)))
    assert better.rating >= worse.rating - 1e-3


@given(st.lists(extreme, min_size=1, max_size=2), st.lists(extreme, min_size=1, max_size=2))
def test_forecasts_add_up_to_one(first, second):
    assert Glicko2().forecast(first, second) + Glicko2().forecast(second, first) == approx(1)


@given(usual, games_of(usual, 3), st.integers(1, 15))
def test_no_change_passes_the_likeliest_by_more_than_fifty_points(player, games, times):
    after = Glicko2().rate(player, games * times)
    prior, change = (player.rd / SCALE) ** 2 + after.volatility**2, after.rating - player.rating

    def slope(points):
        total = -points / SCALE / prior
        for opponent, score in games * times:
            g = 1 / math.sqrt(1 + 3 * (opponent.rd / SCALE / math.pi) ** 2)
            lead = (player.rating + points - opponent.rating) / SCALE
            total += g * (score - 1 / (1 + math.exp(-g * lead)))
        return total

    assert abs(change) <= 50.01 or slope(change - math.copysign(50.01, change)) * change > 0


@given(
    st.lists(usual, min_size=5, max_size=5),
    st.lists(
        st.tuples(st.permutations(range(5)), st.integers(1, 2), st.integers(1, 2), scores),
        min_size=1,
        max_size=5,
    ),
    st.sampled_from([1, 1, 12]),
)
def test_shares_add_up_to_the_change_in_doubles_and_under_the_limits(ratings, plan, times):
    games = [(order[:a], order[2 : 2 + b], score) for order, a, b, score in plan] * times
    engine = Glicko2(advantage=30)
    after = engine.rate_period(dict(enumerate(ratings)), games)
    workings = Workings(engine, Ratings.of(ratings), engine.compare(games))
    for player in {player for first, second, _ in games for player in first + second}:
        working = workings.of(player)
        assert sum(part.share for part in working.parts) == approx(working.change, abs=1e-6)
        assert working.rating == approx(after[player].rating)
        assert working.limited == (working.paper_rating != working.rating) or working.change == 0


weeks_never_lost = st.lists(st.tuples(st.integers(0, 10), st.integers(0, 10)), max_size=5).map(
    lambda weeks: [(max(week), min(week)) for week in weeks]
)


@settings(max_examples=300)
@given(weeks_never_lost, st.integers(1, 10), st.integers(0, 9), weeks_never_lost, st.booleans())
def test_a_newcomer_who_wins_a_week_and_loses_none_is_never_rated_below(
    earlier, lead, lost, later, pairs
):
    ann, bob = ([0, 2], [1, 3]) if pairs else ([0], [1])
    ratings, has_won = dict.fromkeys(range(4), Rating()), False
    for wins, losses in [*earlier, (lost + lead, lost), *later]:
        ratings = Glicko2().rate_period(ratings, [(ann, bob, 1)] * wins + [(bob, ann, 1)] * losses)
        has_won |= wins > losses
        assert not has_won or ratings[0].rating > ratings[1].rating


@given(
    st.lists(usual, min_size=6, max_size=6),
    st.lists(
        st.tuples(st.permutations(range(6)), st.integers(1, 3), st.integers(1, 3), scores),
        min_size=1,
        max_size=4,
    ),
    st.lists(st.integers(0, 3), min_size=1, max_size=20),
)
def test_rematches_count_as_the_rules_say(ratings, plan, repeats):
    games = [(order[:a], order[3 : 3 + b], score) for order, a, b, score in plan]
    games = [games[index % len(games)] for index in repeats]
    games[::2] = [(second[::-1], first, 1 - score) for first, second, score in games[::2]]
    workings = Workings(Glicko2(), Ratings.of(ratings), Glicko2().compare(games))
    expected = reference.sums([astuple(each) for each in ratings], [(*g, 1) for g in games])
    for player, (information, surprise) in expected.items():
        working = workings.of(player)
        assert (working.information, working.surprise) == approx((information, surprise), abs=1e-9)


def test_ratings_follow_drifting_skills_and_intervals_hold_them():
    random, players, weeks = np.random.default_rng(11), 200, 300
    skill = random.normal(0, 1.2, players) + random.normal(0, 0.06, (weeks, players)).cumsum(axis=0)
    order = random.permuted(np.tile(np.arange(players), (weeks * 3, 1)), axis=1)
    first, second = order.reshape(-1, 2).T
    week = np.repeat(np.arange(weeks), players * 3 // 2)
    won = random.logistic(size=len(week)) < skill[week, first] - skill[week, second]

    steps = Glicko2().replay(week, first, second, won).steps
    rating, rd = steps.rating.reshape(weeks, players), steps.rd.reshape(weeks, players)
    error = rating - SCALE * skill
    error -= error.mean(axis=1, keepdims=True)

    assert error[-1].std() < error[0].std() / 2.5
    assert np.corrcoef(rating[-1], skill[-1])[0, 1] > 0.96
    assert np.mean(np.abs(error[50:]) <= 2 * rd[50:]) == approx(0.95, abs=0.015)
