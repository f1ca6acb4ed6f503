from datetime import date, timedelta

from PySide6.QtCore import QEvent, QObject
from PySide6.QtPrintSupport import QPrintPreviewDialog
from PySide6.QtWidgets import QApplication, QWidget

from leaguemgr.exporting.pdf import pages
from tests.gui.competitions.organiser import NAMES, click_row, pick, prepare, tick
from tests.gui.driving import cells, click, dialog, open_page, press, settle, type_keys


def games(club):
    names = club.league.players.names()
    return [game.in_words(names) for game in club.league.games.each()]


def test_a_swiss_from_the_invitation_to_the_winner(club, organise):
    club.add("Ed", "Flo")
    at = organise()
    assert not at.page.choice.isVisible()
    at.create("Championship", "Swiss", NAMES[:6])
    assert at.sentence == "6 have entered."
    at.menu("Manage", "Name and settings")
    dialog().settings.controls["rounds"].setValue(2)
    at.click("Save")

    at.click("Draw round 1")
    assert at.fixtures() == ["Ann v Di", "Ed v Bo", "Cy v Flo"]  # top half against bottom half
    assert (at.view.bar.left_won.text(), at.view.bar.right_won.text()) == (
        "←  Ann won",
        "Di won  →",
    )
    at.keys("<>")
    assert at.sentence == "Round 1 has 1 result to come."
    at.click("=  Draw")
    assert at.sentence == "Round 1 is complete."
    assert games(club) == ["Ann beat Di", "Bo beat Ed", "Cy drew with Flo"]

    at.click("Draw round 2")
    assert at.fixtures() == ["Bo v Ann", "Di v Cy", "Flo v Ed"]
    at.keys(">><")
    assert at.sentence == "Every game has a result. Ann won."
    assert at.table("player") == ["Ann", "Cy", "Flo", "Bo", "Di", "Ed"]
    table = at.tab("Table")
    click_row(table.table, 0)
    settle(at.window)
    assert table.note.text() == "Ann is above Cy on points, with 2 against 1½."
    pick(table.when, "After round 1")
    settle(at.window)
    assert cells(table.table, "player")[:2] == ["Ann", "Bo"]
    assert cells(at.tab("Crosstable").table, "r1", "r2")[0] == ("5w1", "4b1")

    at.click("Finish the competition")
    assert (at.page.choice.currentText(), at.sentence) == (
        "Championship (finished)",
        "It is finished. Ann won.",
    )
    at.menu("Manage", "Reopen")
    assert not club.league.competition_named("Championship").finished


def test_a_box_league_over_two_cycles(club, organise, qtbot):
    club.add("Ed", "Flo")
    at = organise()
    at.click("New competition")
    type_keys("Boxes")
    click(dialog(), "Box league")
    at.click("Tick all")
    at.click("More settings")
    dialog().settings.controls["size"].setValue(3)
    at.click("Create")
    at.click("Start cycle 1")
    assert at.fixtures() == ["Bo v Cy", "Ann v Bo", "Cy v Ann", "Ed v Flo", "Di v Ed", "Flo v Di"]
    at.keys("3-1\n3-0\n2-3\n1-3\n11-9 11-7\n")
    assert games(club)[2:] == ["Ann beat Cy 3-2", "Flo beat Ed 3-1", "Di beat Ed 11-9 11-7"]

    club.clock[0] += timedelta(days=28)
    qtbot.waitUntil(lambda: at.sentence == "Cycle 1 has ended with 1 fixture unplayed.")
    assert cells(at.view.table, "status")[-1] == "⚠ Overdue: 27 May 2025"
    assert at.page.choice.currentText() == "Boxes (1 overdue)"
    at.keys("<")
    assert max(game.date for game in club.league.games.each()) == date(2025, 5, 27)

    at.page.step.date.reset()
    at.click("Start cycle 2")
    assert at.table("group", "player") == [
        *(("1", name) for name in ("Ann", "Bo", "Flo")),
        *(("2", name) for name in ("Cy", "Di", "Ed")),
    ]
    pick(at.page.fixtures.which, "Cycle 1")
    assert at.fixtures()[0] == "Bo 3-1 Cy"


class Clicks(QObject):
    count = 0

    def eventFilter(self, watched, event):
        first_to_hear = event.spontaneous() and isinstance(watched, QWidget)
        self.count += first_to_hear and event.type() == QEvent.Type.MouseButtonPress
        return False


