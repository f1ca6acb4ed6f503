"""The Players page: its figures, finding someone, and editing one player or several."""

from itertools import pairwise

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QContextMenuEvent, QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from leaguemgr.league.changes import players
from leaguemgr.model.players import Start
from tests.club import contents
from tests.gui.driving import cells, choose, click, dialog, open_page, press, settle, type_keys


@pytest.fixture
def page(played, window):
    shown = open_page(window, "players")
    settle(window)
    return shown


def refresh(window):
    window.workspace.session.refresh()
    settle(window)


def click_row(page, at, keys=Qt.KeyboardModifier.NoModifier):
    place = page.roster.visualRect(page.roster.model().index(at, 0)).center()
    QTest.mouseClick(page.roster.viewport(), Qt.MouseButton.LeftButton, keys, place)


def test_it_shows_where_everybody_stands(played, page, window):
    played.apply(players.set_start(played.id("Di"), Start(1710)))
    played.play("04-29", "Ann", "Cy")
    refresh(window)
    ann, bo, _, di = cells(page.roster, "rating", "rank", "games", "last_played")
    # One win between two newcomers is worth 162 points in Glicko-2.
    assert ann[:3] == ("1662?", "1", "1") and ann[3].startswith("29")
    assert bo[2] == "2" and bo[3].startswith("11")
    assert di == ("", "", "0", " (starts at 1710)")
    click_row(page, 3)
    assert "Starting rating 1710" in [each.text() for each in page.findChildren(QLabel)]


def test_a_long_name_wraps_in_the_list_and_in_the_heading(played, page, window):
    window.resize(1280, 720)
    played.play("04-29", "Ann+Bo", "Cy+Di")
    name = "Antonietta-Maria Featherstonehaugh-Smith"
    played.apply(players.rename_player(played.id("Ann"), name))
    refresh(window)
    heading, roster = page.view.name, page.roster
    assert heading.text() == cells(roster, "player")[0] == name
    for text, width, height in (
        (roster.fontMetrics(), roster.columnWidth(0), roster.rowHeight(0)),
        (heading.fontMetrics(), heading.width(), heading.height()),
    ):
        assert text.horizontalAdvance(name) <= width or height >= 2 * text.height()


def test_the_sums_of_somebody_below_a_lower_rating_have_room(club, launch, path):
    newcomer, regular = (f"{first} Featherstonehaugh-Smith" for first in ("Antonietta", "Bo"))
    club.play("03-04", "Bo", "Cy")
    club.play("03-04", "Ann", "Di")
    club.apply(players.set_start(club.id("Bo"), Start(1500, 30)))
    for old, new in (("Ann", newcomer), ("Bo", regular)):
        club.apply(players.rename_player(club.id(old), new))
    club.close()
    window = launch(path)
    page = open_page(window, "players")
    settle(window)
    box, view = page.view.why_below, page.view
    scroll_bar = view.tabs.widget(0).verticalScrollBar()
    assert scroll_bar.maximum() == 0
    window.resize(1280, 480)
    settle(window)
    assert scroll_bar.maximum() > 0
    labels = box.findChildren(QLabel)
    # One win between two newcomers gives 1662, with an RD of 290.
    texts = [each.text() for each in labels]
    assert texts[texts.index(newcomer) :][:5] == [newcomer, "1662", "− 580", "1082", "2nd"]
    assert box.isVisible() and regular in texts
    assert all(each.height() >= each.heightForWidth(each.width()) for each in labels)
    parts = view.tabs.widget(0).widget().layout()
    places = [parts.itemAt(at).widget().geometry() for at in range(parts.count())]
    assert all(upper.bottom() < lower.top() for upper, lower in pairwise(places))
    click_row(page, 1)
    settle(window)
    assert view.name.text() == regular and not box.isVisible()


def test_somebody_opened_from_the_standings_starts_on_their_overview(page, window):
    tabs = page.view.tabs
    tabs.setCurrentIndex(1)
    standings = open_page(window, "standings")
    settle(window)
    standings.table.selectRow(1)
    standings.table.setFocus()
    type_keys("\n")
    settle(window)
    assert tabs.isVisible() and tabs.tabText(tabs.currentIndex()) == "Overview"


def test_home_and_end_go_to_the_first_and_last_player(page):
    page.roster.setFocus()
    for key, name in (("End", "Di"), ("Home", "Ann")):
        press(key)
        assert [row.player for row in page.roster.selected] == [name]


def test_a_players_page_loads_while_the_lists_menu_is_open(page, window):
    click_row(page, 1)
    viewport, place = page.roster.viewport(), QPoint(20, 20)
    QApplication.sendEvent(
        viewport, QContextMenuEvent(QContextMenuEvent.Reason.Mouse, place, place)
    )
    settle(window)
    menu = QApplication.activePopupWidget()
    assert (page.view.name.text(), menu.actions()[0].text()) == ("Bo", "&Copy")
    menu.close()


def test_the_figures_follow_the_chosen_list(played, page, window):
    played.play("04-29", "Ann+Bo", "Cy+Di")
    refresh(window)
    page.view.list.setFocus()
    press("Down")
    settle(window)
    assert cells(page.roster, "rating", "games") == [("", "0")] * 4


@pytest.mark.parametrize("key", ["Return", "Down"])
def test_a_key_in_find_opens_the_match(played, page, window, key):
    played.add("Abbo")
    refresh(window)
    page.search.setFocus()
    type_keys("bo")
    press(key)
    settle(window)
    assert cells(page.roster, "player") == ["Abbo", "Bo"]
    assert (page.view.name.text(), page.roster.hasFocus(), dialog()) == ("Bo", True, None)


def test_several_are_edited_with_one_undo(played, page, window, path):
    played.apply(players.set_tags(played.id("Ann"), ["junior"]))
    refresh(window)
    before = contents(path)
    click_row(page, 0)
    click_row(page, 3, Qt.KeyboardModifier.ControlModifier)
    assert not page.view.isVisible()
    click(page, "Edit them all")
    settle(window)
    type_keys("senior\t")
    press("Space")
    type_keys("\t\tP\n")
    settle(window)
    assert cells(page.roster, "player") == [
        "Ann (private, senior)",
        "Bo",
        "Cy",
        "Di (private, senior)",
    ]
    choose(window, "Undo")
    assert contents(path) == before


def test_federation_details_are_folded_away_until_there_are_some(played, page, window):
    click(page, "Edit")
    settle(window)
    assert not dialog().federation.fields["federation_id"].isVisible()
    click(dialog(), "Add federation details")
    type_keys("0041\t87\n")
    settle(window)
    assert "isn't a birth year" in dialog().remark.text()
    dialog().federation.fields["birth_year"].setText("1987")
    click(dialog(), "Save")
    settle(window)
    assert played.league.players.federation_details() == {1: ("0041", 1987, None)}
    click(page, "Edit")
    settle(window)
    field = dialog().federation.fields["federation_id"]
    assert (field.isVisible(), field.text()) == (True, "0041")


def test_a_rosters_preview_shows_what_would_change(played, page, window):
    QGuiApplication.clipboard().setText(
        "Name\tFIDE ID\tDate of birth\nAnn\t0041\t04/03/1987\nBo\t\t\nEd\t52\t"
    )
    choose(window, "Paste results")
    settle(window)
    shown = cells(dialog().tabs.games, "name", "federation_id", "birth_year")
    assert shown == [("Ann (to update)", "0041", "1987"), ("Ed", "52", "")]
    click(dialog(), "Import 2 players")
    settle(window)
    assert played.league.players.federation_details()[1] == ("0041", 1987, None)
