from PySide6.QtWidgets import QPushButton

from leaguemgr.gui.widgets.messages import Banner


def test_an_ampersand_in_an_offer_is_no_shortcut(qtbot):
    """An import's answers quote the headings of the user's file."""
    qtbot.addWidget(banner := Banner())
    banner.tell("Which column decides the game?", offers=[("By “R&D points”", list)])
    (offer,) = (each for each in banner.findChildren(QPushButton) if each.text())
    assert (offer.text(), offer.shortcut().isEmpty()) == ("By “R&&D points”", True)
