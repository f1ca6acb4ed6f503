from leaguemgr.reports.players.roster import duplicates_report, history_report, players_report
from tests.reports.showing import shown
from tests.spring import FIRST, NEWCOMER, SECOND, THIRD, arrow, start


def test_the_roster(spring, shell):
    shell.ok("rename", "Ann", "Éva")
    shell.ok("edit-player", "Cy", "--retired", "--private")
    assert shown(players_report(spring.league), "id", "player", "tags", "aliases") == [
        ("2", "Bo", "junior", ""),
        ("3", "Cy (retired, private)", "", ""),
        ("4", "Di", "junior", ""),
        ("1", "Éva", "", "Ann"),
    ]
    assert shown(players_report(spring.league, "junior"), "player") == ["Bo", "Di"]


def test_a_history_has_each_closed_week(spring):
    table = history_report(spring.league, 1, [spring.id("Bo")])
    steps = [NEWCOMER, FIRST["Bo"], SECOND["Bo"], THIRD["Bo"]]
    assert table.heading == "Rating history of Bo · Singles"
    assert shown(table, "period", "rating", "rd", "change", "games") == [
        (f"{day} Mar 2025", f"{now[0]:.0f}", f"{now[1]:.0f}", arrow(now[0] - was[0]), "1")
        for day, was, now in zip((3, 10, 17), steps, steps[1:], strict=False)
    ]


def test_several_histories_each_run_from_their_own_start(club):
    start(club, Ann=(1800, 50), Bo=(1800, 50))
    club.play("03-04", "Ann", "Bo")
    club.play("03-05", "Ann", "Bo")
    club.close()
    table = history_report(club.league, 1, club.side("Ann+Bo+Cy"))
    assert shown(table, "player", "rating", "change", "games") == [
        ("Ann", "1814", "▲ 14", "2"),
        ("Bo", "1786", "▼ 14", "2"),
    ]


def test_of_two_duplicates_the_one_with_more_games_is_kept(club):
    club.add("Jonathan Smith", "Jonathon Smith")
    club.play("03-04", "Jonathan Smith", "Ann")
    for opponent in ("Bo", "Cy"):
        club.play("03-04", "Jonathon Smith", opponent)
    table = duplicates_report(club.league)
    assert shown(table, "duplicate", "duplicate_games", "keep", "keep_games") == [
        ("Jonathan Smith", "1", "Jonathon Smith", "2")
    ]
