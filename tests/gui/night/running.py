"""Running a club night with real clicks and keys."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton

from tests.gui.driving import cells, click, open_page, press, settle, type_keys


class Organiser:
    """It counts each click, key or typed name as an action."""

    def __init__(self, window):
        self.window, self.actions = window, 1
        self.page = open_page(window, "night")
        self.view = self.page.night
        settle(window)

    def click(self, text, within=None):
        click(within or self.window, text)
        self._done()

    def press(self, *combinations):
        for keys in combinations:
            press(keys)
            self._done()

    def type(self, text):
        type_keys(text)
        self._done(1 + text.endswith("\n"))

    def pick(self, button, item):
        """From the menu of the button whose text begins so."""
        found, *_ = [
            each
            for each in self.view.findChildren(QAbstractButton)
            if each.isVisible() and (each is button or each.text().startswith(str(button)))
        ]
        found.menu().aboutToShow.emit()
        actions = found.menu().actions()
        actions += [inner for each in actions if each.menu() for inner in each.menu().actions()]
        next(a for a in actions if a.text().replace("&", "").startswith(item)).trigger()
        self._done(2)

    def start(self, players, format="Singles", courts=""):
        self.page.starter.form.format.setCurrentText(format)
        self.page.starter.form.courts.setText(courts)
        self.click("Start the night")
        for at in range(players):
            self.view.check_in.roster.item(at).setCheckState(Qt.CheckState.Checked)
        settle(self.window)
        return self

    def games(self, *keys):
        return cells(self.view.games.fixtures.table, *(keys or ("left", "result", "right")))

    def _done(self, actions=1):
        self.actions += actions
        settle(self.window)
