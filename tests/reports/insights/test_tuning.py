import math
from statistics import fmean

import pytest

from leaguemgr.league.ratings.trials import Evidence
from leaguemgr.league.ratings.tuning import tune
from leaguemgr.model.progress import unwatched
from leaguemgr.reports.insights.tuning import period_advice, picks_in_words, tuning_table, verdict
from tests.reports.showing import shown
from tests.spring import FIRST, expected


@pytest.fixture
def tuned(club):
    for day, first, second, result in (
        ("03-04", "Ann", "Bo", "w"),
        ("03-04", "Cy", "Di", "d"),
        ("03-11", "Ann", "Cy", "w"),
        ("03-11", "Bo", "Di", "w"),
    ):
        club.play(day, first, second, result)
    return tune(Evidence.of(club.league, 1), unwatched)


def test_each_method_is_scored_on_the_later_half(tuned):
    def loss(chances):
        return f"{fmean(-math.log(chance) for chance in chances):.4f}"

    glicko = [expected(FIRST[a], FIRST[b], forecast=True) for a, b in (("Ann", "Cy"), ("Bo", "Di"))]
    elo = [1 / (1 + 10 ** (-lead / 400)) for lead in (16, -16)]  # half of K, won and lost
    table = tuning_table(tuned)
    losses = dict(shown(table, "label", "log_loss"))
    assert table.subtitle == "Singles · 4 rated games"
    assert losses["Current (recommended)"] == loss(glicko)
    assert (losses["Elo"], losses["Coin toss"]) == (loss(elo), "0.6931")


def test_how_often_the_favourite_won(tuned):
    # In the second week Ann was the favourite and won, and Di was the favourite and lost.
    assert picks_in_words(tuned) == "The ratings picked the winner in 1 game of 2."


def test_the_advice_on_too_few_games(tuned):
    assert verdict(tuned).startswith("Keep the current settings. 4 games can't tell")
    assert period_advice(tuned).startswith("A player who turns up has 1.0 games a week, fewer than")
