from datetime import date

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
