from datetime import date

from leaguemgr.reports.standings import standings_report
from tests.reports.showing import shown
from tests.spring import FIRST, LIVE, ORDER, SECOND, THIRD, arrow, high, low, start


def test_each_players_figures(spring):
    table = standings_report(spring.league, 1)
    assert table.heading == "Singles standings · After the week of 17 Mar 2025"
    assert shown(table, "player", "rating", "rd", "volatility", "change", "low", "high") == [
        (
            name,
            f"{THIRD[name][0]:.0f}?",
            f"{THIRD[name][1]:.0f}",
            f"{THIRD[name][2]:.4f}",
            arrow(THIRD[name][0] - SECOND[name][0]),
            f"{low(THIRD[name]):.0f}",
            f"{high(THIRD[name]):.0f}",
        )
        for name in ORDER
    ]


def test_records_leave_out_forfeits_other_lists_and_waiting_games(spring):
    assert shown(standings_report(spring.league, 1), "rank", "record", "games", "last_played") == [
        ("1", "2–1–0", "3", "18 Mar 2025"),
        ("2", "2–0–1", "3", "18 Mar 2025"),
        ("3", "1–0–2", "3", "18 Mar 2025"),
        ("4", "0–1–2", "3", "18 Mar 2025"),
    ]


def test_an_earlier_week_with_a_shared_rank(spring):
    table = standings_report(spring.league, 1, date(2025, 3, 9))
    assert shown(table, "rank", "player", "rating") == [
        (rank, f"{name} (new)", f"{FIRST[name][0]:.0f}?")
        for rank, name in (("1", "Ann"), ("2", "Cy"), ("2", "Di"), ("4", "Bo"))
    ]


def test_live_standings_and_the_places_gained(spring):
    table = standings_report(spring.league, 1, live=True)
    assert table.subtitle == "Week of 24 Mar 2025 · live, not yet official"
    assert shown(table, "player", "low", "rank_change") == [
        (name, f"{low(LIVE[name]):.0f}", places)
        for name, places in (("Cy", ""), ("Bo", "▲ 1"), ("Ann", "▼ 1"), ("Di", ""))
    ]


def test_a_tag_ranks_just_its_players(spring):
    table = standings_report(spring.league, 1, tag="junior")
    assert shown(table, "rank", "player") == [("1", "Bo"), ("2", "Di")]


def test_a_first_change_is_from_the_starting_rating_and_the_unranked_are_marked(club):
    start(club, Ann=(1800, 50), Bo=(1800, 50))
    club.set(min_games=2)
    club.play("03-04", "Ann", "Bo")
    club.close()
    assert shown(standings_report(club.league, 1), "player") == []
    assert shown(standings_report(club.league, 1, everyone=True), "player", "rating", "change") == [
        ("Ann (too few games)", "1807", "▲ 7"),
        ("Bo (too few games)", "1793", "▼ 7"),
    ]
