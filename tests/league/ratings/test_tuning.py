from datetime import date, timedelta

import numpy as np
from pytest import approx

from leaguemgr.league.ratings import tuning
from leaguemgr.league.ratings.trials import Evidence
from leaguemgr.model.games import Game
from leaguemgr.model.placings import placings
from leaguemgr.model.progress import unwatched
from leaguemgr.model.results import share
from leaguemgr.reports.insights.tuning import comparison, margin_advice, period_advice, verdict
from tests import reference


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
        return []

    club.apply(fill)
    return tuning.tune(Evidence.of(club.league, 1), unwatched)


def test_a_real_advantage_is_found(club):
    club.set(sides="home-away")
    found = tuned(club, 2000, first_wins=0.64)
    assert found.recommended.advantage == approx(100, abs=25)  # 64% is 100 points
    assert found.tried[found.recommended].later < np.log(2) < found.tried[found.current].later
    assert {0.2, 0.4, 0.6, 0.8, 1.0, 1.2} <= {settings.tau for settings in found.tried}
    assert "clearly better" in verdict(found) and "Advantage" in comparison(found)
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


def test_a_margin_is_recommended_where_scores_say_more_than_wins(club):
    """Each game is 21 rallies, and each player has too few games for wins alone to place them."""
    random, players = np.random.default_rng(2), 600
    club.add(*(f"Player {number}" for number in range(players)))
    skill = random.normal(0, 1, players)
    played = []
    for week in range(6):
        for a, b in random.permutation(players).reshape(-1, 2).tolist():
            won = int(random.binomial(21, 1 / (1 + np.exp((skill[b] - skill[a]) / 4))))
            day, result = (
                date(2020, 1, 6) + timedelta(weeks=week),
                placings(2, points=[won, 21 - won]),
            )
            played.append(Game(day, 1, ((a + 1,), (b + 1,)), result))
    club.league.games.add(played)
    found = tuning.tune(Evidence.of(club.league, 1), unwatched)
    assert found.changes["margin"] > 0
    assert "of a win, the ratings predict better than when only the winner" in margin_advice(found)


def test_without_scores_no_margin_is_tried(club):
    found = tuned(club, 300, first_wins=0.5)
    assert ({settings.margin for settings in found.tried}, margin_advice(found)) == ({0}, "")


def test_a_games_loss_is_the_mean_over_its_comparisons_and_goes_by_who_won(club):
    club.set(margin=0.4)
    club.play("03-04", "Ann", "Bo", "11-9")
    club.race("03-11", "Bo", "Ann", "Cy", "Di", places=[1, 2, 3, 3])
    ann, rd, _ = reference.rate((1500, 350, 0.06), [((1500, 350), 0.753624)])

    def loss(lead, other_rd):
        g = 1 / np.sqrt(1 + 3 * (rd**2 + other_rd**2) / (np.pi * reference.SCALE) ** 2)
        return np.log1p(np.exp(-g * lead / reference.SCALE))

    gain = ann - 1500
    expected = (loss(-2 * gain, rd) + 2 * loss(-gain, 350) + 2 * loss(gain, 350)) / 5
    found = tuning.tune(Evidence.of(club.league, 1), unwatched)
    assert found.tried[found.current] == approx((np.log(2), expected), abs=1e-5)
