import sqlite3
from collections import Counter
from contextlib import closing
from datetime import date

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from leaguemgr.gui.night.projector import Projector
from tests.gui.driving import cells, click, dialog, open_page, press, settle, type_keys
from tests.outputs import pdf_pages


def test_a_night_of_23_from_the_keyboard_with_a_late_arrival_and_a_restart(demo, shell, launch):
    def keys(text):
        type_keys(text)
        settle(window)

    def shortcut(combination):
        press(combination)
        settle(window)

    earlier = len(shell.json("games"))
    window = launch(demo)
    shortcut("Ctrl+4")
    keys("\n")
    keys("".join(f"{row['player'][:7]}\n" for row in shell.json("players")[:22]))
    shortcut("Ctrl+R")
    keys("wdl" * 3 + "3-1\n-/+\n")

    shortcut("Ctrl+K")
    keys("Late Guest\n")
    shortcut("Ctrl+R")
    keys("w" * 5)
    half_played = cells(window.workspace.page.boards.table, "first", "result", "second")
    press("Ctrl+Q")

    window = launch()
    shortcut("Ctrl+4")
    assert cells(window.workspace.page.boards.table, "first", "result", "second") == half_played
    keys("l" * 6)
    shortcut("Ctrl+R")
    keys("w" * 11)
    shortcut("Ctrl+L")

    tonight = shell.json("games")[earlier:]
    assert {game["date"] for game in tonight} == {str(date.today())}
    assert (
        len({frozenset(game["first"] + game["second"]) for game in tonight}) == len(tonight) == 33
    )
    played = Counter(name for game in tonight for name in game["first"] + game["second"])
    assert sorted(played.values()) == [2] * 3 + [3] * 20
    assert [game["result"] for game in tonight[8:11]] == ["0-1", "3-1", "-/+"]
    assert "Late Guest (new)" in cells(window.workspace.page.table, "player")


def start(window, night_format, players):
    page = open_page(window, "night")
    page.format.choose(night_format)
    click(page, "Start")
    settle(window)
    for at in range(players):
        page.check_in.roster.item(at).setCheckState(Qt.CheckState.Checked)
    press("Ctrl+R")
    settle(window)
    return page


def test_swapping_fixing_and_pairing_again(demo, window):
    page = start(window, "singles", 6)
    (a, b), (c, _), _ = cells(page.boards.table, "first", "second")
    click(page, "Swap")
    dialog().other.setCurrentText(c)
    click(dialog(), "Swap")
    settle(window)
    click(page, "Fix board")
    click(page, "Pair again")
    settle(window)
    assert cells(page.boards.table, "first", "second")[0] == (f"{c} (fixed)", b)
    assert a in str(cells(page.boards.table, "first", "second")[1:])
    click(page, "Finish")
    click(dialog(), "Finish anyway")
    settle(window)
    assert page.start_button.isVisible()


def test_groups_have_a_live_crosstable_blank_sheets_and_a_projector_view(
    demo, window, choose_file, tmp_path
):
    page = start(window, "groups", 8)
    type_keys("ww")
    settle(window)
    page.boards.table.selectRow(0)
    assert sorted(cells(page.boards.crosstable, "total")) == ["0", "0", "1", "1"]
    choose_file(tmp_path / "sheets.pdf")
    press("Ctrl+E")
    settle(window)
    first, second = pdf_pages(tmp_path / "sheets.pdf")
    assert "Group A" in first and "Group B" in second and "1-0" not in first

    click(page, "Projector")
    settle(window)
    projector = window.findChild(Projector)
    assert (projector.isFullScreen(), cells(projector.table, "result")[:3]) == (
        True,
        ["1-0", "1-0", ""],
    )
    QTest.keyClick(projector, Qt.Key.Key_Space)
    settle(window)
    assert projector.title.text().startswith("Singles standings")


def test_defining_a_season(club, window):
    club.play("03-04", "Ann", "Bo")
    page = open_page(window, "seasons")
    click(page, "New season")
    dialog().first_day.day = date(2025, 1, 1)
    dialog().points[0].setValue(3)
    click(dialog(), "Save")
    settle(window)
    assert cells(page.views[0], "player", "points") == [("Ann", "3"), ("Bo", "0")]
    assert cells(page.views[1], "award", "players")[0] == ("Champion", "Ann")
    page.search.setText("bo")
    assert cells(page.views[0], "rank", "player") == [("2", "Bo")]


def test_results_keyed_while_the_file_is_locked_are_all_kept(demo, launch, monkeypatch):
    monkeypatch.setattr("leaguemgr.storage.file.LOCK_WAIT_SECONDS", 0.05)
    window = launch(demo)
    boards = start(window, "singles", 6).boards
    with closing(sqlite3.connect(demo)) as other:
        other.execute("BEGIN IMMEDIATE")
        type_keys("wl")
        settle(window)
    assert boards.unsaved.heading.text() == "Not saved: board 1 (1-0) and board 2 (0-1)."
    click(boards, "Try again")
    settle(window)
    assert (cells(boards.table, "result"), boards.unsaved.isVisible()) == (
        ["1-0", "0-1", ""],
        False,
    )


def test_a_stray_key_never_replaces_a_result(demo, window):
    boards = start(window, "singles", 2).boards
    for keys in ("w", "l"):
        type_keys(keys)
        settle(window)
    boards.table.selectRow(0)
    type_keys("l")
    click(dialog(), "Cancel")
    settle(window)
    assert cells(boards.table, "result") == ["1-0"]
