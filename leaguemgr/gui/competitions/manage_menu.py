"""What can be done to a competition as a whole."""

from collections.abc import Callable

from PySide6.QtWidgets import QMenu, QWidget

from leaguemgr.gui.competitions.attendance import Attendance
from leaguemgr.gui.competitions.entrants_tab import AddEntrants
from leaguemgr.gui.competitions.pairing_dialogs import ExtraFixture
from leaguemgr.gui.competitions.setup import EditCompetition
from leaguemgr.gui.competitions.shown import Shown
from leaguemgr.gui.session import Session
from leaguemgr.gui.widgets.dialog import ask
from leaguemgr.league.changes import competitions, draws
from leaguemgr.league.tables.competitions.next_step import draw_action
from leaguemgr.model.wording import count


def fill_manage_menu(
    menu: QMenu, page: QWidget, session: Session, shown: Shown, draw: Callable[[], object]
) -> None:
    state = shown.state
    menu.addAction("&Name and settings…", lambda: EditCompetition(page, session, state).open())
    if state.competition.finished:
        menu.addAction("&Reopen", lambda: session.apply(competitions.set_finished(state.id, False)))
    else:
        _add_running(menu, page, session, shown, draw)
    menu.addAction("De&lete…", lambda: _delete(page, session, shown))


def finish(page: QWidget, session: Session, shown: Shown) -> None:
    state = shown.state
    change = competitions.set_finished(state.id, True)
    if left := sum(each.is_open for each in state.current):
        question = f"{state.name} has {count(left, 'fixture')} to play. Finish it without them?"
        ask(page, question, "Finish", lambda: session.apply(change))
    else:
        session.apply(change)


def _add_running(
    menu: QMenu, page: QWidget, session: Session, shown: Shown, draw: Callable[[], object]
) -> None:
    state = shown.state
    menu.addAction("&Add entrants…", lambda: AddEntrants(page, session, shown).open())
    if state.rules.by_round and draw_action(state):
        menu.addAction("&Who is here…", lambda: Attendance(page, session, shown).open())
    menu.addSeparator()
    if action := draw_action(state):
        menu.addAction(action, draw)
    if shown.pairs_each_round and state.facts.remaining():
        menu.addAction("Add a fi&xture…", lambda: ExtraFixture(page, session, shown).open())
    if drawn := draws.last_drawn(state):
        what = _last_draw(shown)
        take_back = menu.addAction(f"&Take back {what}…", lambda: _take_back(page, session, shown))
        take_back.setEnabled(not any(each.id in state.played for each in drawn))
    menu.addSeparator()
    menu.addAction("&Finish", lambda: finish(page, session, shown))


def _last_draw(shown: Shown) -> str:
    if shown.words.is_ladder:
        return "the last challenge"
    if shown.state.rules.by_round:
        return f"the draw of {shown.round_word} {shown.state.latest_round}"
    return "the knockout's draw" if shown.state.in_knockout else "the draw"


def _take_back(page: QWidget, session: Session, shown: Shown) -> None:
    change = draws.take_back_draw(shown.state.id)
    question = f"Take back {_last_draw(shown)} in {shown.state.name}?"
    session.preview(
        page, change, lambda _: ask(page, question, "Take it back", lambda: session.apply(change))
    )


def _delete(page: QWidget, session: Session, shown: Shown) -> None:
    state = shown.state
    kept = f" The league keeps its {count(len(state.played), 'game')}." if state.played else ""
    change = competitions.delete_competition(state.id)
    ask(page, f"Delete {state.name}?{kept}", "Delete", lambda: session.apply(change))
