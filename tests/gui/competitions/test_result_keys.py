import threading
from datetime import date

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from leaguemgr.league.changes import by_hand, fixtures
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.results import DRAW
from tests.gui.competitions.organiser import pick, prepare
from tests.gui.driving import cells, focused, press, settle

DRAWN = ["Ann v Ed", "Flo v Bo", "Cy v Gus", "Hal v Di"]


@pytest.fixture
def at(club, organise):
    prepare(club, "swiss", 8)
    return organise()


def saved(club):
    state = club.league.competition(1)
    played = [state.played.get(each.id) for each in state.facts.fixtures]
    return [each and each.result.text for each in played]


def test_keys_land_in_order_while_the_file_is_busy_and_extra_ones_record_nothing(club, at):
    busy = threading.Event()
    at.page.session.run(at.page, lambda _: busy.wait(30), lambda _: None)
    at.keys("<3-1\n=><<3-0\n", wait=False)
    assert cells(at.view.table, "result") == ["1-0", "3-1", "½-½", "0-1"]
    busy.set()
    settle(at.window)
    assert saved(club) == ["1-0", "3-1", "½-½", "0-1"]


def test_letters_a_held_key_and_a_double_click_record_nothing(club, at):
    at.keys("wdlh \n")
    press("Escape")
    held = QKeyEvent(
        QEvent.Type.KeyPress, Qt.Key.Key_Left, Qt.KeyboardModifier.NoModifier, "", True
    )
    QApplication.sendEvent(focused(), held)
    settle(at.window)
    assert (at.fixtures(), at.view.selected.pairing) == (DRAWN, "Ann v Ed")
    QTest.mouseDClick(
        at.window.windowHandle(),
        Qt.MouseButton.LeftButton,
        pos=at.view.bar.left_won.mapTo(at.window, at.view.bar.left_won.rect().center()),
    )
    settle(at.window)
    assert saved(club) == ["1-0", None, None, None]


def test_a_result_is_replaced_only_with_enter(club, at):
    at.keys("<")
    at.select("Ann")
    at.keys(">")
    assert at.view.remark.text().startswith("Ed beat Ann. Enter replaces")
    at.select("Flo")
    at.select("Ann")
    at.keys("\n")
    assert saved(club)[0] == "1-0"
    press("Escape")
    at.keys(">\n")
    assert (saved(club), club.league.games.count()) == (["0-1", None, None, None], 1)


def test_after_an_undo_the_next_key_is_for_the_fixture_that_was_undone(club, at):
    at.keys("<<")
    press("Ctrl+Z")
    at.keys(">=")
    assert saved(club) == ["1-0", "0-1", "½-½", None]


def test_a_score_that_is_refused_stays_with_its_fixture(club, at):
    at.keys("3-x\n")
    assert "can't be read" in at.view.remark.text()
    at.select("Flo")
    assert (at.view.bar.score.text(), at.page.unsaved()) == ("", ["Ann v Ed 3-x"])
    at.select("Ann")
    assert (at.view.bar.score.text(), saved(club)) == ("3-x", [None] * 4)


def test_a_failed_save_is_kept_and_can_be_tried_again(club, at, monkeypatch):
    def locked(*_):
        raise LeagueError("The file is locked.")

    with monkeypatch.context() as patch:
        patch.setattr(fixtures, "record_result", locked)
        at.keys("3-1\n")
    at.keys(">")
    assert at.view.saver.heading.text() == "Not saved: Ann beat Ed 3-1."
    assert cells(at.view.table, "status")[0] == "⚠ Not saved"
    assert at.window.workspace.unsaved() == ["Ann beat Ed 3-1"]
    at.click("Try again")
    assert (saved(club), at.page.unsaved()) == (["3-1", "0-1", None, None], [])


@pytest.mark.parametrize("meanwhile", ["result", "pairing"])
def test_a_fixture_that_changed_elsewhere_is_not_decided_unseen(club, at, meanwhile):
    swap = by_hand.change_pairing(1, [club.side("Ed"), club.side("Ann")])
    club.apply(fixtures.record_result(1, DRAW) if meanwhile == "result" else swap)
    at.keys("<")
    assert saved(club)[0] == ("½-½" if meanwhile == "result" else None)
    assert at.view.saver.heading.text() == "Not saved: Ann beat Ed."


@pytest.mark.parametrize("points", ["scored", "3-0:3-0,3-1:2-1"])
def test_where_points_need_the_score_an_arrow_asks_for_it(club, organise, points):
    prepare(club, "round-robin", points=points)
    at = organise()
    at.keys("<")
    assert "Enter" in at.view.remark.text() and at.view.remark.property("role") == "error"
    at.keys("3-1\n")
    assert saved(club)[:2] == ["3-1", None]


def test_a_chosen_date_serves_a_pile_of_slips_and_can_be_corrected(club, at):
    at.view.bar.date.setFocus()
    at.view.bar.date.selectAll()
    at.keys("28/4\n<>")
    at.select("Ann")
    at.view.bar.date.setFocus()
    press("Down")
    at.keys("\n")
    assert sorted(game.date for game in club.league.games.each()) == [
        date(2025, 4, 27),
        date(2025, 4, 28),
    ]


def test_the_selected_fixture_stays_in_view_among_long_names(club, shell, organise):
    prepare(club, "round-robin", 8)
    for name in ("Ann", "Cy", "Ed", "Gus"):
        shell.ok("rename", name, f"{name} Wolfgang-Maximilian von Hohenems the Younger")
    at = organise()
    for _ in range(27):
        at.keys("<")
        assert at.view.table.selection_in_view


def test_a_fixture_that_a_result_makes_is_not_selected_unasked(club, organise):
    prepare(club, "knockout")
    at = organise()
    at.keys("<<")
    at.keys("<")
    assert at.fixtures() == ["Ann v Bo"]


def test_the_keys_work_on_coming_back_from_another_tab(club, at):
    at.tab("Table")
    at.tab("Fixtures")
    at.keys("<")
    assert saved(club)[0] == "1-0"


def test_finding_a_player_selects_their_fixture(club, at):
    at.page.fixtures.search.setFocus()
    at.keys("gus\n>")
    assert saved(club) == [None, None, "0-1", None]


def test_a_past_round_can_be_corrected_and_the_next_stays(club, at):
    at.keys("<<<<")
    at.click("Draw round 2")
    second = at.fixtures()
    pick(at.page.fixtures.which, "Round 1")
    at.select("Cy")
    at.keys("=\n")
    pick(at.page.fixtures.which, "Round 2")
    assert (saved(club)[2], at.fixtures()) == ("½-½", second)


def test_a_key_with_nothing_selected_says_so_and_selects_the_final(club, organise):
    prepare(club, "knockout")
    at = organise()
    at.keys("<<")
    at.keys("3")
    assert at.view.remark.text().startswith("No fixture was selected") and not at.view.selected
    at.keys("<")
    assert "nothing was saved. Now Ann v Bo is" in at.view.remark.text()
    at.keys(">")
    assert at.fixtures()[-1] == "Ann 0-1 Bo"
