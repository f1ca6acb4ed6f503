"""A result typed on Results, or imported, counts for its fixture."""

from datetime import date, timedelta

import pytest
from PySide6.QtGui import QGuiApplication

from tests.gui.driving import cells, choose, click, dialog, open_page, press, settle, type_keys
from tests.offers import competition, results


@pytest.fixture
def cup(club):
    """Ann v Di and Bo v Cy."""
    competition(club, "R&D Cup", "knockout")
    return lambda: results(club, "R&D Cup")


@pytest.fixture
def page(window):
    open_page(window, "results")
    settle(window)
    window.workspace.page.entry.setFocus()
    return window.workspace.page


def enter(window, text):
    type_keys(text)
    settle(window)


def test_enter_counts_it_and_one_undo_takes_it_back(cup, window, page):
    line = page.entry.fixture
    enter(window, "di\nann\n")
    assert (line.one.isVisible(), line.one.isChecked()) == (True, True)
    assert line.one.text() == "Counts for R&&D Cup, round 1"
    enter(window, "3-1\n")
    assert (cup(), cells(page.table, "competition")) == (["1-3", None], ["R&D Cup"])
    assert not line.isVisible()
    choose(window, "Undo")
    assert (cup(), page.table.model().rowCount()) == ([None, None], 0)


def test_a_friendly_is_one_key_away_and_the_next_game_is_offered_afresh(cup, window, page):
    enter(window, "ann\ndi\n3-1")
    press("Ctrl+U")
    enter(window, "\n")
    assert cup() == [None, None]
    assert "leaguemgr" not in page.entry.remark.text()
    enter(window, "ann\ndi\n3-2\n")
    assert cup() == ["3-2", None]


def test_results_typed_without_a_pause_are_saved_alike(cup, window, page):
    enter(window, "ann\ndi\n3-1\nann\ndi\n0-3\nbo\ncy\n3-2\nbo\nann\n3-0\n")
    assert (cup(), page.table.model().rowCount()) == (["3-1", "3-2", "0-3"], 4)


def test_a_doubtful_fixture_is_shown_unticked_with_the_reason(club, window, page):
    competition(club, "League", "round-robin", day=date.today() + timedelta(90))
    line = page.entry.fixture
    enter(window, "ann\ndi\n")
    assert (line.one.isChecked(), line.doubt.text()[:18]) == (False, "The fixture is for")
    click(line, "Counts for")
    page.entry.form.go_to_result()
    enter(window, "3-0\n")
    assert results(club, "League")[0] == "3-0"


@pytest.mark.parametrize("pause", [True, False])
def test_two_competitions_wait_for_a_choice(cup, club, window, page, pause):
    competition(club, "League", "round-robin")
    type_keys("ann\ndi\n3-1")
    if pause:
        settle(window)
    enter(window, "\n")
    assert "R&D Cup or League" in page.entry.remark.text()
    assert club.league.games.count() == 0
    press("Ctrl+U")
    press("Ctrl+U")
    assert page.entry.fixture.several.currentText() == "Counts for League, round 1"
    enter(window, "\n")
    assert (cup()[0], results(club, "League")[0]) == (None, "3-1")


def test_a_result_that_cannot_be_scored_stays_in_the_row(club, window, page):
    competition(club, "League", "round-robin", points="3-0:3-0,3-1:2-1")
    enter(window, "ann\ndi\nw")
    assert "Enter one of those" in page.entry.remark.text()
    enter(window, "\n")
    assert (club.league.games.count(), page.entry.form.score.text()) == (0, "w")


def test_a_refused_result_comes_back_with_its_reason_and_its_choice(cup, window, page):
    page.entry.date.day = date.today() + timedelta(1)
    enter(window, "ann\ndi\n3-1")
    press("Ctrl+U")
    enter(window, "\n")
    assert "is in the future" in page.entry.remark.text()
    assert (page.entry.fixture.isVisible(), page.entry.fixture.one.isChecked()) == (True, False)


def test_a_club_without_competitions_sees_nothing_new(played, window, page):
    enter(window, "ann\ndi\n")
    assert not (page.entry.fixture.isVisible() or page.competition.isVisible())
    assert "competition" not in [column.key for column in page.table.model().columns]


def paste(window, *rows):
    QGuiApplication.clipboard().setText("\n".join(row.replace(",", "\t") for row in rows))
    choose(window, "Paste results")


def test_the_import_preview_asks_and_takes_an_answer_for_each_game(cup, window):
    rows = "Ann,Di,3-1", "Ann,Di,3-2", "Bo,Cy,3-0"
    paste(window, "Date,First,Second,Result", *(f"2025-05-06,{row}" for row in rows))
    assert dialog().question.offered == ["Count the clear matches", "Count none"]
    assert not dialog().ok.isEnabled()
    tab = dialog().tabs.currentWidget()
    assert [choice.value for choice in tab.choices.values()] == ["", "", "R&D Cup"]
    tab.choices["", 2].choose("R&D Cup")
    settle(window)
    assert "2 games will count for R&D Cup." in dialog().notes.text()
    click(dialog(), "Import 3 games")
    settle(window)
    assert cup() == ["3-2", "3-0", None]


def test_correcting_a_winner_who_has_since_played_is_asked_about(cup, window):
    header, day = "Date,First,Second,Result,Cup", "2025-05-06"
    later = f"{day},Bo,Cy,3-0,R&D Cup", f"{day},Ann,Bo,3-2,R&D Cup"
    paste(window, header, f"{day},Ann,Di,3-1,R&D Cup", *later)
    click(dialog(), "Close the past")
    click(dialog(), "Import 3 games")
    settle(window)
    paste(window, header, f"{day},Ann,Di,1-3,R&D Cup", *later)
    for answer in ("Close the past", "Correct the games", "Correct 1 game", "Take them back"):
        assert cup() == ["3-1", "3-0", "3-2"]
        click(dialog(), answer)
        settle(window)
    assert cup() == ["1-3", "3-0", None]
    assert "has Di v Bo" in window.banner.heading.text() + window.banner.detail.text()


def test_an_imported_name_is_shown_found_and_changed(club, window, page):
    rows = "2025-03-04,Ann,Di,3-1,<b>Gala</b>", "2025-03-04,Bo,Cy,3-0,Open"
    paste(window, "Date,First,Second,Result,Tournament", *rows)
    click(dialog(), "Import 2 games")
    settle(window)
    page = open_page(window, "results") or page
    settle(window)
    page.competition.choose("<b>Gala</b>")
    settle(window)
    assert cells(page.table, "first", "competition") == [("Ann ▲ 162", "<b>Gala</b>")]
    page.table.selectAll()
    choose(window, "Competition name")
    assert dialog().name.text() == "<b>Gala</b>"
    enter(window, "Spring Gala\n")
    assert cells(page.table, "competition") == ["Open", "Spring Gala"]
