from leaguemgr.rating import Glicko2, Rating
from leaguemgr.reports.insights.calculator import Inputs, answer_table, calculate, sweep_table
from tests import reference
from tests.reports.showing import shown

GAMES = [((1400, 30), 1), ((1550, 100), 0), ((1700, 300), 0)]
PAPER = Inputs(Glicko2(), Rating(1500, 200), [(Rating(*other), score) for other, score in GAMES])


def test_the_papers_example():
    keys = "rating", "change", "rd", "expected_score", "volatility", "low", "high"
    assert shown(answer_table(calculate(PAPER)), *keys) == [
        ("1464.1", "▼ 35.9", "151.5", "45.8%", "0.06000", "1161", "1767")
    ]


def test_varying_the_first_games_score():
    def after(score):
        rating, rd, _ = reference.rate((1500, 200, 0.06), [(GAMES[0][0], score), *GAMES[1:]])
        return f"{score:g}", f"{rating:.1f}", f"{rd:.1f}"

    table = sweep_table(PAPER, "score")
    assert table.title == "The new rating by first game's score"
    assert shown(table, "input", "rating", "rd") == [after(tenths / 10) for tenths in range(11)]
