"""Saving boards' results, and holding on to any that couldn't be saved."""

from leaguemgr.gui.session import Session
from leaguemgr.gui.widgets.messages import Banner
from leaguemgr.league import Outcome
from leaguemgr.league.changes import nights
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.nights import Board
from leaguemgr.model.results import Result
from leaguemgr.model.wording import listing


class BoardResults(Banner):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._unsaved: dict[int, tuple[Board, Result]] = {}

    def save(self, board: Board, result: Result) -> None:
        def failed(error: LeagueError) -> None:
            self._unsaved[board.id] = board, result
            self._list(str(error))

        def saved(outcome: Outcome) -> None:
            self._unsaved.pop(board.id, None)
            self._list(self.detail.text())
            self._session.mention(outcome)

        change = nights.record_board(board.id, result)
        self._session.write(lambda league: league.apply(change), saved, failed)

    def _retry(self) -> None:
        for board, result in self._unsaved.values():
            self.save(board, result)

    def unsaved(self) -> list[str]:
        return [f"board {board.number} ({result.text})" for board, result in self._unsaved.values()]

    def _list(self, why: str) -> None:
        if boards := self.unsaved():
            offers = [("Try again", self._retry), ("Discard", self.discard)]
            self.tell(f"Not saved: {listing(boards)}.", why, offers, trouble=True)
        else:
            self.hide()

    def discard(self) -> None:
        self._unsaved.clear()
        self.hide()
