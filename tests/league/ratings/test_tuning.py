from datetime import date, timedelta

import numpy as np
from pytest import approx

from leaguemgr.league.ratings import tuning
from leaguemgr.model.games import Game
from leaguemgr.model.progress import unwatched
from leaguemgr.model.results import share
from leaguemgr.reports.insights.tuning import period_advice, verdict


def tuned(club, count, first_wins, neutral=False):
    """Among equals, with the first side winning this share of the games."""
    random = np.random.default_rng(1)

    def fill(league):
        league.games.add(
            Game(
                date(2020, 1, 6) + timedelta(weeks=number // 10),
                1,
                tuple((player + 1,) for player in random.permutation(4)[:2].tolist()),
                share(int(random.random() < first_wins)),
                neutral=neutral,
            )
            for number in range(count)
        )
        return "Filled."

    club.apply(fill)
    return tuning.tune(tuning.Evidence.of(club.league, 1), unwatched)


def test_a_real_advantage_is_found(club):
    club.set(sides="home-away")
    found = tuned(club, 2000, first_wins=0.64)
    assert found.recommended.advantage == approx(100, abs=25)  # 64% is 100 points
    assert found.tried[found.recommended].later < np.log(2) < found.tried[found.current].later
    assert {0.2, 0.4, 0.6, 0.8, 1.0, 1.2} <= {settings.tau for settings in found.tried}
    assert "clearly better" in verdict(found) and "Advantage" in verdict(found)
    assert "5.0 games a week, fewer than the 10 to 15" in period_advice(found)
    assert sum(band.games for band in found.calibration[found.current]) == 1000


def test_typing_the_winner_first_is_no_advantage(club):
    assert {settings.advantage for settings in tuned(club, 400, first_wins=0.75).tried} == {0}


def test_neutral_games_show_no_advantage(club):
    club.set(sides="home-away")
    assert {settings.advantage for settings in tuned(club, 400, 0.75, neutral=True).tried} == {0}


def test_with_few_games_the_current_settings_stay(club):
    club.set(sides="home-away")
    found = tuned(club, 100, first_wins=0.9)
    assert found.best != found.current == found.recommended
    assert verdict(found).startswith("Keep the current settings")
