"""Teams, and games of any number of sides."""

import math
from dataclasses import astuple

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from leaguemgr.rating import NO_PARTNER, Glicko2, Placings, Rating, Ratings, rated_score, scoring
from leaguemgr.rating.games import Games, placed
from leaguemgr.rating.working import Workings
from tests import reference

ENGINE, PLAYERS = Glicko2(), 8
ratings = st.lists(
    st.builds(Rating, st.floats(800, 2400), st.floats(30, 350), st.floats(0.03, 0.1)),
    min_size=PLAYERS,
    max_size=PLAYERS,
)


@st.composite
def game(draw):
    order = draw(st.permutations(range(PLAYERS)))
    cuts = sorted(draw(st.sets(st.integers(1, PLAYERS), min_size=2, max_size=5)))
    sides = [order[start:stop] for start, stop in zip([0, *cuts], cuts, strict=False)]
    return Placings(sides, [draw(st.integers(1, 4)) for _ in sides])


games = st.builds(
    lambda some, times: some * times, st.lists(game(), min_size=1, max_size=4), st.integers(1, 4)
)


def rated(before, played, engine=ENGINE):
    after = engine.rate_period(dict(enumerate(before)), played)
    return np.array([astuple(each) for each in after.values()])


@given(ratings, games)
def test_the_sums_and_shares_follow_the_rules(before, played):
    comparisons = Games.of(placed(*each) for each in played).comparisons()
    workings, after = Workings(ENGINE, Ratings.of(before), comparisons), rated(before, played)
    expected = reference.sums([astuple(each) for each in before], reference.comparisons(played))
    assert expected.keys() == {p for each in played for side in each.sides for p in side}
    for player, sums in expected.items():
        working = workings.of(player)
        assert (working.information, working.surprise) == approx(sums, abs=1e-9)
        assert sum(part.share for part in working.parts) == approx(working.change, abs=1e-6)
        assert working.rating == approx(after[player, 0])


@given(ratings, games, st.randoms())
def test_the_order_of_sides_players_and_games_never_matters(before, played, random):
    def shuffled(items):
        return random.sample(items, len(items))

    reordered = []
    for each in shuffled(played):
        sides, places = zip(*shuffled(list(zip(*each, strict=True))), strict=True)
        reordered.append(Placings([shuffled(side) for side in sides], places))
    assert rated(before, reordered) == approx(rated(before, played), rel=1e-7)


@given(ratings, games, game(), st.data())
def test_changing_places_with_a_better_side_never_gives_a_lower_rating(before, others, one, data):
    indices = data.draw(st.permutations(range(len(one.sides))))[:2]
    better, worse = sorted(indices, key=one.places.__getitem__)
    places = list(one.places)
    places[better], places[worse] = places[worse], places[better]
    was, now = (rated(before, [*others, each]) for each in (one, Placings(one.sides, places)))
    assert (now[one.sides[worse], 0] >= was[one.sides[worse], 0] - 1e-3).all()


@given(ratings, game(), st.data())
def test_a_better_place_never_gives_a_lower_rating(before, one, data):
    side = data.draw(st.integers(0, len(one.sides) - 1))
    ahead, behind = ([2 * p for p in part] for part in (one.places[:side], one.places[side + 1 :]))
    *placed_above_last, shared_last, sole_last = (
        rated(before, [Placings(one.sides, [*ahead, place, *behind])])[one.sides[side], 0]
        for place in range(1, max(ahead + behind) + 2)
    )
    # A shared last place says nothing of the order within it, so it isn't better than a sole one.
    for last in (shared_last, sole_last):
        assert (np.diff([*placed_above_last, last], axis=0) <= 1e-3).all()


@given(ratings, st.sampled_from([([1, 2], 1), ([3, 3], 0.5), ([2, 1], 0)]))
def test_two_sides_by_place_are_an_ordinary_game(before, outcome):
    engine, (places, score) = Glicko2(advantage=40), outcome
    by_place = rated(before, [Placings([0, [1, 2]], places)], engine)
    assert by_place.tolist() == rated(before, [(0, [1, 2], score)], engine).tolist()


def test_the_advantage_is_only_for_games_of_two_sides():
    before, race = [Rating()] * 5, Placings([0, 1, 2])
    found = rated(before, [race, (3, 4, 0.5)], Glicko2(advantage=100))
    assert found[:3].tolist() == rated(before, [race])[:3].tolist()
    assert found[3, 0] < 1500 < found[4, 0]


@given(ratings, st.lists(games, min_size=1, max_size=3))
def test_a_replay_is_one_period_after_another(before, periods):
    everybody = Placings([[player] for player in range(PLAYERS)], [1] * PLAYERS)
    played = [(n, each) for n, period in enumerate(periods) for each in [*period, everybody]]
    players = np.full((len(played), PLAYERS, PLAYERS), NO_PARTNER)
    places = np.zeros(players.shape[:2], int)
    for row, (_, each) in enumerate(played):
        for column, (side, place) in enumerate(zip(*each, strict=True)):
            players[row, -1 - column, : len(side)], places[row, -1 - column] = side, place
    found = ENGINE.replay_placings(
        [n for n, _ in played], players, places, start=Ratings.of(before)
    )
    for period in periods:
        before = [Rating(*values) for values in rated(before, [*period, everybody])]
    assert found.rating == approx([each.rating for each in before], rel=1e-7)


def test_a_period_of_singles_gives_the_same_bits_in_a_history_with_teams():
    first, second, score = [0, 1, 2, 0, 2], [1, 2, 0, 2, 1], [1, 0.5, 0.25, 0, 1]
    alone = ENGINE.replay([0] * 5, first, second, score).steps
    partners = [NO_PARTNER] * 5 + [3], [NO_PARTNER] * 6
    mixed = ENGINE.replay([0] * 5 + [1], [*first, 0], [*second, 1], [*score, 1], partners=partners)
    assert mixed.steps.rating[:3].tolist() == alone.rating.tolist()


def test_elo_gives_each_comparison_its_weight():
    races = Games.of([placed([[0], [1], [2]], [1, 2, 2]), placed([[1], [2]], None)])
    past = scoring.Past(races.origins.game, races.comparisons())
    _, last = scoring.elo_forecasts([32], np.full(3, 1500.0), past)
    loss_of_two = 24 / (1 + 10 ** (12 / 400))
    assert last[0] == approx([1 / (1 + 10 ** ((12 - loss_of_two) / 400))])


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        (lambda: rated([Rating()] * 3, [Placings([0])]), "two or more sides"),
        (lambda: rated([Rating()] * 3, [Placings([0, [], 1])]), "each with a player"),
        (lambda: rated([Rating()] * 3, [Placings([0, 1, [2, 0]])]), "twice"),
        (lambda: rated([Rating()] * 3, [Placings([0, 1, 2], [1, 2])]), "one place"),
        (lambda: rated([Rating()] * 3, [Placings([0, 1], [1, 1.5])]), "whole"),
        (lambda: ENGINE.replay_placings([0], [[0, 1, 2]], [[1, 2]]), "a column for each side"),
        (lambda: ENGINE.replay_placings([0, 1], [[0, 1]], [[1, 2]]), "one entry"),
        (lambda: ENGINE.replay_placings([0], [[0, -2]], [[1, 2]]), "start at 0"),
        (lambda: rated_score(1, 11, 9, -1), "margin"),
        (lambda: rated_score(1, 11, 9, math.nan), "margin"),
    ],
)
def test_bad_values_raise(bad, cause):
    with pytest.raises(ValueError, match=cause):
        bad()
