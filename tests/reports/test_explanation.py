from datetime import date

from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx

from leaguemgr.league import League, closing, games, players
from leaguemgr.league.careers import career
from leaguemgr.league.change import together
from leaguemgr.model.players import Start
from leaguemgr.model.results import share
from leaguemgr.reports.explanation import explain
from leaguemgr.reports.profile import profile


def start(club, **ratings):
    for name, values in ratings.items():
        club.apply(players.set_start(club.id(name), Start(*values)))


def words(club, name):
    club.close()
    return explain(club.league, 1, club.id(name)).words


@settings(max_examples=30)
@given(
    st.lists(st.integers(600, 2600), min_size=2, max_size=2),
    st.lists(
        st.tuples(
            st.integers(1, 28),
            st.permutations([1, 2, 3, 4]),
            st.integers(1, 2),
            st.sampled_from([0, 0.5, 1]),
            st.sampled_from([1, 1, 9]),
        ),
        min_size=1,
        max_size=8,
    ),
)
def test_shares_add_up_to_the_stored_change_exactly_and_as_shown(tmp_path_factory, ratings, plan):
    changes = [
        players.add_player(str(rating) + name, Start(rating, 60))
        for rating, name in zip(ratings, "AB", strict=True)
    ]
    changes.append(players.add_players("CD"))
    for day, order, size, score, times in plan:
        sides = tuple(order[:size]), tuple(order[-size:])
        changes += [
            games.record_game(*sides, share(score), date(2025, 3, day), list_name="Singles")
        ] * times
    with League.create(tmp_path_factory.mktemp("shares") / "a.league", "Club") as league:
        league.apply(together(*changes, closing.close_periods()), backup=None)
        for player in range(1, 5):
            past = career(league, 1, player)
            for period, change in zip(past.rows["period"].tolist(), past.changes, strict=True):
                lines = explain(league, 1, player, period).games.rows
                assert sum(line.share for line in lines) == approx(change, abs=1e-6)
                assert sum(line.shown_share for line in lines) == approx(round(change, 1))
                assert all(abs(line.shown_share - line.share) <= 0.1 for line in lines)


def test_the_papers_example_step_by_step(club):
    start(club, Ann=(1500, 200), Bo=(1400, 30), Cy=(1550, 100), Di=(1700, 300))
    for opponent, result in (("Bo", "w"), ("Cy", "l"), ("Di", "l")):
        club.play("03-04", "Ann", opponent, result)
    club.close()
    found = explain(club.league, 1, club.id("Ann"))
    assert [line.opponent_rating for line in found.games.rows] == [1400, 1550, 1700]
    assert [line.expected for line in found.games.rows] == approx([0.639, 0.432, 0.303], abs=0.001)
    steps = {step.symbol: step.value for step in found.steps.rows}
    paper = {
        "φ": 1.1513,
        "g, game 3": 0.7242,
        "v": 1.7785,
        "Δ": -0.4834,
        "φ*": 1.152862,
        "φ′": 0.8722,
        "μ′": -0.2069,
    }
    assert {symbol: steps[symbol] for symbol in paper} == approx(paper, abs=0.001)


def test_a_winning_week_that_lost_points(club):
    start(club, Ann=(2000, 50), Bo=(1400, 50))
    for result in "wwl":
        club.play("03-04", "Ann", "Bo", result)
    assert "More wins than losses still cost points" in words(club, "Ann")


def test_a_rank_that_fell_while_the_rating_rose(club):
    start(club, Ann=(1800, 50), Bo=(1790, 50), Cy=(1000, 50), Di=(1750, 50))
    club.play("03-04", "Ann", "Bo", "d")
    club.play("03-11", "Ann", "Cy")
    for _ in range(3):
        club.play("03-11", "Bo", "Di")
    assert "Although the rating rose, the rank fell from 1 to 2, as Bo moved ahead." in words(
        club, "Ann"
    )


def test_an_idle_week_and_no_games_at_all(club):
    club.play("03-04", "Ann", "Bo")
    club.play("03-11", "Bo", "Cy")
    assert "stays at 1662. It grew a little less certain (RD 290.3 to 290.5)" in words(club, "Ann")
    assert words(club, "Di") == "No rated games yet, so there is no rating to explain."


def test_a_limit_gives_the_papers_figure(club):
    start(club, Bo=(2200, 50))
    for result in "wwwlll":
        club.play("03-04", "Ann", "Bo", result)
    assert "to 2146.7" in words(club, "Ann")
    assert "The paper's formula alone would give 2910." in words(club, "Ann")


def test_a_profile(club):
    start(club, Cy=(1900, 50))
    for opponent, result in (("Bo+Di", "w"), ("Cy+Di", "w"), ("Cy+Di", "d")):
        club.play("03-04", opponent, "Ann", "l" if result == "w" else result)
    club.play("03-11", "Ann+Bo", "Cy+Di", "l")
    club.close()
    found = profile(club.league, 2, club.id("Ann"))
    facts = {fact.label: fact.value for fact in found.facts}
    assert (facts["Form"], facts["Won–drawn–lost"]) == ("W W D L", "2–1–1")
    assert [row[1:5] for row in found.opponents.rows] == [
        ("Di", 2, 1, 1),
        ("Cy", 1, 1, 1),
        ("Bo", 1, 0, 0),
    ]
    assert [row[1:5] for row in found.partners.rows] == [("Bo", 0, 0, 1)]
    assert [line.opponent_rating for line in found.best_wins.rows] == [1700, 1500]
