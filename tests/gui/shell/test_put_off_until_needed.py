"""What waits for speed's sake is still there when the organiser wants it."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit, QToolButton

from tests.gui.driving import cells, choose, dialog, open_page, settle, type_keys


def test_a_search_can_be_cleared_with_its_button(demo, window):
    page = window.workspace.page
    everybody, field = cells(page.table, "player"), page.findChild(QLineEdit, "find")
    field.setFocus()
    type_keys("okoye")
    assert cells(page.table, "player") == ["Amara Okoye"]
    QTest.mouseClick(field.findChild(QToolButton), Qt.MouseButton.LeftButton)
    assert cells(page.table, "player") == everybody


def test_a_table_that_was_filled_out_of_sight_fits_its_width_when_shown(demo, window):
    view = open_page(window, "players").view
    settle(window)
    table = view.tables["Opponents"]
    view.tabs.setCurrentWidget(table)
    settle(window)
    spare = table.viewport().width() - table.horizontalHeader().length()
    assert 0 <= spare < len(table.content.columns)


def test_a_dialog_follows_the_windows_theme(demo, window):
    def colour_of_its_button(theme):
        choose(window, theme)
        choose(window, "Add players")
        picture = dialog().cancel.grab().toImage()
        dialog().reject()
        settle(window)
        return picture.pixelColor(5, picture.height() // 2)

    assert colour_of_its_button("Dark").lightness() < 80
    assert colour_of_its_button("Light").lightness() > 200
