"""Working the Competitions page with clicks and keys."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QPushButton

from leaguemgr.league.changes import competitions, draws, entrants
from tests.gui.driving import cells, click, dialog, focused, open_page, settle, type_keys

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"]
_KEYS = {"<": Qt.Key.Key_Left, ">": Qt.Key.Key_Right, "=": Qt.Key.Key_Equal}


def prepare(club, kind, count=4, name="Cup", drawn=True, **settings):
    """A competition of the first few NAMES, seeded in that order, drawn on 30 April 2025."""
    if new := [each for each in NAMES[:count] if not club.league.players.find(each)]:
        club.add(*new)
    club.apply(competitions.create_competition(name, kind, settings))
    made = club.league.competition_named(name).id
    club.apply(entrants.enter(made, [club.side(each) for each in NAMES[:count]], in_order=True))
    if drawn and kind != "ladder":
        club.apply(draws.planned_draw(club.league, made))
    return made


def pick(choice, text):
    texts = [choice.itemText(at) for at in range(choice.count())]
    choice.setCurrentIndex(next(at for at, each in enumerate(texts) if each.startswith(text)))


def tick(listed, *names):
    for name in names:
        (item,) = [each for each in listed.entries if each.text().split(": ")[-1] == name]
        listed.scrollToItem(item)
        at = listed.visualItemRect(item).center()
        QTest.mouseClick(listed.viewport(), Qt.MouseButton.LeftButton, pos=at)


def click_row(view, at):
    index = view.model().index(at, 0)
    view.scrollTo(index)
    view.setFocus()
    QTest.mouseClick(
        view.viewport(), Qt.MouseButton.LeftButton, pos=view.visualRect(index).center()
    )


class Organiser:
    def __init__(self, window):
        self.window, self.page = window, open_page(window, "competitions")
        self.view = self.page.fixtures.view
        settle(window)

    @property
    def sentence(self):
        return self.page.step.sentence.text()

    @property
    def trouble(self):
        banner = self.window.workspace.banner
        return banner.heading.text() if banner.isVisible() else ""

    def click(self, text):
        click(dialog() or self.page, text)
        settle(self.window)

    def menu_items(self, button):
        (found,) = [b for b in self.page.findChildren(QPushButton) if b.text() == button]
        assert found.isVisible() and found.isEnabled()
        found.menu().aboutToShow.emit()
        return {a.text().replace("&", ""): a for a in found.menu().actions() if a.text()}

    def menu(self, button, text):
        (action,) = [a for words, a in self.menu_items(button).items() if words.startswith(text)]
        assert action.isEnabled()
        action.trigger()
        settle(self.window)

    def create(self, name, kind, names):
        self.click("New")
        type_keys(name)
        click(dialog(), kind)
        tick(dialog().entrants.list, *names)
        self.click("Create")

    def keys(self, text, wait=True):
        """< and > are the arrow keys. The window gets no pause between keys."""
        for key in text:
            QTest.keyClick(focused(), _KEYS[key]) if key in _KEYS else type_keys(key)
        if wait:
            settle(self.window)

    def fixtures(self):
        return [
            " ".join(filter(None, row)) for row in cells(self.view.table, "left", "result", "right")
        ]

    def select(self, start):
        click_row(self.view.table, [each.startswith(start) for each in self.fixtures()].index(True))

    def tab(self, title):
        tabs = self.page.tabs
        at = [tabs.tabText(at) for at in range(tabs.count())].index(title)
        QTest.mouseClick(
            tabs.tabBar(), Qt.MouseButton.LeftButton, pos=tabs.tabBar().tabRect(at).center()
        )
        settle(self.window)
        assert tabs.currentIndex() == at
        return tabs.currentWidget()

    def table(self, *keys):
        shown = cells(self.tab("Table").table, *keys)
        self.tab("Fixtures")
        return shown
