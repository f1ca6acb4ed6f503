"""Tick who is here, and get fair teams."""

from collections.abc import Callable, Collection
from typing import NamedTuple, Self

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QPlainTextEdit, QSpinBox, QWidget

from leaguemgr.gui.session import Session
from leaguemgr.gui.widgets.basics import STRETCH, Choice, button, column, label, row
from leaguemgr.gui.widgets.dialog import LeagueDialog
from leaguemgr.gui.widgets.name_field import Pick
from leaguemgr.gui.widgets.name_list_field import NameListField
from leaguemgr.gui.widgets.roster import Roster
from leaguemgr.league import teams
from leaguemgr.league.changes import players
from leaguemgr.league.nights.tonight import regulars_first, tonight
from leaguemgr.league.records import Records
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.games import Sides
from leaguemgr.model.placings import MAX_SIDES
from leaguemgr.model.players import Player, Start
from leaguemgr.reports.teams import teams_as_text


class Candidates(NamedTuple):
    regulars_first: list[Player]
    checked_in: list[int]
    list_id: int

    @classmethod
    def of(cls, league: Records) -> Self:
        night = tonight(league)
        checked_in = night.here if night else []
        return cls(regulars_first(league), checked_in, teams.list_to_pick_by(league))


class PickTeams(LeagueDialog):
    def __init__(
        self, parent: QWidget, session: Session, found: Candidates, use: Callable[[Sides], object]
    ) -> None:
        super().__init__(parent, session, "Pick fair teams", "Enter their result")
        self._found, self._use = found, use
        self._here: list[int] = []
        self._splits: list[teams.Split] = []
        self._at = 0
        overview = session.overview
        last_game = overview.latest_game.players if overview.latest_game else ()
        self.name = NameListField(
            session, "Tick by name, or add a guest…", may_add=True, excluded=lambda: self._here
        )
        self.roster = Roster(session, untick_by_name=True)
        self.number = QSpinBox(minimum=2, maximum=MAX_SIDES, suffix=" teams")
        self.number.setAccessibleName("Number of teams")
        self.list = Choice("Go by the ratings in", options=overview.shown_lists)
        self.list.choose(found.list_id)
        self.text = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.text.setAccessibleName("The teams")
        self.text.setTextInteractionFlags(Qt.TextInteractionFlag.TextBrowserInteraction)
        self.another = button("&Another split", self._next)
        self.copy = button("&Copy as text", self._copy)
        self._count = label(role="quiet")
        tonight = button("Checked in", lambda: self._set_here(found.checked_in), "link")
        last = button("Last game", lambda: self._set_here(last_game), "link")
        everybody = button("Everybody", self._tick_everybody, "link")
        nobody = button("Nobody", lambda: self._set_here(()), "link")
        ticks = row(tonight, last, everybody, nobody, STRETCH, gap=0)
        who = column(row((self.name, 1), self._count), (self.roster, 1), ticks)
        split = column(
            row(self.number, self.list, STRETCH),
            (self.text, 1),
            row(self.another, self.copy, STRETCH),
        )
        self.lay_out((row((who, 2), (split, 3), gap=16), 1), width=860, height=560)
        self.cancel.setText("Close")
        tonight.setVisible(bool(found.checked_in))
        last.setVisible(bool(last_game))
        self.list.setVisible(len(overview.shown_lists) > 1)
        self.name.named.connect(self._tick_named)
        self.name.refused.connect(self.remark.refuse)
        self.name.ended.connect(self.ok.setFocus)
        self.roster.ticked.connect(self._tick)
        self.number.valueChanged.connect(self._pick)
        self.list.currentIndexChanged.connect(self._pick)
        self.name.setFocus()
        self._set_here(found.checked_in)

    def submit(self) -> None:
        self.accept()
        self._use(tuple(team.ids for team in self._splits[self._at]))

    def _tick(self, player: int, here: bool) -> None:
        others = [each for each in self._here if each != player]
        self._set_here([*others, player] if here else others)

    def _tick_everybody(self) -> None:
        """Of the retired, only those who are ticked already."""
        known = self.session.overview.name_search.players.values()
        self._set_here([each.id for each in known if not each.retired or each.id in self._here])

    def _tick_named(self, pick: Pick) -> None:
        def added() -> None:
            if player := self.session.overview.name_search.exactly(pick.name):
                self._tick(player.id, True)

        if pick.id:
            self._tick(pick.id, True)
        else:
            change = players.add_player(pick.name, Start(pick.rating))
            self.session.apply(change, done=added, failed=self.remark.refuse, owner=self)

    def _set_here(self, here: Collection[int]) -> None:
        self._here = list(here)
        self.roster.show_players(self._found.regulars_first, self._here)
        self._count.setText(f"{len(here)} here")
        self._pick()

    def _pick(self) -> None:
        here, number, list_id = tuple(self._here), self.number.value(), self.list.value
        self._offer(0)
        self.session.read(
            self,
            lambda league: teams.fair_splits(league, list_id, here, number),
            self._show,
            self._explain,
        )

    def _explain(self, error: LeagueError) -> None:
        self.text.clear()
        self.text.setPlaceholderText(str(error))
        self.remark.say("")

    def _show(self, splits: list[teams.Split], at: int = 0) -> None:
        self._splits, self._at = splits, at
        self.text.setPlainText(teams_as_text(splits[at]))
        self._offer(len(splits))
        self.remark.say(f"Split {at + 1} of {len(splits)}, the fairest first.", "quiet")

    def _offer(self, splits: int) -> None:
        self.ok.setEnabled(splits > 0)
        self.copy.setEnabled(splits > 0)
        self.another.setEnabled(splits > 1)

    def _next(self) -> None:
        self._show(self._splits, (self._at + 1) % len(self._splits))

    def _copy(self) -> None:
        QApplication.clipboard().setText(self.text.toPlainText())
        self.remark.say("The teams are copied. Paste them into the chat.")


def pick_teams(parent: QWidget, session: Session) -> None:
    def show(candidates: Candidates) -> None:
        PickTeams(parent, session, candidates, session.teams_picked.emit).open()

    session.read(parent, Candidates.of, show)
