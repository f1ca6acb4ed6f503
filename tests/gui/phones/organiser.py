"""Working the phones' window as an organiser would."""

import time

from ifaddr import IP, Adapter

from tests.gui.driving import cells, choose, settle, type_keys


def only_loopback():
    return [Adapter("lo", "lo", [IP("127.0.0.1", 8, "lo")])]


def open_phones(window):
    choose(window, "Members' phones")
    phones = window.workspace.phones.phones_window
    phones.activateWindow()
    settle(window)
    return phones


def switch_on(window):
    """Returns the phones' window and the link."""
    phones = open_phones(window)
    type_keys(" ")
    settle(window)
    return phones, phones.link.link.text()


def until(window, holds):
    deadline = time.monotonic() + 60
    while not holds():
        assert time.monotonic() < deadline
        time.sleep(0.01)
        settle(window)
    settle(window)


def inbox(phones):
    view = phones.inbox.table
    return cells(view, "result", "state") if view.content.rows else []
