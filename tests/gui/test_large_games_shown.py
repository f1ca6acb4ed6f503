from datetime import date

import pytest

from leaguemgr.gui.insights.compare import ComparePage
from leaguemgr.gui.results.game_kinds import GameKind
from leaguemgr.league.changes.seasons import save_season
from leaguemgr.model.seasons import Season
from tests import games_night
from tests.gui.driving import cells, click, dialog, open_page, press, settle, type_keys


@pytest.fixture
def night(club):
    games_night.run_a_race(games_night.play(club))
    club.close()
    club.apply(save_season(Season("Spring", date(2025, 3, 1), date(2025, 3, 31))))
    return club


def test_a_race_has_room_for_every_runner_and_each_can_be_found(night, window):
    page = open_page(window, "results")
    settle(window)
    table = page.table
    race, singles = table.rowHeight(0), table.rowHeight(1)
    needed = table.fontMetrics().horizontalAdvance(cells(table, "game")[0]) / table.columnWidth(2)
    assert race > needed * table.fontMetrics().height() > 10 * singles
    table.verticalScrollBar().setValue(table.verticalScrollBar().maximum())
    assert table.rowViewportPosition(3) + table.rowHeight(3) <= table.viewport().height()

    page.search.setText("Number187")
    settle(window)
    assert cells(table, "id") == ["4"]
    page.search.setText("Zoë")
    settle(window)
    assert cells(table, "id") == ["2", "1"]
    assert table.rowHeight(0) < 3 * singles


def test_a_game_opens_into_its_comparisons(night, window):
    page = open_page(window, "players")
    settle(window)
    page.roster.select({night.id("Ann")})
    page.roster.chosen.emit()
    settle(window)
    view, games = page.view, page.view.tables["Games"]
    view.tabs.setCurrentWidget(games)
    games.setFocus()
    games.selectRow(2)
    press("Return")
    settle(window)
    assert view.why.comparisons.isVisible()
    assert cells(view.why.comparisons, "opponents") == list(games_night.SIX[1:])
    view.why.games.selectRow(1)
    assert not view.why.comparisons.isVisible()


def test_points_by_place_are_set_in_the_dialog(night, window):
    page = open_page(window, "seasons")
    settle(window)
    click(page, "Edit")
    dialog().places.setText("6, 10")
    click(dialog(), "Save")
    assert "more than the 6 for 1st" in dialog().remark.text()
    dialog().places.setText("20, 6, 4")
    click(dialog(), "Save")
    settle(window)
    assert cells(page.views[0], "player", "points")[:2] == [
        ("Runner Number001", "20"),
        ("Bo", "20"),
    ]
    click(page, "New season")
    assert dialog().places.text() == "20, 6, 4"


def test_two_teams_are_compared(night, window):
    insights = open_page(window, "insights")
    page = insights.findChild(ComparePage)
    settle(window)
    page.kind.choose(GameKind.TEAMS)
    page.teams.setFocus()
    type_keys("Ann\nBo\nCy\n\nFlo\nGus\nHal\n")
    settle(window)
    assert cells(page.stakes, "player") == ["Ann", "Bo", "Cy", "Flo", "Gus", "Hal"]
    assert "In 1 game between them, Ann & Bo & Cy won 0 and lost 1." in page.words.text()
