"""The switch, the link and the inbox, in the real window with the real server."""

import subprocess
import sys

import pypdfium2
import segno

from leaguemgr.gui.night.projector.window import Projector
from tests.gui.driving import choose, click, dialog, focused, open_page, press, settle, type_keys
from tests.gui.phones.organiser import inbox, open_phones, switch_on, until
from tests.phones import Sender
from tests.web.phone import Phone


def squares_in(darkness, side, link):
    """Whether the middle of each square is as it is in the link's code."""
    wanted = list(segno.make_qr(link, error="m").matrix_iter())
    step = side / len(wanted)
    return all(
        darkness(int((x + 0.5) * step), int((y + 0.5) * step)) == bool(dark)
        for y, row in enumerate(wanted)
        for x, dark in enumerate(row)
    )


def shows_code_for(view, link):
    image, squares = view.grab().toImage(), len(view.code.squares)
    side = min(view.width(), view.height()) // squares * squares
    left, top = (view.width() - side) // 2, (view.height() - side) // 2
    return squares_in(lambda x, y: image.pixelColor(left + x, top + y).value() < 128, side, link)


def test_one_switch_gives_a_link_a_code_and_a_poster(club, window, choose_file, tmp_path):
    phones, link = switch_on(window)
    assert "Who are you?" in Phone(link).home().text
    assert shows_code_for(phones.link.code, link)
    assert phones.link.link.verticalScrollBar().maximum() == 0
    assert "No phone can reach this address" in phones.link.state.text()
    click(phones, "No phone can connect?")
    assert "firewall" in dialog().text()
    dialog().reject()

    choose_file(poster := tmp_path / "poster.pdf")
    phones.link.poster.menu().actions()[0].trigger()
    settle(window)
    with pypdfium2.PdfDocument(poster) as pages:
        assert (len(pages), link in pages[0].get_textpage().get_text_bounded()) == (1, True)

    choose(window, "Projector")
    corner = window.findChild(Projector).phones
    click(phones, "Replace the key")
    click(dialog(), "Replace the key")
    settle(window)
    new = phones.link.link.text()
    assert (Phone(link).home().status, Phone(new).home().status) == (404, 200)
    assert shows_code_for(corner.code, new)

    phones.link.switch.click()
    settle(window)
    assert (phones.phones.server, corner.isVisible()) == (None, False)
    phones.link.switch.click()
    settle(window)
    server = phones.phones.server
    assert server.link.split("/")[3] == new.split("/")[3]
    window.leagues.close_league()
    assert not server._thread.is_alive()


def test_arrivals_leave_the_organisers_typing_selection_and_undo_alone(club, window):
    club.play("04-30", "Cy", "Di")
    phones, link = switch_on(window)
    until(window, lambda: window.workspace.session.overview.span)
    phones.close()
    window.activateWindow()
    page, session = open_page(window, "results"), window.workspace.session
    settle(window)
    page.table.selectRow(0)
    type_keys("Cy\nD")
    field, overview = focused(), session.overview
    ann = Phone(link, "Ann")
    ann.tap("Singles", "Bo", "I won", "Send")
    until(window, lambda: window.workspace.phones.text() == "Phones: 1 in the inbox")
    assert session.overview is overview
    phones.phones.accept_automatically("all")
    until(window, lambda: len(page.table.content.rows) == 2)
    assert (focused(), field.text(), [g.id for g in page.table.selected]) == (field, "D", [1])
    assert window.workspace.phones.text() == "Phones: on"


def test_enter_accepts_one_and_a_all_that_need_no_look(club, launch, path):
    sender = Sender(club)
    for game in (("Ann", "Bo"), ("Bo", "Ann"), ("Cy", "Di"), ("Di", "Cy", "1-3"), ("Ann", "Cy")):
        sender.send(*game)
    sender.send("Bo", "Di")
    window = launch(path)
    assert window.workspace.phones.text() == "Phones off: 4 in the inbox"
    phones = open_phones(window)
    assert inbox(phones)[:4] == [
        ("Ann beat Bo", "⚠ Conflict"),
        ("Bo beat Ann", "⚠ Conflict"),
        ("Cy beat Di 3-1", "Agreed"),
        ("Ann beat Cy", "One side"),
    ]
    for keys, games in (("\n", 1), ("a", 3), ("\na", 3)):
        type_keys(keys)
        settle(window)
        assert len(sender.games) == games
    press("Ctrl+Z")
    settle(window)
    assert inbox(phones)[2:] == [("Bo beat Di", "⚠ Undone")]
    for row, keys in ((2, "Delete"), (1, "Return")):
        phones.inbox.table.selectRow(row)
        press(keys)
        settle(window)
    assert (sender.games, inbox(phones)) == (["Cy beat Di 3-1", "Ann beat Cy", "Bo beat Ann"], [])
    assert phones.phones.server is None


LOADED = """
import sys
from pathlib import Path
import click
from PySide6.QtWidgets import QApplication
from leaguemgr.gui.shell import application, pages
from tests.gui.driving import settle

click.get_app_dir = lambda name: sys.argv[2]
app, window = QApplication([]), application.start(Path(sys.argv[1]))
for link in (None, pages.RESULTS, pages.NIGHT):
    link and window.workspace.go(link)
    settle(window)
window.leagues.shut_down()
print(*sys.modules)
"""


def test_none_of_it_is_loaded_while_it_is_off(club, path, tmp_path):
    run = subprocess.run([sys.executable, "-c", LOADED, path, tmp_path], capture_output=True)
    loaded = {part for name in run.stdout.decode().split() for part in name.split(".")}
    assert "night" in loaded, run.stderr
    assert not loaded & {"web", "phones", "uvicorn", "starlette", "segno", "ifaddr"}
