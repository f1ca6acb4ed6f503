from leaguemgr.reports.backups import backups_report
from leaguemgr.reports.log import log_report
from leaguemgr.reports.moves import moves_table
from leaguemgr.reports.settings import settings_report
from tests.reports.showing import shown


def test_who_moves(club):
    club.play("03-04", "Ann", "Bo")
    club.close()
    table = moves_table(club.play("03-05", "Cy", "Ann").moves)
    keys = (
        "player",
        "rating_before",
        "rating_after",
        "change",
        "rank_before",
        "rank_after",
        "places",
    )
    assert set(shown(table, *keys)) == {
        ("Ann", "1662.3", "1500.0", "▼ 162.3", "1", "2", "▼ 1"),
        ("Bo", "1337.7", "1337.7", "", "2", "3", "▼ 1"),
        ("Cy", "", "1662.3", "", "", "1", ""),
    }


def test_the_log_gives_each_changes_reason_and_effect(played, shell):
    shell.ok("edit-game", 1, "--result", "d", "--reason", "Misread")
    shell.ok("undo")
    undo, edit = shown(log_report(played.league, 2), "reason", "undone", "effect")
    assert (undo[:2], edit[:2]) == (("", ""), ("Misread", "yes"))
    assert "Ann +162" in undo[2]
    assert "Ann −162" in edit[2]


def test_a_lists_settings(club):
    club.set("Doubles", tau=0.75)
    singles, doubles = (
        dict(shown(settings_report(club.league, n), "key", "value")) for n in (1, 2)
    )
    assert (singles["tau"], doubles["tau"]) == ("0.5", "0.75")
    assert (doubles["name"], doubles["initial_rating"]) == ("Café club", "1500")


def test_the_backups(club, path):
    assert shown(backups_report(path), "made", "occasion") == [
        ("30 Apr 2025 20:00", "Before the day's first change")
    ]
