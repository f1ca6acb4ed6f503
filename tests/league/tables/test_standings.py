from datetime import date

import pytest
from pytest import approx

from leaguemgr.league.changes import periods, players
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.players import Start
from leaguemgr.model.spans import Span
from tests import reference
from tests.club import contents


def values(row):
    return row.rating, row.rd, row.volatility


def test_weeks_are_rated_as_the_paper_says_with_the_empty_ones_between(club):
    club.play("03-04", "Ann", "Bo")
    club.play("03-09", "Bo", "Cy", "d")
    club.close()
    club.play("03-25", "Cy", "Ann", "0.75")
    assert (
        club.close("04-06").summary
        == "Made 1 result official, and closed every week through the week of 31 Mar 2025."
    )
    weeks = [[("Ann", "Bo", 1), ("Bo", "Cy", 0.5)], [], [], [("Cy", "Ann", 0.75)], []]
    table = club.table()
    for name, expected in reference.replay(weeks).items():
        assert values(table[name]) == approx(expected, rel=1e-6)
    assert (table["Bo"].wins, table["Bo"].draws, table["Bo"].losses) == (0, 1, 1)
    assert table["Bo"].last_played == date(2025, 3, 9)
    assert "Di" not in table
    assert values(club.table(as_of=date(2025, 3, 3))["Cy"]) == approx(
        reference.replay(weeks[:1])["Cy"], rel=1e-6
    )


def test_a_late_result_rates_its_week_and_the_later_ones_again(club):
    club.play("03-11", "Ann", "Bo")
    club.play("03-18", "Bo", "Cy")
    club.close()
    late = club.play("03-04", "Di", "Ann")
    expected = reference.replay([[("Di", "Ann", 1)], [("Ann", "Bo", 1)], [("Bo", "Cy", 1)]])
    assert {name: row.rating for name, row in club.table().items()} == approx(
        {n: v[0] for n, v in expected.items()}
    )
    assert "late result" in late.summary
    assert {move.player for move in late.moves} == {"Ann", "Bo", "Cy", "Di"}


def test_live_standings_are_what_closing_would_give_and_store_nothing(club, path):
    club.play("03-04", "Ann", "Bo")
    club.close()
    club.play("03-11", "Bo", "Cy")
    club.play("04-29", "Ann", "Cy", "l")
    before = path.read_bytes()
    live = club.table(live=True)
    assert path.read_bytes() == before
    assert "Cy" not in club.table()
    club.close()
    assert [row[:-1] for row in live.values()] == [row[:-1] for row in club.table().values()]


def test_changes_are_since_the_week_before(club):
    club.play("03-04", "Ann", "Bo")
    for _ in range(3):
        club.play("03-11", "Bo", "Ann")
    club.close()
    first, second = club.table(as_of=date(2025, 3, 4)), club.table()
    assert (first["Ann"].change, first["Ann"].status) == (approx(162.3109), "new")
    assert second["Ann"].change == approx(second["Ann"].rating - 1662.3109)
    assert [(row.player, row.rank, row.rank_change) for row in second.values()] == [
        ("Bo", 1, 1),
        ("Ann", 2, -1),
    ]


def test_order_is_by_the_low_end_unless_set_otherwise_and_ties_share_a_rank(club):
    club.apply(players.set_start(club.id("Ann"), Start(1500, 40)))
    club.add("Ed", "Flo")
    for winner, loser in (("Ann", "Bo"), ("Cy", "Di"), ("Ed", "Flo")):
        club.play("03-04", winner, loser)
    club.close()
    assert [(name, row.rank) for name, row in club.table().items()][:3] == [
        ("Ann", 1),
        ("Cy", 2),
        ("Ed", 2),
    ]
    assert [row.provisional for row in club.table().values()][:2] == [False, True]
    club.set(rank_by="rating")
    assert [(name, row.rank) for name, row in club.table().items()][:3] == [
        ("Cy", 1),
        ("Ed", 1),
        ("Ann", 3),
    ]


