import pytest
from PySide6.QtWidgets import QLabel

from leaguemgr.gui.shell.pages import SIDEBAR
from leaguemgr.league.change import together
from leaguemgr.league.changes import games
from leaguemgr.model.results import WIN
from tests import spring as march
from tests.gui.driving import cells, click, dialog, open_page, settle, type_keys

LONG = "Alexandria Featherstonehaugh-Cholmondely"


@pytest.fixture
def spring(club):
    return march.play(club)


def in_view(parent):
    return " ".join(each.text() for each in parent.findChildren(QLabel) if each.isVisible())


def test_each_page_has_its_own_title_beside_the_open_week(spring, window):
    workspace = window.workspace
    for link in SIDEBAR:
        workspace.go(link)
        settle(window)
        assert workspace.title.text() == link.title
        assert "Week of 24 Mar 2025 1 result waiting" in in_view(workspace)
        assert workspace.close_button.isVisible()


def test_rating_points_follow_the_scroll_and_a_correction(club, launch, path):
    club.play("03-04", "Ann", "Bo")
    day = club.league.today
    club.apply(together(*[games.record_game((club.side("Cy"), club.side("Di")), WIN, day)] * 200))
    club.close()
    window = launch(path)
    table = open_page(window, "results").table
    settle(window)
    assert cells(table, "first")[-1] == "Ann"
    table.scrollToBottom()
    settle(window)
    assert cells(table, "first", "second")[-1] == ("Ann ▲ 162", "Bo ▼ 162")
    window.workspace.undo()
    settle(window)
    assert cells(table, "first", "second")[-1] == ("Ann", "Bo")


def test_a_players_doubles_need_no_sideways_scroll(club, launch, path):
    club.set(margin=0.4)
    club.add(LONG)
    club.play("03-04", "Ann+Bo", f"Cy+{LONG}", "6-4 3-6 7-5")
    club.close()
    window = launch(path)
    view = open_page(window, "players").view
    window.workspace.page.show_player(club.id("Ann"), 2)
    settle(window)
    for tab, table in ((view.why, view.why.games), (view.tables["Games"],) * 2):
        view.tabs.setCurrentWidget(tab)
        settle(window)
        assert table.horizontalScrollBar().maximum() == 0
        ((names, result, change),) = cells(table, "opponents", "result", "share")
        assert (names, result, change[0]) == (f"Cy & {LONG} (with Bo)", "Won 6-4 3-6 7-5", "▲")


def test_a_table_sorts_from_its_menu(spring, window):
    roster = open_page(window, "players").roster
    settle(window)
    (menu,) = (each.menu() for each in roster.actions() if each.text() == "&Sort by")
    menu.aboutToShow.emit()
    next(each for each in menu.actions() if each.text() == "Rank").trigger()
    assert cells(roster, "rank") == ["1", "2", "3", "4"]


def test_seasons_says_how_to_make_the_first(club, window):
    page = open_page(window, "seasons")
    settle(window)
    assert "There are no seasons yet" in in_view(page)
    click(page, "New season")
    settle(window)
    click(dialog(), "Save")
    settle(window)
    assert page.tabs.isVisible() and "no seasons" not in in_view(page)


def test_the_statistics_wait_behind_details(spring, window):
    insights = open_page(window, "insights")
    insights.tabs.setCurrentIndex(1)
    settle(window)
    assert "takes their rating from 1500 to 1564" in in_view(insights)
    assert "τ" not in in_view(insights) and "Volatility" not in in_view(insights)
    click(insights, "Details")
    assert "τ" in in_view(insights)

    insights.tabs.setCurrentIndex(2)
    settle(window)
    click(insights, "Check the ratings")
    settle(window)
    assert "The ratings picked the winner in" in in_view(insights)
    assert "log-loss" not in in_view(insights) and not insights.tab.table.isVisible()
    click(insights, "Details")
    assert "log-loss" in in_view(insights) and insights.tab.table.isVisible()


def test_a_padel_club_compares_pairs_and_has_no_draws(club, launch, path):
    club.set(sport="padel")
    club.play("03-04", "Ann+Bo", "Cy+Di", "6-4 6-4")
    window = launch(path)
    page = open_page(window, "insights").tab
    settle(window)
    page.sides.setFocus()
    type_keys("Ann\nBo\nCy\nDi\n")
    settle(window)
    assert cells(page.stakes, "player") == ["Ann", "Bo", "Cy", "Di"]
    assert "draw" not in [column.key for column in page.stakes.content.columns]
