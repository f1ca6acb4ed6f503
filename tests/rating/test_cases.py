"""Expected values that were computed apart from the product."""

import json
from pathlib import Path

import pytest
from pytest import approx

from leaguemgr.league.ratings.margins import counts_as
from leaguemgr.model.notation import parse_result
from leaguemgr.rating import Glicko2, Placings, Rating, Ratings

CASES = json.loads((Path(__file__).parent / "cases.json").read_text())


def check(case, expected, **options):
    engine = Glicko2(case.get("tau", 0.5), advantage=case.get("advantage", 0), **options)
    players = {name: Rating(*values) for name, values in case["players"].items()}
    games = [
        Placings(g["sides"], g["places"]) if "sides" in g else (g["first"], g["second"], g["score"])
        for g in case["games"]
        for _ in range(g["times"])
    ]
    after = engine.rate_period(players, games)
    for name, (rating, rd, volatility) in expected.items():
        assert (after[name].rating, after[name].rd) == approx((rating, rd), abs=0.001)
        assert after[name].volatility == approx(volatility, abs=1e-7)


@pytest.mark.parametrize("case", CASES["cases"], ids=lambda case: case["name"])
def test_one_period(case):
    check(case, case["after"])
    # These two are limited, and the cases don't give their values without the limits.
    if not case["name"].startswith(("rematches: ten wins", "sides: five races")):
        check(case, case.get("after_without_limits", case["after"]), limits=False)


@pytest.mark.parametrize("case", CASES["forecasts"])
def test_forecasts(case):
    first, second = ([Rating(*values) for values in case[side]] for side in ("first", "second"))
    assert Glicko2().forecast(first, second) == approx(case["expected"], abs=1e-6)


@pytest.mark.parametrize("case", CASES["idle"])
def test_idle_periods_at_once_and_one_by_one(case):
    engine, player = Glicko2(), Rating(*case["before"])
    assert engine.idle(Ratings.of([player]), case["periods"]).rd[0] == approx(case["rd"], abs=0.001)
    for _ in range(case["periods"]):
        player = engine.rate(player, [])
    assert (player.rating, player.rd, player.volatility) == approx(
        (1500, case["rd"], 0.06), abs=0.001
    )


@pytest.mark.parametrize(("before", "after"), CASES["one_game_fixed_volatility"]["pairs"])
def test_one_game_with_fixed_volatility(before, after):
    rated = Glicko2(fixed_volatility=True).rate(Rating(before, 200), [(Rating(1400, 30), 1)])
    assert (rated.rating, rated.volatility) == (approx(after, abs=0.001), 0.06)


@pytest.mark.parametrize("case", CASES["margins"], ids=lambda case: case["result"])
def test_margins(case):
    found = counts_as(parse_result(case["result"]), case["margin"])
    assert found == approx(case["rated_score"], abs=1e-6)
