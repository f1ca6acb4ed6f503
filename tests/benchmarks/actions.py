"""A tour of the window, as pairs of an action's name and a function that does it."""

import gc
from functools import partial

from PySide6.QtCore import Qt

from leaguemgr.gui.night.projector.window import Projector
from tests.benchmarks import busy_club
from tests.gui.driving import choose, dialog, open_page, type_keys

AT_THE_NIGHT, IN_THE_SWISS = 24, 40


def tour_of(workspace):
    rows = workspace.page.table.content.rows
    typed = [row.player[:9] for row in rows]
    yield from standings(workspace.page)
    yield from results(workspace, typed)
    yield from players(workspace)
    yield from night(workspace)
    yield from competitions(workspace, [row.player_id for row in rows[:IN_THE_SWISS]])
    yield from phones(workspace)
    yield from seasons(workspace)
    yield from insights(workspace, typed)
    yield page(workspace, "log")
    yield "collect all garbage", gc.collect


def standings(shown):
    if not shown.graph.isChecked():
        yield "show the graph", shown.graph.click
    yield "graph six players", shown.table.selectAll
    yield from table("standings", shown.table)
    for text in ("k", "ka", ""):
        yield "filter standings", partial(shown.table.filter, text)
    yield "as of", partial(shown.as_of.setCurrentIndex, 100)


def results(workspace, names):
    yield page(workspace, "results")
    yield from keys("enter a result", f"{names[0]}\n{names[1]}\nw\n")
    yield from table("games", workspace.page.table)
    workspace.page.search.setFocus()
    yield from keys("find games", names[2])
    yield page(workspace, "standings")
    yield "live", workspace.page.live.toggle
    yield "close the week", workspace.close_period
    yield "undo", workspace.undo


def players(workspace):
    yield page(workspace, "players")
    yield from table("players", workspace.page.roster)
    yield from tabs("a player's", workspace.page.view.tabs)


def night(workspace):
    yield page(workspace, "night")
    yield "start a night", workspace.page.starter.start
    view = workspace.page.night
    for at in range(AT_THE_NIGHT):
        yield (
            "check in",
            partial(view.check_in.roster.item(at).setCheckState, Qt.CheckState.Checked),
        )
    yield "pair", view.bar.pair
    yield from keys("a board's result", "===")
    yield "open the projector", partial(choose, workspace.window(), "Projector")
    projector = workspace.window().findChild(Projector)
    yield "turn the projector's page", projector.turn_page
    yield "back from the projector", workspace.activateWindow
    yield from keys("a board's result, with the projector", "===")
    yield "close the projector", projector.close


def competitions(workspace, entrants):
    yield page(workspace, "competitions")
    shown, swiss = workspace.page, busy_club.begin("Tour", "swiss", entrants, {})
    yield "make a Swiss", partial(workspace.session.apply, swiss)
    yield "choose the Swiss", partial(shown.choice.setCurrentIndex, 0)
    yield "draw a Swiss round", shown.step.main.click
    assert shown.shown.lines
    yield from keys("a fixture's result", "===")
    yield from tabs("a competition's", shown.tabs)


def phones(workspace):
    yield "open the phones' window", workspace.phones.open
    window = workspace.phones.phones_window
    yield "switch phones on", window.link.switch.click
    assert window.phones.server
    yield "switch phones off", window.link.switch.click
    yield "close the phones' window", window.close


def seasons(workspace):
    yield page(workspace, "seasons")
    shown, overview = workspace.page, workspace.session.overview
    yield "new season", shown.new_button.click
    dialog().first_day.day = overview.calendar.start(overview.last_closed - 25)
    yield "show a season", dialog().ok.click
    yield from table("a season", shown.views[0])
    yield from tabs("a season's", shown.tabs)


def insights(workspace, names):
    yield page(workspace, "insights")
    shown = workspace.page
    shown.tab.sides.setFocus()
    yield from keys("compare", f"{names[0]}\n{names[1]}\n")
    yield "calculator", partial(shown.tabs.setCurrentIndex, 1)
    yield "calculate", shown.tab.player.rating.stepUp
    yield "tune tab", partial(shown.tabs.setCurrentIndex, 2)
    yield "tune", shown.tab.run


def page(workspace, name):
    return f"open {name}", partial(open_page, workspace.window(), name)


def keys(what, text):
    return ((what, partial(type_keys, key)) for key in text)


def tabs(whose, widget):
    for at in filter(widget.isTabVisible, range(widget.count())):
        yield f"{whose} tab {widget.tabText(at)}", partial(widget.setCurrentIndex, at)


def table(name, view):
    bar = view.verticalScrollBar()
    for section in range(len(view.content.columns)):
        yield f"sort {name}", partial(view.horizontalHeader().sectionClicked.emit, section)
    yield f"scroll {name}", lambda: bar.setValue(bar.maximum() // 2)
    yield f"select all {name}", view.selectAll
    yield f"select in {name}", partial(view.selectRow, 1)
