from datetime import date

from PySide6.QtCore import QRect

from leaguemgr.league.changes import games, seasons
from leaguemgr.model.results import WIN
from leaguemgr.model.seasons import Season
from tests.evening import members
from tests.gui.driving import cells, click, dialog, open_page, settle


def test_defining_a_season(club, window):
    club.play("03-04", "Ann", "Bo")
    page = open_page(window, "seasons")
    click(page, "New season")
    dialog().first_day.day = date(2025, 1, 1)
    dialog().points[0].setValue(3)
    click(dialog(), "Save")
    settle(window)
    assert cells(page.views[0], "player", "points") == [("Ann", "3"), ("Bo", "0")]
    assert cells(page.views[1], "award", "players")[0] == ("Leader", "Ann")
    page.search.setText("bo")
    assert cells(page.views[0], "rank", "player") == [("2", "Bo")]


def test_a_wide_crosstable_keeps_its_names_in_view(club, launch, path):
    for player in members(club, 40)[1:]:
        club.apply(games.record_game([(1,), (player,)], WIN))
    club.apply(seasons.save_season(Season("2025", date(2025, 1, 1), date(2025, 12, 31))))
    page = open_page(launch(path), "seasons")
    page.tabs.setCurrentIndex(2)
    settle(page.window())
    view = page.views[2]
    top = view.viewport().y()
    names = QRect(0, top + 2, view.columnWidth(0) + view.columnWidth(1), 300)
    before = view.grab(names).toImage()
    view.horizontalScrollBar().setValue(view.horizontalScrollBar().maximum())
    assert view.columnViewportPosition(2) < 0
    assert view.grab(names).toImage() == before


def test_a_club_without_draws_isnt_told_of_them(club, launch, path):
    club.set(draws="no")
    club.play("03-04", "Ann", "Bo")
    club.apply(seasons.save_season(Season("2025", date(2025, 1, 1), date(2025, 12, 31))))
    page = open_page(launch(path), "seasons")
    settle(page.window())
    table, _, grid = (view.content.table for view in page.views)
    assert table.note.startswith("Points: 1 for a win and 0 for a loss")
    assert "draw" not in grid.note
