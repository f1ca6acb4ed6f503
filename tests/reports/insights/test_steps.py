from pytest import approx

from leaguemgr.reports.players.explanation import explain
from tests.reports.showing import shown
from tests.spring import start


def test_the_papers_example_step_by_step(club):
    start(club, Ann=(1500, 200), Bo=(1400, 30), Cy=(1550, 100), Di=(1700, 300))
    for opponent, result in (("Bo", "w"), ("Cy", "l"), ("Di", "l")):
        club.play("03-04", "Ann", opponent, result)
    club.close()
    table = explain(club.league, 1, club.id("Ann")).steps
    steps = {symbol: float(value) for symbol, value in shown(table, "symbol", "value")}
    paper = {
        "μ": 0,
        "φ": 1.1513,
        "g, game 1": 0.9955,
        "E, game 1": 0.639,
        "g, game 2": 0.9531,
        "E, game 2": 0.432,
        "g, game 3": 0.7242,
        "E, game 3": 0.303,
        "v": 1.7785,
        "Δ": -0.4834,
        "σ′": 0.05999,
        "φ*": 1.152862,
        "φ′": 0.8722,
        "μ′": -0.2069,
    }
    assert {symbol: steps[symbol] for symbol in paper} == approx(paper, abs=0.001)
    assert (steps["New rating"], steps["New RD"]) == approx((1464.06, 151.52), abs=0.01)
