from datetime import date

from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx

from leaguemgr.league import League
from leaguemgr.league.change import together
from leaguemgr.league.changes import games, periods, players
from leaguemgr.league.ratings.history import career
from leaguemgr.model.players import Start
from leaguemgr.model.results import share
from leaguemgr.reports.players.explanation import explain
from tests import reference
from tests.reports.showing import shown
from tests.spring import SECOND, THIRD, expected, low, start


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
            games.record_game(sides, share(score), date(2025, 3, day), list_name="Singles")
        ] * times
    with League.create(tmp_path_factory.mktemp("shares") / "a.league", "Club") as league:
        league.apply(together(*changes, periods.close_periods()), backup=None)
        for player in range(1, 5):
            past = career(league, 1, player)
            for period, change in zip(past.rows["period"].tolist(), past.changes, strict=True):
                lines = explain(league, 1, player, period).games.rows
                assert sum(line.share for line in lines) == approx(change, abs=1e-6)
                assert sum(line.shown_share for line in lines) == approx(round(change, 1))
                assert all(abs(line.shown_share - line.share) <= 0.1 for line in lines)


def test_a_winning_week_that_lost_points(club):
    start(club, Ann=(2000, 50), Bo=(1400, 50))
    for result in "wwl":
        club.play("03-04", "Ann", "Bo", result)
    assert "It fell despite more wins than losses" in words(club, "Ann")


def test_a_rank_that_fell_while_the_rating_rose(club):
    start(club, Ann=(1800, 50), Bo=(1790, 50), Cy=(1000, 50), Di=(1750, 50))
    club.play("03-04", "Ann", "Bo", "d")
    club.play("03-11", "Ann", "Cy")
    for _ in range(3):
        club.play("03-11", "Bo", "Di")
    assert "Although the rating rose, the rank fell from 1st to 2nd, as Bo moved ahead." in words(
        club, "Ann"
    )


def test_a_rank_that_rose_while_the_rating_fell(club):
    club.set(rank_by="rating")
    start(club, Ann=(1800, 50), Bo=(1805, 50), Cy=(1900, 50), Di=(1000, 50))
    club.play("03-04", "Ann", "Bo", "d")
    club.play("03-04", "Cy", "Di")
    club.play("03-11", "Cy", "Ann")
    club.play("03-11", "Di", "Bo")
    assert words(club, "Ann").endswith(
        "Although the rating fell, the rank rose from 3rd to 2nd, past Bo."
    )


def test_an_idle_week_and_no_games_at_all(club):
    club.play("03-04", "Ann", "Bo")
    club.play("03-11", "Bo", "Cy")
    assert "stays at 1662. It grew a little less certain" in words(club, "Ann")
    assert "takes the figure that ranks go by from 1081.7 to 1081.3." in words(club, "Ann")
    club.set(rank_by="rating")
    assert words(club, "Ann").endswith("less certain, which widens its likely range.")
    assert words(club, "Di") == "No rated games yet, so there is no rating to explain."


def test_a_limit_gives_the_figure_without_it(club):
    start(club, Bo=(2200, 50))
    for result in "wwwlll":
        club.play("03-04", "Ann", "Bo", result)
    assert "to 2146.7" in words(club, "Ann")
    assert "the rating would be 2910." in words(club, "Ann")


def test_the_papers_example_game_by_game(club):
    start(club, Ann=(1500, 200), Bo=(1400, 30), Cy=(1550, 100), Di=(1700, 300))
    for opponent, result in (("Bo", "0-3"), ("Cy", "3-1"), ("Di", "2,5-1,5 (adj)")):
        club.play("03-04", opponent, "Ann", result)
    club.close()
    table = explain(club.league, 1, club.id("Ann")).games
    assert table.heading == "Why Ann's rating changed · Singles · Week of 3 Mar 2025"
    # Each share is 173.7178 · φ′² · g · (score − E), from the paper's figures: 47.43, −54.39 and
    # −28.98. The first is rounded up, so that they add up to the change of −35.9.
    assert shown(table, "opponents", "opponent_rating", "result", "expected", "score", "share") == [
        ("Bo", "1400", "Won 3-0", "64%", "100%", "▲ 47.5"),
        ("Cy", "1550", "Lost 1-3", "43%", "0%", "▼ 54.4"),
        ("Di", "1700", "Lost 1,5-2,5 (adj)", "30%", "0%", "▼ 29.0"),
    ]


def test_an_expected_score_is_not_rounded_to_the_real_one_when_the_rating_moved(club):
    start(club, Ann=(1504, 350), Cy=(1530, 350))
    club.play("03-04", "Ann", "Bo")
    club.play("03-04", "Bo", "Ann")
    club.play("03-04", "Cy", "Di", "d")
    ann, cy = (expected((rating, 350), (1500, 350)) for rating in (1504, 1530))
    assert words(club, "Ann").startswith(
        f"Won 1 of 2 games, or 50.0%, where the average expected score was {ann:.1%}. "
        "The rating fell"
    )
    assert words(club, "Cy").startswith(
        f"Scored 0.5 from 1 game, where the ratings expected {cy:.2f}. The rating fell"
    )


def test_an_expected_score_is_a_win_chance_only_without_draws_or_margins(club):
    club.play("03-04", "Ann", "Bo")
    assert "the expected score was 50%" in words(club, "Ann")
    club.set(draws="no")
    assert "the win chance was 50%" in words(club, "Ann")
    club.set(margin=0.4)
    assert "close the scores were, where the expected score was 50%" in words(club, "Ann")


def test_a_change_that_rounding_keeps_from_adding_up_is_left_out(club):
    for name in ("Ann", "Bo"):
        club.apply(players.set_start(club.id(name), Start(1500.045, 350)))
    club.play("03-04", "Ann", "Bo")  # which is worth 162.31 between newcomers
    assert "The rating rose from 1500.0 to 1662.4." in words(club, "Ann")


def test_a_week_in_words(spring):
    was, now = SECOND["Bo"][0], THIRD["Bo"][0]
    chance = expected(SECOND["Bo"], SECOND["Cy"])
    assert explain(spring.league, 1, spring.id("Bo")).words == (
        f"Lost the only rated game, where the expected score was {chance:.0%}. "
        f"The rating fell by {was - now:.1f}, from {was:.1f} to {now:.1f}. "
        "The rating was still uncertain, so it moved more than a settled one. "
        "The rank fell from 2nd to 3rd, as Ann moved ahead. "
        "Lost by forfeit to Di on 19 Mar 2025, which doesn't count for the rating."
    )


def test_a_win_that_lowers_the_low_end_of_the_range(club):
    start(club, Ann=(2000, 50), Bo=(1200, 50))
    club.play("03-04", "Ann", "Bo")
    ann = reference.rate((2000, 50, 0.06), [((1200, 50), 1)])
    assert ann[0] > 2000
    assert f"go by still fell, from 1900.0 to {low(ann):.1f}: " in words(club, "Ann")
    assert "ranks go by" not in words(club, "Bo")
    club.set(rank_by="rating")
    assert "ranks go by" not in words(club, "Ann")


def test_a_loss_that_raises_it(club):
    start(club, Bo=(2000, 50))
    club.play("03-04", "Bo", "Ann")
    ann = reference.rate((1500, 350, 0.06), [((2000, 50), 0)])
    assert f"go by still rose, from 800.0 to {low(ann):.1f}, as" in words(club, "Ann")
