"""Who is here tonight."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QMessageBox, QWidget

from leaguemgr.gui.night.shown import ShownNight
from leaguemgr.gui.session import Session
from leaguemgr.gui.widgets.basics import (
    STRETCH,
    Choice,
    button,
    column,
    label,
    menu_button,
    menu_text,
    row,
)
from leaguemgr.gui.widgets.dialog import message
from leaguemgr.gui.widgets.name_field import NameField, Pick
from leaguemgr.gui.widgets.roster import Roster
from leaguemgr.league import Change
from leaguemgr.league.change import together
from leaguemgr.league.changes.nights import attendance, playing
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.names import search_key
from leaguemgr.model.nights import Night, NightGame

_ORDER = "check_in_alphabetical"
_EXPECTED = 300


class CheckIn(QWidget):
    typed = Signal()  # a name has been entered

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._shown: ShownNight | None = None
        self.name = NameField(
            session, "Check in, or add a guest…", may_add=True, expected=self._expected
        )
        self.name.entered.connect(self._check_in_typed)
        self.roster = Roster(session, untick_by_name=False)  # unticking drops a game
        self.roster.ticked.connect(self._toggled)
        self.same_button = button("Same as last time", self._same_as_last_time)
        self.by_tag = menu_button("By tag", self._offer_tags)
        self.order = Choice("Order", options=[(False, "Regulars first"), (True, "A to Z")])
        self.order.choose(session.preferences.get(_ORDER, False))
        self.order.currentIndexChanged.connect(self._reorder)
        self.rest = menu_button("Rest", self._offer_rests)
        self._count = label(role="heading")
        self.setLayout(
            column(
                self.name,
                row(self.same_button, self.by_tag, STRETCH),
                (self.roster, 1),
                row(self._count, STRETCH, self.order, self.rest),
            )
        )

    def show_night(self, shown: ShownNight) -> None:
        self._shown, night = shown, shown.night
        self._count.setText(f"{len(night.here)} here")
        self.same_button.setVisible(
            bool(set(shown.last_time) - set(night.here) and not night.games)
        )
        self.same_button.setText(f"Same as last time ({len(shown.last_time)})")
        self.by_tag.setVisible(bool(self._session.overview.tags))
        self.rest.setEnabled(bool(night.here))
        self.rest.setVisible(night.rules.by_round)
        self.roster.show_players(shown.roster, night.here, alphabetical=self.order.value)

    def _expected(self) -> list[Pick]:
        """Letters that fit two members mean the one who hasn't come yet."""
        regulars, here = (self._shown.roster, self._shown.night.here) if self._shown else ((), ())
        return [Pick(each.name, each.id) for each in regulars[:_EXPECTED] if each.id not in here]

    def _reorder(self) -> None:
        self._session.preferences.set(_ORDER, self.order.value)
        self.roster.forget_order()
        if self._shown:
            self.show_night(self._shown)

    def _same_as_last_time(self) -> None:
        if self._shown:
            self._session.apply(attendance.check_in(self._shown.last_time))

    def _offer_tags(self, menu: QMenu) -> None:
        for tag in self._session.overview.tags:
            change = attendance.check_in_tagged(tag)
            menu.addAction(f"Everyone tagged {menu_text(tag)}", partial(self._apply, change))

    def _apply(self, change: Change) -> None:
        self._session.apply(change)

    def _offer_rests(self, menu: QMenu) -> None:
        if not self._shown:
            return
        known, resting = self._session.overview.name_search.players, self._shown.night.resting
        menu.addAction("Who misses the next round?").setEnabled(False)
        first = self.roster.current_player
        here = sorted(self._shown.night.here, key=lambda p: (p != first, search_key(known[p].name)))
        for player in here:
            change = attendance.set_resting(player, player not in resting)
            action = menu.addAction(menu_text(known[player].name), partial(self._apply, change))
            action.setCheckable(True)
            action.setChecked(player in resting)

    def _check_in_typed(self) -> None:
        if pick := self.name.pick:
            self.name.set_pick(None)
            if self._shown and pick.id in self._shown.night.here:
                self._session.said.emit(f"{pick.name} is already checked in.")
            elif pick.id:
                self._session.apply(attendance.check_in([pick.id]))
            else:
                self._session.apply(attendance.check_in_guest(pick.name, pick.rating))
        self.typed.emit()

    def _toggled(self, player: int, here: bool) -> None:
        night = self._shown and self._shown.night
        own = [each for each in night.on_court if not each.is_visiting] if night else []
        if here:
            self._tick(attendance.check_in([player]))
        elif night and (game := next((each for each in own if player in each.players), None)):
            self._ask_about_their_game(night, game, player)
        else:
            self._tick(attendance.check_out(player))

    def _ask_about_their_game(self, night: Night, game: NightGame, player: int) -> None:
        known, leave = self._session.overview.name_search.players, attendance.check_out(player)
        answers = {"Leave after it": attendance.check_out(player, after_this_game=True)}
        if night.rules.by_round and (free := night.without_a_game(game.fixture.round)):
            swap = playing.swap(night.id, (player,), (free[0],))
            answers[f"{menu_text(known[free[0]].name, 24)} plays instead"] = together(swap, leave)
        box = message(self, f"{known[player].name} has a game on.")
        for text, change in (answers | {"Drop the game": leave}).items():
            answer = box.addButton(text, QMessageBox.ButtonRole.AcceptRole)
            answer.clicked.connect(partial(self._tick, change))
        box.addButton("Cancel", QMessageBox.ButtonRole.RejectRole)
        box.finished.connect(self._put_back)
        box.open()

    def _tick(self, change: Change) -> None:
        self._session.apply(change, failed=self._refused)

    def _refused(self, error: LeagueError) -> None:
        self._put_back()
        self._session.refused.emit(error)

    def _put_back(self) -> None:
        if self._shown:
            self.show_night(self._shown)
