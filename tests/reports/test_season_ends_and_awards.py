from datetime import date

from pytest import approx

from leaguemgr.model.seasons import Season
from leaguemgr.reports.seasons import season_document, season_reports
from tests import reference
from tests.reports.showing import shown, titled
from tests.spring import NEWCOMER, start

MARCH = Season("March", date(2025, 3, 1), date(2025, 3, 19))  # to a Wednesday


def awarded(club, season=MARCH):
    rows = shown(season_reports(club.league, season, 1).awards, "award", "players", "working")
    return {award: rest for award, *rest in rows}


def test_games_later_in_its_last_week_change_nothing_in_a_season(club):
    def report():
        parts = titled(season_document(club.league, MARCH, 1))
        curves = [each.curve.rating.tolist() for each in parts["The leaders' ratings"].series]
        return awarded(club), [(r.player, r.gained) for r in parts["Table"].rows], curves

    start(club, Ann=(1600, 80), Bo=(1590, 80), Cy=(1500, 80))
    club.play("03-11", "Ann", "Cy")
    club.play("03-11", "Bo", "Cy")
    club.play("03-18", "Ann", "Cy")
    club.close()
    before = report()
    for _ in range(3):
        club.play("03-22", "Bo", "Ann")
    assert club.table()["Bo"].rating > club.table()["Ann"].rating
    assert report() == before
    rating = reference.rate((1600, 80, 0.06), [((1500, 80), 1)])[0]
    when = "the week of 10 Mar 2025, the last week to end within the season"
    assert awarded(club)["Highest rated"] == ["Ann", f"Rated {rating:.0f} after {when}."]


def test_a_season_in_which_no_week_ends_has_nobody_highest_rated(played):
    played.play("03-18", "Ann", "Bo")
    played.close()
    assert "Highest rated" not in awarded(played, MARCH._replace(first_day=date(2025, 3, 17)))


def test_games_earlier_in_its_first_week_are_no_part_of_a_seasons_gain(club):
    club.play("03-04", "Ann", "Bo")
    club.play("03-06", "Ann", "Cy", "d")
    club.close()
    table = season_reports(club.league, MARCH._replace(first_day=date(2025, 3, 5)), 1).table
    assert [row.gained for row in table.rows] == approx([0, 0])


def test_nobody_is_most_improved_whose_rating_fell_over_the_season(club):
    start(club, Bo=(1200, 30))
    for result in "wll" * 12:
        club.play("03-04", "Ann", "Bo", result)
    for _ in range(3):
        club.play("03-11", "Ann", "Bo")
    club.close()
    settled = reference.rate(NEWCOMER, [((1200, 30), score) for score in (1, 0, 0) * 12])
    assert settled[1] < 110 and settled[0] < club.table()["Ann"].rating < 1500
    assert awarded(club).get("Most improved", [""])[0] != "Ann"


def test_a_tie_is_one_row_to_read_but_a_row_each_as_data(club):
    club.play("03-04", "Ann", "Bo")
    club.play("03-04", "Cy", "Di")
    printed = titled(season_document(club.league, MARCH, 1))["Awards"]
    assert dict(shown(printed, "award", "players"))["Best attendance"] == "Ann, Cy, Bo, Di"
    data = season_reports(club.league, MARCH, 1).awards
    assert [row.award for row in data.rows].count("Best attendance") == 4


def test_a_sport_without_draws_mentions_none(club):
    club.set(draws="no")
    club.play("03-04", "Ann", "Bo")
    assert awarded(club)["Champion"] == ["Ann", "1 point from 1 game: won 1, lost 0."]
