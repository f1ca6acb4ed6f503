"""What a newcomer needs the window to say and do."""

import shutil
from pathlib import Path

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import QApplication

from leaguemgr.gui.widgets.basics import Field, number_box
from leaguemgr.league import backups
from leaguemgr.league.changes import players
from leaguemgr.model.spans import Span
from tests import games_night
from tests.gui.driving import cells, choose, click, dialog, open_page, press, settle, type_keys


@pytest.fixture
def format_1(path):
    path.parent.mkdir()
    shutil.copy(Path(__file__).parents[1] / "storage/formats/1-rich.league", path)


@pytest.fixture
def two_dis(club):
    club.add("Dina Alder", "Dina Birch")
    club.play("01-02", "Dina Alder", "Ann")
    club.race("04-29", "Ann", "Bo", "Dina Birch")
    club.play("04-30", "Ann", "Bo")


def test_an_upgrade_is_announced_once(format_1, window, path):
    banner = window.banner
    (backup,) = path.parent.glob("*.backups/*upgrade*")
    assert banner.isVisible()
    assert banner.heading.text().startswith("Upgraded the file")
    assert banner.detail.text().endswith(f"is kept as {backup}.")
    window.leagues.open_league(path)
    settle(window)
    assert not window.banner.isVisible()


def test_a_command_announces_an_upgrade_once_on_standard_error(format_1, shell):
    first, second = shell.ok("standings"), shell.ok("standings")
    (line,) = first.stderr.splitlines()
    assert line.startswith("Upgraded the file")
    assert "can no longer open it" in line
    assert (second.stderr, second.stdout) == ("", first.stdout)


def test_of_equal_matches_the_recent_player_is_taken_and_the_row_says_so(two_dis, window):
    entry = open_page(window, "results").entry
    settle(window)
    type_keys("din\nann\n")
    assert [pick.name for pick in entry.form.picks()] == ["Dina Birch", "Ann"]
    assert entry.guesses.text() == "⚠ “din” was taken as Dina Birch, not Dina Alder."
    press("Esc")
    type_keys("birch\ndi\n")
    assert [pick.name for pick in entry.form.picks()] == ["Dina Birch", "Di"]
    assert not entry.guesses.isVisible()


@pytest.mark.parametrize(
    "make", [lambda: Field("Name", text="Ann"), lambda: number_box("RD", Span(0, 9), 1)]
)
def test_text_fields_keep_no_menu_shortcut_but_undo_and_redo(club, window, make):
    field, kept = make(), set()
    for action in window.menuBar().findChildren(QAction):
        for keys in (each for each in action.shortcuts() if not each.isEmpty()):
            event = QKeyEvent(
                QEvent.Type.ShortcutOverride, keys[0].key(), keys[0].keyboardModifiers()
            )
            event.ignore()
            QApplication.sendEvent(field, event)
            kept |= {action} if event.isAccepted() else set()
    assert kept == {window.menus.undo, window.menus.redo}


def test_export_works_from_the_entry_row(played, window, choose_file, tmp_path):
    target = choose_file(tmp_path / "games.csv")
    open_page(window, "results")
    settle(window)
    type_keys("an")
    press("Ctrl+E")
    settle(window)
    assert "Ann" in target.read_text(encoding="utf-8-sig")


def test_a_log_entry_can_be_read_in_full(club, launch, path):
    games_night.play(club)
    window = launch(path)
    page = open_page(window, "log")
    settle(window)
    page.table.selectRow(2)
    assert page.in_full.toPlainText().endswith("6th Zoë (2) on 4 Mar 2025.")


def test_everybody_ticks_all_but_the_retired(club, launch, path):
    club.apply(players.set_retired(club.id("Cy"), True))
    window = launch(path)
    choose(window, "Pick fair teams")
    click(dialog(), "Everybody")
    settle(window)
    items = map(dialog().roster.item, range(dialog().roster.count()))
    ticked = [item.text() for item in items if item.checkState() == Qt.CheckState.Checked]
    assert ticked == ["Ann", "Bo", "Di"]
    assert dialog().ok.isEnabled()


def test_backups_show_their_games_even_beside_a_damaged_one(played, launch, path):
    damaged = backups.back_up(played.league)
    damaged.write_bytes(damaged.read_bytes()[:-4096])
    backups.back_up(played.league)
    window = launch(path)
    choose(window, "Backups")
    assert [each for each in cells(dialog().table, "games") if each] == ["2", "0"]
