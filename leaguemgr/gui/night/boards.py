"""Tonight's boards: pairing them, adjusting them, and entering their results."""

from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from leaguemgr.gui.night.board_results import BoardResults
from leaguemgr.gui.night.old_night import OldNightQuestion
from leaguemgr.gui.night.swap import SwapPlayers
from leaguemgr.gui.session import Session
from leaguemgr.gui.widgets.basics import (
    STRETCH,
    Field,
    button,
    column,
    label,
    number_box,
    row,
    tooltip,
)
from leaguemgr.gui.widgets.dialog import ask
from leaguemgr.gui.widgets.game_fields import RESULT_TIP
from leaguemgr.gui.widgets.messages import Remark
from leaguemgr.gui.widgets.overrides import called_by_qt
from leaguemgr.gui.widgets.table_view import TableView
from leaguemgr.league import Change
from leaguemgr.league.changes import nights
from leaguemgr.league.pairings import GROUP_SIZES
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.games import check_result
from leaguemgr.model.nights import Board, Night
from leaguemgr.model.notation import parse_result
from leaguemgr.model.settings import Span
from leaguemgr.model.wording import listing
from leaguemgr.reports.table import Table

_HINT = "Select a board and press W, D or L for the first named, or type the score."


class Tonight(NamedTuple):
    night: Night
    present: list[int]
    boards: Table
    groups: dict[int, Table]


class Boards(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._tonight: Tonight | None = None
        self._old_night = OldNightQuestion(self, session)
        self.pair_button = button("Pair", self.pair, "primary", "Ctrl+R")
        again = (
            "Pair this round afresh with whoever is here now. Boards that are fixed or have a "
            "result stay. Ctrl+Shift+R"
        )
        self.again_button = button(
            "Pair again", lambda: self._repair(nights.pair_again()), tip=again
        )
        self.group_size = number_box(
            "Group size", Span(GROUP_SIZES[0], GROUP_SIZES[-1], whole=True), 4
        )
        self.group_size.setPrefix("Groups of ")
        self.swap_button = button("Swap players…", self.swap)
        self.fix_button = button("Fix board", self.fix, tip="Keep this board when pairing again.")
        self.table = TableView(session, "Boards", lambda each: each.board.id, single=True)
        self.table.installEventFilter(self)
        self.table.chosen.connect(self._follow_selection)
        self.score = Field("Score", "Score")
        self.table.opened.connect(lambda _: self.score.setFocus())
        self.score.setToolTip(tooltip(RESULT_TIP))
        self.score.setMaximumWidth(180)
        self.score.returnPressed.connect(lambda: self.record(self.score.text()))
        self.remark, self._free = Remark(), label(role="quiet", wrap=True)
        self.unsaved = BoardResults(session)
        self.crosstable = TableView(session, "The selected board's group")
        tools = row(
            self.group_size,
            self.pair_button,
            self.again_button,
            self.swap_button,
            self.fix_button,
            STRETCH,
        )
        self.setLayout(
            column(
                tools,
                self.unsaved,
                (self.table, 1),
                self._free,
                row(self.score, (self.remark, 1)),
                self.crosstable,
            )
        )

    def show_night(self, tonight: Tonight) -> None:
        self._tonight, grouped = tonight, tonight.night.format == "groups"
        self.table.show_table(tonight.boards)
        boards: list[Board] = [each.board for each in tonight.boards.rows]
        latest = max((board.round for board in boards), default=0)
        self.pair_button.setText("Make groups" if grouped else f"Pair round {latest + 1}")
        for widget in (self.group_size, self.again_button, self.fix_button):
            widget.setVisible(grouped == (widget is self.group_size))
        self.again_button.setEnabled(bool(boards))
        self.swap_button.setEnabled(any(board.in_play for board in boards))
        placed, known = (
            {p for board in boards for p in board.players},
            self._session.overview.name_search.players,
        )
        free = [
            known[player].name
            for player in tonight.present
            if player not in placed and player in known
        ]
        self._free.setText(f"Not yet paired: {listing(free, most=6)}.")
        self._free.setVisible(bool(free and boards))
        if not self.table.selected:
            self._select_next(after=-1)
        self._follow_selection()

    def pair(self) -> None:
        grouped = self._tonight and self._tonight.night.format == "groups"
        self._repair(
            nights.make_groups(int(self.group_size.value()))
            if grouped
            else nights.pair_next_round()
        )

    def swap(self) -> None:
        if self._tonight:
            board = self._selected()
            SwapPlayers(
                self, self._session, self._tonight.present, board and board.players[0]
            ).open()

    def fix(self) -> None:
        if board := self._selected():
            self._session.apply(
                nights.fix_board(board.id, not board.fixed), failed=self.remark.refuse
            )

    def record(self, text: str) -> None:
        """The selection moves on at once, so that a pile of slips can be keyed without a pause."""
        if not (self._tonight and (board := self._selected())):
            return

        try:
            result = parse_result(text)
            check_result(result, self._session.overview.settings[self._tonight.night.list_id])
        except LeagueError as error:
            self.remark.refuse(error)
            return

        def save() -> None:
            self.score.clear()
            self.table.setFocus()
            self._select_next(after=self.table.currentIndex().row())
            self.remark.say(_HINT, "quiet")
            self.unsaved.save(board, result)

        if (old := self.table.selected[0].result) and old != result:
            ask(
                self,
                f"Board {board.number} already has the result {old.text}.",
                f"Change it to {result.text}",
                save,
            )
        else:
            save()

    @called_by_qt
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress):
            return False
        key = (
            "" if event.modifiers() & Qt.KeyboardModifier.ControlModifier else event.text().lower()
        )
        if key in ("w", "d", "l", "="):
            self.record(key)
        elif key and key in "0123456789+-½":
            self.score.setFocus()
            self.score.setText(key)
        else:
            return False
        return True

    def _repair(self, change: Change) -> None:
        if self._tonight:
            self._old_night.before_pairing(self._tonight.night, change, self._apply_pairing)

    def _apply_pairing(self, change: Change) -> None:
        self.table.select(())
        self.table.setFocus()
        self.remark.say(_HINT, "quiet")
        self._session.apply(change, done=lambda: self.table.select(()), failed=self.remark.refuse)

    def _selected(self) -> Board | None:
        return next((each.board for each in self.table.selected), None)

    def _select_next(self, after: int) -> None:
        rows = self.table.content.rows
        waiting = [
            each.board
            for each in (*rows[after + 1 :], *rows[: max(after, 0)])
            if each.board.in_play
        ]
        self.table.select({board.id for board in waiting[:1]})

    def _follow_selection(self) -> None:
        board, groups = self._selected(), self._tonight.groups if self._tonight else {}
        self.score.setEnabled(bool(board and not board.is_bye))
        self.fix_button.setEnabled(bool(board and not board.game))
        self.fix_button.setText("Release board" if board and board.fixed else "Fix board")
        if self.remark.property("role") != "error":
            self.remark.say(
                _HINT if self.table.content.rows else "Check in the players, then pair them.",
                "quiet",
            )
        self.crosstable.setVisible(bool(groups))
        if groups:
            self.crosstable.show_table(
                groups.get(board.group if board else 0) or next(iter(groups.values()))
            )
            self.crosstable.fit_height(most=6)
