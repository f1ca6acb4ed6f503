"""Making a draw. A large Swiss takes seconds, so it is worked out beside the queue of changes."""

from datetime import date

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from leaguemgr.gui.competitions.attendance import Attendance
from leaguemgr.gui.competitions.shown import Shown
from leaguemgr.gui.session import Session
from leaguemgr.gui.widgets.dialog import ask
from leaguemgr.league import Change
from leaguemgr.league.changes import draws
from leaguemgr.league.records import Records
from leaguemgr.league.tables.competitions.next_step import draw_action
from leaguemgr.league.tables.ties import ties_in_full
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.wording import count

_TO_OVERRULE = (
    "To overrule that, as after a play-off, cancel and change the order under Seeding… on the "
    "Entrants tab."
)


class Drawing(QObject):
    busy_changed = Signal()
    drawn = Signal(int)  # the competition

    def __init__(self, page: QWidget, session: Session) -> None:
        super().__init__(page)
        self._page, self._session = page, session
        self.in_hand: set[int] = set()  # competitions

    def draw(self, shown: Shown, day: date) -> None:
        state, warnings = shown.state, []
        if state.rules.in_cycles and (left := sum(each.is_open for each in state.current)):
            warnings.append(
                f"Cycle {shown.state.latest_round} has {count(left, 'fixture')} unplayed. "
                "If the next starts now, nobody scores for those."
            )
        if ties := ties_in_full(state, shown.names):
            warnings += [*ties, _TO_OVERRULE]
        if question := "\n\n".join(warnings):
            ask(self._page, question, draw_action(state) or "", lambda: self._start(state.id, day))
        else:
            self._start(state.id, day)

    def tick_and_draw(self, shown: Shown, day: date) -> None:
        dialog = Attendance(self._page, self._session, shown, draw_action(shown.state) or "")
        dialog.accepted.connect(lambda: self._start(shown.state.id, day))
        dialog.open()

    def _start(self, competition: int, day: date) -> None:
        if competition in self.in_hand:
            return

        def plan(league: Records) -> Change:
            league.progress("Making the draw", 0)
            change = draws.planned_draw(league, competition, day)
            league.progress("Making the draw", 1)  # where Cancel takes effect
            return change

        def end() -> None:
            self.in_hand.discard(competition)
            self.busy_changed.emit()

        def refused(error: LeagueError) -> None:
            end()
            self._session.refused.emit(error)

        def stored() -> None:
            self.in_hand.discard(competition)  # the page's next reading frees its button
            self.drawn.emit(competition)

        def store(change: Change) -> None:
            self._session.apply(change, done=stored, failed=refused, owner=self)

        self.in_hand.add(competition)
        self.busy_changed.emit()
        self._session.read_snapshot(self, plan, store, refused)