def test_a_championship_of_16_is_set_up_and_printed_in_ten_actions(club, organise, monkeypatch):
    printed = []
    monkeypatch.setattr(pages, "print_on", lambda _, document, __: printed.append(document))
    club.add(*(f"Player {letter}" for letter in "ABCDEFGHIJKL"))
    at, clicks = organise(), Clicks()
    open_page(at.window, "standings")
    QApplication.instance().installEventFilter(clicks)

    press("Ctrl+5")
    settle(at.window)
    at.click("New competition")
    type_keys("Championship")
    tick(dialog().entrants.list, *club.league.players.names().values())
    at.click("Create")
    at.click("Draw round 1")
    at.click("Print the pairings")

    QApplication.instance().removeEventFilter(clicks)
    assert isinstance(dialog(), QPrintPreviewDialog)
    assert "Round 1" in printed[0].subtitle and len(printed[0].blocks[0].rows) == 8
    keys, ticks, print_and_confirm = 2, 16, 2
    assert clicks.count - ticks + keys + print_and_confirm == 8


def test_groups_lead_into_a_knockout_with_a_bracket(club, organise):
    club.add(*NAMES[4:])
    at = organise()
    at.create("Open", "Groups into a knockout", NAMES)
    assert club.league.competition_named("Open").settings == {"groups": "2", "qualify": "2"}
    at.click("Make the draw")
    for _ in range(12):
        left, right = at.view.selected.names
        at.keys("<" if left < right else ">", wait=False)
    settle(at.window)
    at.click("Draw the knockout")
    assert at.fixtures() == ["Ann v Cy", "Bo v Di"]
    at.keys("<=")
    assert at.fixtures()[2:] == ["Di v Bo"]  # a decider
    at.click("Enter results")
    at.keys("<")
    drawn = at.tab("Bracket").canvas
    drawn.opened.emit(club.league.competition(1).facts.fixtures[-1].id)
    at.keys(">")
    assert at.sentence == "Every game has a result. Di won."


def test_a_keizer_pairs_those_who_are_ticked(club, organise):
    prepare(club, "keizer", 6, drawn=False)
    at = organise()
    at.click("Draw round 1")
    at.click("Untick all")
    dialog().search.setFocus()
    at.keys("\nann\nbo\ncy\ndi\ned\nflo\n")
    for name, why in (("Bo", "On club duty"), ("Ed", "Excused")):
        (person,) = [each for each in dialog().people.values() if each.name == name]
        person.here.click()
        pick(person.why, why)
    at.click("Draw round 1")
    assert at.fixtures() == ["Ann v Cy", "Di v Flo"]
    at.keys("<<")
    points = dict(at.table("player", "points"))
    assert (points["Ann"], points["Bo"], points["Ed"]) == ("16.0", "13.3", "6.7")  # values 9 to 4


def test_a_ladder_offers_only_those_in_reach(club, organise):
    prepare(club, "ladder", 6, reach="2")
    at = organise()

    def defenders(challenger):
        at.click("New challenge")
        pick(dialog().challenger, challenger)
        return [dialog().defender.itemText(n) for n in range(dialog().defender.count())]

    assert defenders("Ed") == ["Di (4th)", "Cy (3rd)"]
    pick(dialog().defender, "Cy")
    at.click("Make the challenge")
    assert defenders("Ed") == ["Di (4th)"]
    at.click("Cancel")
    at.view.setFocus()
    at.keys("<")
    assert at.fixtures() == ["Ed 1-0 Cy"]
    assert at.table("player") == ["Ann", "Bo", "Ed", "Cy", "Di", "Flo"]
    defenders("Bo")
    at.click("Make the challenge")
    at.menu("More", "Call off")
    assert at.sentence == "No challenges are waiting to be played."


def test_several_run_at_once_and_a_deleted_one_keeps_its_games(club, organise):
    prepare(club, "knockout", name="<b>Cup</b> & plate")
    prepare(club, "swiss", name="League")
    at = organise()
    at.keys("<")
    pick(at.page.choice, "<b>Cup")
    settle(at.window)
    assert at.fixtures() == ["Ann v Di", "Bo v Cy"]
    at.keys(">")
    at.menu("Manage", "Delete")
    assert dialog().text() == "Delete <b>Cup</b> & plate? The league keeps its 1 game."
    at.click("Delete")
    assert (at.page.choice.currentText(), at.fixtures()[0]) == ("League", "Ann 1-0 Cy")
    assert games(club) == ["Ann beat Cy", "Di beat Ann"]
