from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMessageBox

from leaguemgr.gui.shell import application
from leaguemgr.league import backups
from tests.club import contents, tamper
from tests.gui.driving import cells, choose, click, dialog, open_page, press, settle, type_keys
from tests.systems import moves_an_open_file


def go(window, name):
    page = open_page(window, name)
    settle(window)
    return page


def test_a_correction_shows_who_moves_before_it_is_made(played, window, path):
    before, page = contents(path), go(window, "results")
    page.table.selectRow(1)
    QTest.keyClick(page.table, Qt.Key.Key_Return)
    settle(window)
    type_keys("l\n")
    settle(window)
    assert sorted(cells(dialog().table, "player")) == ["Ann", "Bo", "Cy"]
    click(dialog(), "Cancel")
    settle(window)
    assert (contents(path), dialog().outcome.text()) == (before, "l")
    click(dialog(), "Save")
    settle(window)
    type_keys("Slip misread\n")
    settle(window)
    assert dialog() is None
    assert cells(page.table, "result") == ["1-0", "0-1"]
    assert cells(go(window, "log").table, "reason")[0] == "Slip misread"


def test_several_games_are_changed_or_deleted_at_once(played, window):
    page = go(window, "results")
    page.table.selectAll()
    click(page, "Edit")
    dialog().neutral.setChecked(True)
    click(dialog(), "Save")
    settle(window)
    assert cells(page.table, "date", "remarks") == [
        ("11 Mar 2025", "neutral"),
        ("4 Mar 2025", "neutral"),
    ]
    click(page, "Delete")
    settle(window)
    click(dialog(), "Make the change")
    settle(window)
    assert cells(page.table, "date") == []
    click(window.banner, "Undo")
    settle(window)
    assert len(cells(page.table, "date")) == 2


def test_settings_change_as_one_step(played, window):
    choose(window, "Settings")
    form = dialog()
    form.fields["period"].choose("month")
    form.scope.choose(2)
    form.fields["min_games"].setValue(5)
    form.new_list.setText("Blitz")
    click(form, "Save")
    settle(window)
    click(dialog(), "Make the change")
    settle(window)
    assert window.workspace.close_button.text() == "Close month"
    assert [played.league.club.settings(each).min_games for each in (1, 2, 3)] == [1, 5, 1]


def test_a_player_is_edited_merged_and_anonymised(played, window):
    played.add("Anne")
    page = go(window, "players")
    click(page, "Edit")
    settle(window)
    dialog().name.setText("bo")
    click(dialog(), "Save")
    settle(window)
    assert "tell them apart" in dialog().remark.text()
    dialog().name.setText("Ann")
    QTest.keyClicks(dialog().tags, "junior, captain")
    click(dialog(), "Save")
    settle(window)
    assert cells(page.roster, "player")[0] == "Ann (captain, junior)"

    click(page, "Find duplicates")
    settle(window)
    dialog().likely.selectRow(0)
    click(dialog(), "Merge")
    settle(window)
    assert played.id("Anne") == played.id("Ann")
    click(dialog(), "Close")
    settle(window)

    choose(window, "Anonymise")
    assert "can't be undone" in dialog().warning.text()
    click(dialog(), "Anonymise")
    settle(window)
    assert cells(page.roster, "player")[0].startswith("Anonymous ")
    assert not window.menus.undo.isEnabled()


def test_a_change_from_outside_appears_by_itself(played, window, qtbot):
    played.play("04-29", "Cy", "Di")
    qtbot.waitUntil(lambda: window.workspace.waiting.text() == "1 result waiting")


@moves_an_open_file
def test_a_moved_file_is_noticed_and_can_be_found_again(played, window, path, qtbot, choose_file):
    choose_file(path.rename(path.with_name("moved.league")))
    qtbot.waitUntil(lambda: "moved or deleted" in window.banner.heading.text())
    settle(window)
    click(window.banner, "Find it")
    settle(window)
    assert window.workspace.session.overview.path.name == "moved.league"


def test_a_damaged_file_gets_an_offer_of_its_backup(played, launch, path):
    whole = contents(path)
    backups.back_up(played.league)
    played.league.file.close()  # or Windows wouldn't let the damaged file be set aside
    path.write_bytes(path.read_bytes()[:9000])
    window = launch(path)
    assert "damaged" in window.banner.heading.text()
    click(window.banner, "Restore")
    settle(window)
    assert (contents(path), len(cells(window.workspace.page.table, "player"))) == (whole, 3)


def test_backing_up_restoring_and_repairing(played, window, path):
    whole = contents(path)
    choose(window, "Backups")
    click(dialog(), "Back up now")
    settle(window)
    played.add("Ed")
    dialog().table.selectRow(0)
    click(dialog(), "Restore the selected")
    settle(window)
    assert "this backup has 2 games" in dialog().text()
    click(dialog(), "Restore")
    settle(window)
    assert contents(path) == whole
    tamper(path, "UPDATE ratings SET rating = 0")
    choose(window, "Check the file")
    click(window.banner, "Repair")
    settle(window)
    assert contents(path) == whole


def test_a_file_that_is_no_league_leaves_the_open_one_open(played, window, choose_file):
    choose_file(Path(__file__))
    press("Ctrl+O")
    settle(window)
    assert "isn't a league" in window.banner.heading.text()
    assert len(cells(window.workspace.page.table, "player")) == 3


def test_a_read_only_file_is_for_viewing(demo, launch):
    demo.chmod(0o444)
    window = launch(demo)
    assert "Read-only" in window.workspace.waiting.text()
    assert not (
        window.workspace.close_button.isEnabled() or go(window, "results").entry.isEnabled()
    )


def test_an_unexpected_error_is_shown_and_logged_and_the_window_goes_on(played, window):
    for _ in range(2):
        application.report_crash(window, ValueError("<b>odd</b>"), None)
    (box,) = window.findChildren(QMessageBox)
    assert "ValueError: <b>odd</b>" in box.detailedText()
    assert (window.preferences.folder / "errors.log").read_text("utf-8").count("odd") == 2
    box.accept()
    assert len(cells(go(window, "results").table, "date")) == 2
