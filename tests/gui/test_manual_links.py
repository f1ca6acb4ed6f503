"""Links to a heading, followed in the window's manual."""

import re

import pytest
from PySide6.QtCore import QPoint, Qt, QUrl
from PySide6.QtGui import QTextCursor, QTextDocument
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from leaguemgr.bundled import MANUAL
from leaguemgr.gui.shell.manual import Manual


@pytest.fixture
def browser(qtbot):
    qtbot.addWidget(window := QWidget())
    window.resize(800, 300)
    manual = Manual(window)
    manual.show()
    yield manual.browser


def links():
    for page in sorted(MANUAL.glob("*.md")):
        for link in re.findall(r"\]\(([\w.-]*#[^)]+)\)", page.read_text("utf-8")):
            yield page, link


def scroll_to(browser, link):
    """Returns the point to click."""
    cursor = QTextCursor(browser.document())
    while cursor.charFormat().anchorHref() != link:
        assert cursor.movePosition(QTextCursor.MoveOperation.NextCharacter)
    browser.setTextCursor(cursor)
    browser.ensureCursorVisible()
    return browser.cursorRect().center()


@pytest.mark.parametrize("within_a_page", [True, False])
def test_a_link_opens_at_its_heading_and_back_returns(browser, within_a_page):
    page, link = next(each for each in links() if each[1].startswith("#") == within_a_page)
    browser.setSource(QUrl.fromLocalFile(page))
    point = scroll_to(browser, link)
    place = browser.verticalScrollBar().value()
    QTest.mouseClick(browser.viewport(), Qt.MouseButton.LeftButton, pos=point)
    top = browser.cursorForPosition(QPoint(10, 10)).block()
    assert top.text().lower().replace(" ", "-") == link.partition("#")[2]
    browser.backward()
    assert browser.source().fileName() == page.name
    assert browser.verticalScrollBar().value() == place


def test_a_pages_pictures_are_found(browser):
    browser.setSource(QUrl.fromLocalFile(MANUAL / "first-week.md"))
    for url in (QUrl("images/results.png"), QUrl.fromLocalFile(MANUAL / "images" / "results.png")):
        assert browser.loadResource(QTextDocument.ResourceType.ImageResource, url).width() == 760
