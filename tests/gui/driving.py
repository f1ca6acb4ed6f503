"""Working the real window as a user would."""

import time

from PySide6.QtCore import QEvent, QEventLoop, Qt, QTimer
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication

from leaguemgr.gui.shell.pages import SIDEBAR


def settle(window):
    """Until the window has nothing left to do."""
    deadline, quiet = time.monotonic() + 120, 0
    while quiet < 3:
        assert time.monotonic() < deadline, "the window stayed busy"
        loop = QEventLoop()
        QTimer.singleShot(1, loop.quit)
        loop.exec()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        # Offscreen there is no window manager to hand the focus on when a dialog closes.
        active = QApplication.activeWindow()
        if window.isVisible() and not (active and active.isVisible()):
            (dialog() or window).activateWindow()
        quiet = 0 if window.busy else quiet + 1


def focused():
    assert QApplication.focusWidget(), "nothing has the keyboard's focus"
    return QApplication.focusWidget()


def type_keys(text):
    """To whatever has the focus. A newline is Enter."""
    for key in text:
        target = focused()
        if key in "\n\t":
            QTest.keyClick(target, Qt.Key.Key_Return if key == "\n" else Qt.Key.Key_Tab)
        elif key.isascii():
            QTest.keyClicks(target, key)
        else:
            QApplication.sendEvent(
                target, QKeyEvent(QEvent.Type.KeyPress, 0, Qt.KeyboardModifier.NoModifier, key)
            )


def press(keys):
    QTest.keySequence(focused(), QKeySequence(keys))


def click(parent, text):
    (found,) = [
        b
        for b in parent.findChildren(QAbstractButton)
        if b.isVisible() and b.text().startswith(text)
    ]
    assert found.isEnabled(), f"{text} is disabled"
    QTest.mouseClick(found, Qt.MouseButton.LeftButton)


def choose(window, text):
    """A menu item, by how its text begins."""
    found = next(
        a for a in window.findChildren(QAction) if a.text().replace("&", "").startswith(text)
    )
    assert found.isEnabled(), f"{text} is disabled"
    found.trigger()
    settle(window)


def open_page(window, name):
    """By the name of its icon in the sidebar."""
    return window.workspace.go(next(link for link in SIDEBAR if link.icon == name))


def dialog():
    return QApplication.activeModalWidget()


def cells(view, *keys):
    """What a table shows in the columns with these keys, row by row."""
    model = view.model()
    places = [[column.key for column in model.columns].index(key) for key in keys]
    rows = [tuple(model.index(row, at).data() for at in places) for row in range(model.rowCount())]
    return [row[0] for row in rows] if len(keys) == 1 else rows
