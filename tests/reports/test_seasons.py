from datetime import date
from statistics import fmean

from leaguemgr.reports.seasons import season_document, season_reports, seasons_report
from tests.reports.showing import shown, titled
from tests.spring import FIRST, SEASON, SECOND, THIRD, arrow, expected


def test_the_table_counts_forfeits_and_waiting_games(spring):
    table = season_reports(spring.league, SEASON, 1).table
    assert table.heading == "Spring · Singles · 1 Mar 2025 to 30 Apr 2025"
    keys = "rank", "player", "played", "won", "drawn", "lost", "points", "percentage", "nights"
    assert shown(table, *keys) == [
        ("1", "Cy", "3", "2", "1", "0", "7", "83", "4"),
        # Level on points, wins and their own two games, so fewer games decides.
        ("2", "Ann", "4", "2", "0", "2", "6", "50", "5"),
        ("3", "Bo", "5", "2", "0", "3", "6", "40", "5"),
        ("4", "Di", "4", "1", "1", "2", "4", "38", "4"),
    ]


def test_performance_and_gain_cover_the_closed_weeks(spring):
    games = {
        "Cy": (1500, FIRST["Ann"][0] + 400, SECOND["Bo"][0] + 400),
        "Ann": (1900, FIRST["Cy"][0] - 400, SECOND["Di"][0] + 400),
        "Bo": (1100, FIRST["Di"][0] + 400, SECOND["Cy"][0] - 400),
        "Di": (1500, FIRST["Bo"][0] - 400, SECOND["Ann"][0] - 400),
    }
    assert shown(season_reports(spring.league, SEASON, 1).table, "performance", "gained") == [
        (f"{fmean(each):.0f}", arrow(THIRD[name][0] - 1500)) for name, each in games.items()
    ]


def test_the_awards_and_their_working(spring):
    chance = expected(FIRST["Cy"], FIRST["Ann"], forecast=True)
    odds = f"with an expected score of {chance:.0%}."
    table = season_reports(spring.league, SEASON, 1).awards
    assert set(shown(table, "award", "players", "working")) == {
        ("Leader", "Cy", "7 points from 3 games: won 2, drew 1, lost 0."),
        ("Highest rated", "Cy", f"Rated {THIRD['Cy'][0]:.0f} after the week of 17 Mar 2025."),
        ("Biggest upset", "Cy", f"Cy beat Ann 3-1 on 11 Mar 2025, rated 1500 against 1662, {odds}"),
        ("Biggest upset", "Bo", f"Bo beat Di 3-0 on 11 Mar 2025, rated 1338 against 1500, {odds}"),
        ("Best attendance", "Ann", "Played on 5 nights."),
        ("Best attendance", "Bo", "Played on 5 nights."),
        ("Longest winning run", "Cy", "2 wins in a row, from 11 Mar 2025 to 18 Mar 2025."),
    }


def test_a_season_that_has_ended_has_a_champion(spring):
    ended = SEASON._replace(last_day=date(2025, 4, 29))
    table = season_reports(spring.league, ended, 1).awards
    assert (table.title, shown(table, "award", "players")[0]) == (
        "Spring: awards",
        ("Champion", "Cy"),
    )


def test_those_without_a_rank_are_listed_with_the_reason(spring):
    table = season_reports(spring.league, SEASON._replace(min_games=4), 1).table
    assert shown(table, "rank", "player")[-1] == ("", "Cy (too few games: 3 of 4)")


def test_the_printed_report(spring):
    document = season_document(spring.league, SEASON, 1, "junior")
    parts = titled(document)
    assert document.subtitle == "Spring · Singles (junior) · 1 Mar 2025 to 30 Apr 2025"
    assert list(parts) == ["Awards so far", "Table", "The leaders' ratings", "Crosstable"]
    assert shown(parts["Table"], "player", "points") == [("Bo", "6"), ("Di", "4")]
    assert [each.label for each in parts["The leaders' ratings"].series] == ["Bo", "Di"]


def test_the_list_of_seasons(spring):
    keys = "name", "first_day", "last_day", "win_points", "draw_points", "loss_points", "min_games"
    assert shown(seasons_report(spring.league), *keys) == [
        ("Spring", "1 Mar 2025", "30 Apr 2025", "3", "1", "0", "1")
    ]
