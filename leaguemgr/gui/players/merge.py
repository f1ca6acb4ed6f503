"""Finding duplicate players and merging them."""

from PySide6.QtWidgets import QWidget

from leaguemgr.gui.session import Session
from leaguemgr.gui.widgets.basics import button, label, row
from leaguemgr.gui.widgets.dialog import LeagueDialog, ask, correct
from leaguemgr.gui.widgets.name_field import NameField
from leaguemgr.gui.widgets.table_view import TableView
from leaguemgr.league.changes.duplicates import merge_doubt, merge_players
from leaguemgr.model.errors import LeagueError
from leaguemgr.reports.players.roster import duplicates_report


class MergePlayers(LeagueDialog):
    def __init__(self, parent: QWidget, session: Session, keep: int | None) -> None:
        super().__init__(parent, session, "Merge duplicate players", "Merge")
        self.duplicate, self.keep = (
            NameField(session, "The duplicate"),
            NameField(session, "The one to keep"),
        )
        self.keep.set_player(keep)
        self.duplicate.entered.connect(self.keep.setFocus)
        self.keep.entered.connect(self.ok.setFocus)
        self.likely = TableView(session, "Possible duplicates", single=True)
        self.likely.chosen.connect(self._take_suggestion)
        self.lay_out(
            label(
                "The duplicate's games go to the player you keep, and its name is still "
                "recognised.",
                wrap=True,
            ),
            row(self.duplicate, label("into"), self.keep, button("Swap", self._swap)),
            (self.likely, 1),
            width=820,
            height=440,
        )
        self.cancel.setText("Close")
        session.changed.connect(self._load)
        self._load()

    def submit(self) -> None:
        duplicate, keep = self.duplicate.pick, self.keep.pick
        if not (duplicate and duplicate.id and keep and keep.id):
            raise LeagueError("Name both players, or choose a pair from the list.")
        both, news = (duplicate.id, keep.id), f"✓ Merged {duplicate.name} into {keep.name}."

        def declined() -> None:
            self.ok.setEnabled(True)

        def merge() -> None:
            change = merge_players(*both)
            correct(self, self.session, change, lambda: self._go_on(news), self.refuse, declined)

        def confirm(doubt: str) -> None:
            if doubt:
                ask(self, doubt, "Merge anyway", merge, declined)
            else:
                merge()

        self.session.read(self, lambda league: merge_doubt(league, *both), confirm, self.refuse)

    def _load(self) -> None:
        self.session.read_snapshot(self, duplicates_report, self.likely.show_table)

    def _go_on(self, news: str) -> None:
        """No pair is left chosen, so that a second click can't merge one unseen."""
        self.likely.clearSelection()
        for field in (self.duplicate, self.keep):
            field.set_pick(None)
        self.remark.say(news)
        self.ok.setEnabled(True)

    def _take_suggestion(self) -> None:
        for pair in self.likely.selected:
            self.duplicate.set_player(pair.duplicate_id)
            self.keep.set_player(pair.keep_id)

    def _swap(self) -> None:
        duplicate, keep = self.duplicate.pick, self.keep.pick
        self.duplicate.set_pick(keep)
        self.keep.set_pick(duplicate)
