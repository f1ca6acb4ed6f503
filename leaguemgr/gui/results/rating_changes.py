"""What the games in view did to the ratings, fetched as the list is scrolled."""

from leaguemgr.gui.session import Session
from leaguemgr.gui.widgets.table_view import TableView
from leaguemgr.league.ratings.game_changes import game_changes
from leaguemgr.league.ratings.game_shares import GameChanges
from leaguemgr.league.records import Records

_ROWS_AT_A_TIME = 80  # more than a screen holds


class ChangesInView:
    def __init__(self, session: Session, view: TableView) -> None:
        self._session, self._view = session, view
        self.found: GameChanges = {}  # which the table's columns read
        self._up_to_date: set[int] = set()
        view.verticalScrollBar().valueChanged.connect(lambda: self.fetch())
        view.horizontalHeader().sectionClicked.connect(lambda: self.fetch())

    def fetch_afresh(self) -> None:
        """The old figures stay until the new arrive, so that the list doesn't flicker."""
        self._up_to_date.clear()
        self.fetch()

    def fetch(self) -> None:
        top = max(0, self._view.rowAt(0))
        rows = self._view.content.rows[top : top + _ROWS_AT_A_TIME]
        if not (games := [game for game in rows if game.id not in self._up_to_date]):
            return

        def read(league: Records) -> GameChanges:
            return {game.id: {} for game in games} | game_changes(league, games)

        self._session.read(self._view, read, self._show)

    def _show(self, changes: GameChanges) -> None:
        self._up_to_date.update(changes)
        if any(self.found.get(game, {}) != points for game, points in changes.items()):
            self.found.update(changes)
            self._view.redraw()