def test_missed_weeks_cost_the_rank_but_a_break_drops_nobody(club):
    club.set(inactive_after=2)
    club.play("01-07", "Ann", "Bo")
    club.play("04-01", "Bo", "Cy")
    club.close("04-14")
    assert club.table()["Ann"].rank == 1
    club.play("04-22", "Bo", "Cy")
    club.close()
    assert (club.table()["Ann"].rank, club.table()["Ann"].status) == (None, "inactive")
    assert list(club.table())[-1] == "Ann"


def test_too_few_games_and_retiring_cost_the_rank_but_not_the_rating(club):
    club.play("03-04", "Ann", "Bo")
    club.play("03-11", "Ann", "Cy")
    club.close()
    before = club.table()
    club.set(min_games=2)
    assert [row.rank for row in club.table().values()] == [1, None, None]
    club.set(min_games=1)
    club.apply(players.set_retired(club.id("Ann"), True))
    assert (club.table()["Ann"].rank, club.table()["Ann"].rating) == (None, before["Ann"].rating)
    assert club.table(as_of=date(2025, 3, 4))["Ann"].rank == 1


def test_lists_are_rated_apart_under_their_own_settings(club):
    club.set("Blitz", sides="white-black", advantage=60, initial_rd=80)
    club.set(advantage=200)
    club.set("Blitz", advantage=60)
    club.play("03-04", "Ann", "Bo", "d", list_name="blitz")
    club.play("03-04", "Cy", "Di", "d", list_name="Blitz", neutral=True)
    club.play("03-04", "Ann", "Bo", "d")
    club.play("03-04", "Ann+Bo", "Cy")
    club.close()
    assert (club.table(3)["Ann"].rating, club.table(3)["Cy"].rating) == approx((1497.1302, 1500))
    assert club.table(1)["Ann"].rating == 1500  # no sides, so no advantage
    assert set(club.table(2)) == {"Ann", "Bo", "Cy"}
    assert club.league.list_named(None).name == "Blitz"


def test_forfeits_and_unrated_games_are_recorded_but_not_rated(club):
    club.play("03-04", "Ann", "Bo", "+/-")
    club.play("03-04", "Ann", "Bo", unrated=True)
    club.close()
    assert (club.league.games.count(), club.table()) == (2, {})


def test_a_starting_rating_gets_rd_150_and_a_lists_own_comes_first(club):
    club.apply(players.set_start(club.id("Bo"), Start(1600)))
    club.apply(players.set_start(club.id("Bo"), Start(1500, 350), "Blitz"))
    club.play("01-07", "Cy", "Di")
    club.play("04-01", "Ann", "Bo")
    club.play("04-01", "Ann", "Bo", list_name="Blitz")
    club.close()
    assert (club.table()["Bo"].rating, club.table(3)["Bo"].rating) == approx((1552.054, 1337.6891))
    assert club.table()["Bo"].change == approx(1552.054 - 1600, abs=0.001)


def test_closing_needs_results_and_a_week_that_has_begun(club, path):
    assert not club.close().changed
    club.play("04-29", "Ann", "Bo")
    with pytest.raises(LeagueError, match="hasn't begun"):
        club.close("05-05")
    assert not club.close("04-20").changed
    before = contents(path)
    assert club.close().kind == "close"
    assert not club.close().changed
    club.apply(periods.reopen_period())
    assert contents(path) == before


def test_ratings_that_run_away_abort_the_change(club, path, monkeypatch):
    club.set(limits="off")
    club.play("03-04", "Ann", "Bo")
    # No allowed value gets there in a test's time, so the bound is lifted.
    monkeypatch.setattr("leaguemgr.model.players.VOLATILITY_SPAN", Span(0, 1e300))
    club.apply(players.set_start(club.id("Ann"), Start(volatility=1e200)))
    before = contents(path)
    with pytest.raises(LeagueError, match="Turn the limits on"):
        club.close()
    assert contents(path) == before
