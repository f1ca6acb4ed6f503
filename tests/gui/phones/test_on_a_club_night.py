"""What phones do while the organiser is at work on the Club night page."""

from datetime import datetime

from leaguemgr.league.changes import draws
from leaguemgr.league.nights.tonight import night_going
from tests.gui.driving import cells, click, dialog, focused, open_page, settle, type_keys
from tests.gui.phones.organiser import open_phones, switch_on, until
from tests.phones import Sender, draw_cup
from tests.web.phone import Phone
from tests.web.serving import pair, start_night


def at_the_night(club, launch, path, *here, **settings):
    club.league.clock = datetime.now
    start_night(club, *here, **settings)
    pair(club)
    window = launch(path)
    phones, link = switch_on(window)
    phones.close()
    window.activateWindow()
    view = open_page(window, "night").night
    settle(window)
    return window, phones.phones, link, view


def test_phones_are_announced_leave_typing_alone_and_are_undone_only_on_purpose(club, launch, path):
    club.add("Ed")
    window, phones, link, view = at_the_night(club, launch, path, "Ann", "Bo", "Cy", "Di")
    table, status, shown = view.games.fixtures.table, window.workspace.status, view.games._shown
    first, second = night_going(club.league).on_court
    sender = Phone(link, club.league.player(second.sides[1][0]).name)
    sender.tap("Send the result", "Next", us=["3"], them=["0"])
    sender.tap("Send")
    until(window, lambda: phones.waiting)
    assert cells(table, "status") == ["Playing", "Sent: 0-3"]
    assert view.games._shown is shown
    click(view, "Draw again")
    assert "takes back 1 game, even if play has begun. It keeps 1 game" in dialog().text()
    dialog().reject()

    window.activateWindow()
    view.games.setFocus()
    settle(window)
    type_keys("11-")
    field = focused()
    phones.accept_automatically("all")
    until(window, lambda: "accepted automatically" in status.text())
    Phone(link, "Ed").tap("I'm here")
    until(window, lambda: status.text().startswith("Checked in Ed. They did so by phone."))
    assert (focused(), field.text(), table.line.id) == (field, "11-", first.id)

    for named, answer in (("in Ed", "Cancel"), ("in Ed", "Undo it"), ("3-0", "Undo it")):
        window.workspace.undo()
        settle(window)
        assert named in dialog().text()
        click(dialog(), answer)
        settle(window)
    assert (len(night_going(club.league).here), Sender(club).games) == (4, [])
    window.workspace.undo()
    settle(window)
    assert (dialog(), night_going(club.league).games) == (None, [])


def test_a_result_that_ends_the_round_leaves_the_selection_on_its_game(club, launch, path):
    everybody = "Ann", "Bo", "Cy", "Di"
    window, phones, link, view = at_the_night(club, launch, path, *everybody, kind="americano")
    fixtures, ann = view.games.fixtures, Phone(link, "Ann")
    selected = fixtures.selected.id
    ann.tap("Send the result", "Next", us=["15"], them=["9"])
    ann.tap("Send")
    until(window, lambda: phones.waiting)
    phones.parent().inbox.accept()
    until(window, lambda: view.games._shown.night.state.played)
    assert fixtures.selected.id == selected

    fixtures.select_first()
    selected = fixtures.selected.id
    view.games.setFocus()
    type_keys("14-")
    phones.accept_automatically("all")
    ann.home()
    ann.tap("Send the result", "Next", us=["14"], them=["10"])
    ann.tap("Send")
    until(window, lambda: len(view.games._shown.night.state.played) == 2)
    assert (fixtures.selected.id, fixtures.bar.score.text()) == (selected, "14-")


def test_recording_apart_asks_if_a_like_game_is_recorded(club, launch, path):
    draw_cup(club)
    (sender := Sender(club)).send("Ann", "Di", "3-0", fixture=1)
    club.apply(draws.take_back_draw(1))
    club.play("04-30", "Ann", "Di", "3-0")
    window = launch(path)
    phones = open_phones(window)
    phones.inbox.table.selectRow(0)
    for answer, games in (("Cancel", 1), ("Record another game", 2)):
        click(phones, "Record as a game of its own")
        assert dialog().text().startswith("Game 1 says that Ann beat Di 3-0. Did they play again?")
        click(dialog(), answer)
        settle(window)
        assert len(sender.games) == games
