import pytest
from PySide6.QtCore import QLocale, Qt
from PySide6.QtWidgets import (
    QAbstractItemView,
    QAbstractSpinBox,
    QComboBox,
    QHeaderView,
    QLabel,
    QLineEdit,
    QTabWidget,
    QWidget,
)

from leaguemgr.gui import theme
from leaguemgr.gui.dialogs.manual import Manual
from leaguemgr.gui.widgets.table_view import TableView
from leaguemgr.gui.workspace import PAGES
from tests.gui.driving import cells, choose, focused, settle, type_keys

LONG_NAME = "<b>Wolfgang-Maximilian von Hohenems</b>."


def visit_everything(window):
    for name in PAGES:
        page = window.workspace.go(name)
        settle(window)
        yield page
        for tabs in page.findChildren(QTabWidget):
            for index in range(tabs.count()):
                tabs.setCurrentIndex(index)
                settle(window)
                yield page


@pytest.mark.parametrize("colours", ["Light", "Dark"])
def test_every_page_fits_is_named_and_shows_names_as_plain_text(demo, shell, launch, colours):
    for name in ("Amara Okoye", "Ximena Paredes"):
        shell.ok("rename", name, name[0] + LONG_NAME[1:] if name[0] == "X" else LONG_NAME)
    shell.ok("settings", f"name={LONG_NAME}")
    window = launch(demo)
    choose(window, colours)
    assert (theme.colours()["page"].lightness() < 128) == (colours == "Dark")
    for page in visit_everything(window):
        assert window.size().toTuple() == (1280, 720)
        for widget in (each for each in window.findChildren(QWidget) if each.isVisible()):
            inner = isinstance(widget.parent(), QAbstractSpinBox | QComboBox) or isinstance(
                widget, QHeaderView
            )
            if (
                isinstance(widget, QLineEdit | QComboBox | QAbstractSpinBox | QAbstractItemView)
                and not inner
            ):
                assert widget.accessibleName(), (page, widget)
            if isinstance(widget, QLabel):
                assert widget.textFormat() == Qt.TextFormat.PlainText
            if isinstance(widget, TableView) and widget.accessibleName() != "Crosstable":
                assert widget.horizontalScrollBar().maximum() == 0, widget.accessibleName()


def test_every_page_of_an_empty_league_says_something(shell, window):
    for name in PAGES:
        page = window.workspace.go(name)
        settle(window)
        notes = [each.text() for each in page.findChildren(QLabel) if each.isVisible()]
        notes += [
            each.content.table.empty or each.content.table.title
            for each in page.findChildren(TableView)
            if each.isVisible()
        ]
        assert any(len(note) > 20 for note in notes), page


def test_the_table_model_is_sound(demo, window, qtmodeltester):
    model = window.workspace.page.table.content
    qtmodeltester.check(model)
    model.next_order(3)
    ratings = [row.rating for row in model.rows]
    assert ratings == sorted(ratings, reverse=True)


def test_dates_and_numbers_follow_the_locale(club, launch, path):
    club.play("03-04", "Ann", "Bo")
    club.close()
    QLocale.setDefault(QLocale("de_DE"))
    window = launch(path)
    games = window.workspace.go("players").view.tables["Games"]
    settle(window)
    assert cells(games, "date", "share") == [("4 März 2025", "▲ 162,3")]


def test_the_demo_and_the_manual_open(launch):
    window = launch(demo=True)
    assert len(cells(window.workspace.page.table, "player")) > 25
    choose(window, "Manual")
    assert "first week" in window.findChild(Manual).browser.toPlainText()


def test_tab_goes_through_a_page_in_reading_order(demo, window):
    page = window.workspace.page
    page.list.setFocus()
    stops = []
    for _ in range(8):
        type_keys("\t")
        stops.append(focused().accessibleName() or focused().text())
    assert stops == [
        "As of",
        "Tag",
        "Live",
        "Show unranked",
        "Find",
        "Export",
        "Standings",
        "Reset zoom",
    ]
