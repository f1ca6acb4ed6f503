"""The night's main action, which never breaks up a game, and the rarer ones beside it."""

from collections.abc import Callable, Collection

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QWidget

from leaguemgr.competition.nights.americano import Americano
from leaguemgr.gui.night.dialogs import SwapPlayers
from leaguemgr.gui.night.old_night import OldNightQuestion
from leaguemgr.gui.night.pairs import FixedPairs
from leaguemgr.gui.night.shown import ShownNight
from leaguemgr.gui.night.visitors import DrawRound, offer_visitors
from leaguemgr.gui.session import Session
from leaguemgr.gui.widgets.basics import STRETCH, button, menu_button, menu_text, row
from leaguemgr.gui.widgets.dialog import ask
from leaguemgr.league import Change
from leaguemgr.league.changes.draws import planned_draw
from leaguemgr.league.changes.nights import attendance, playing
from leaguemgr.league.nights.playable import RoundToDraw
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.wording import count

_NEXT_GAMES = "Start the next games"
_AGAIN = "Take back the games of this round that have no result, and pair afresh. Ctrl+Shift+R"


class PairingBar(QWidget):
    paired = Signal()
    refused = Signal(LeagueError)

    def __init__(self, session: Session, selected_player: Callable[[], int | None]) -> None:
        super().__init__()
        self._session, self._selected_player = session, selected_player
        self._shown: ShownNight | None = None
        self._sent: Collection[int] = ()  # the fixtures whose results are in the phones' inbox
        self._old_night = OldNightQuestion(self, session)
        self.pair_button = button("Pair", self.pair, "primary", "Ctrl+R")
        self.round_button = button("", self._draw_round)
        self.visitors = menu_button("Competitions", self._offer_visitors)
        self.pairs_button = button("Pairs…", lambda: FixedPairs(self, session).open())
        self.swap_button = button("Swap…", self._swap, tip="Two players change places.")
        self.again_button = button("Draw again…", self._draw_again, tip=_AGAIN)
        rarer = self.pairs_button, self.swap_button, self.again_button
        self.setLayout(row(self.round_button, self.pair_button, self.visitors, STRETCH, *rarer))

    def show_night(self, shown: ShownNight) -> None:
        self._shown, night = shown, shown.night
        self.pair_button.setText(_main_action(shown) or _NEXT_GAMES)
        self.pair_button.setEnabled(bool(_main_action(shown)))
        rounds, late_pairs, fixtures = shown.playable
        offers = len(rounds) + len(late_pairs) + len(fixtures)
        self.visitors.setText(f"Also tonight ({offers})")
        self._offer_round(None if night.state.facts.fixtures else _round_to_start_with(shown))
        self.visitors.setVisible(offers > (not self.round_button.isHidden()))
        self.pairs_button.setVisible(night.rules.pairs_only)
        self.swap_button.setEnabled(any(each.is_open for each in night.state.facts.fixtures))
        self.show_sent(self._sent)

    def show_sent(self, fixtures: Collection[int]) -> None:
        self._sent = fixtures
        self.again_button.setEnabled(bool(self._loose_games()))

    def pair(self) -> None:
        if self._shown and _needs_pairs(self._shown):
            self.pairs_button.click()
        elif self._shown:
            self._old_night.before_pairing(self._shown.night, self._pair_waiting)

    def _offer_round(self, round: RoundToDraw | None) -> None:
        self.round_button.setVisible(bool(round))
        if round:
            self.round_button.setText(f"Draw {menu_text(round.state.name, most=20)}…")

    def _draw_round(self) -> None:
        if self._shown and (round := _round_to_start_with(self._shown)):
            DrawRound(self, self._session, round).open()

    def _pair_waiting(self, first: Change | None) -> None:
        """An Americano takes a second or two to plan, so that is done where it holds nothing up."""
        night = self._shown and self._shown.night
        if first:
            self._session.apply(first, done=lambda: self._apply(playing.pair_waiting()), owner=self)
        elif (
            night and isinstance(night.rules, Americano) and not night.rules.is_planned(night.facts)
        ):
            self._session.read_snapshot(
                self,
                lambda league: planned_draw(league, night.id, night.date),
                self._apply,
                self.refused.emit,
            )
        else:
            self._apply(playing.pair_waiting())

    def _draw_again(self) -> None:
        if self._shown:
            sent = sum(each.id in self._sent for each in self._shown.night.games)
            kept = f"It keeps {count(sent, 'game')} that phones have sent a result for. "
            question = (
                f"Drawing again takes back {count(self._loose_games(), 'game')}, even if play has "
                f"begun. {kept * bool(sent)}A latecomer needs only to be checked in and paired."
            )
            ask(self, question, "Draw again", lambda: self._apply(playing.draw_again()))

    def _loose_games(self) -> int:
        loose = playing.to_draw_again(self._shown.night, self._sent) if self._shown else ()
        return sum(each.is_open for each in loose)

    def _swap(self) -> None:
        if self._shown:
            SwapPlayers(self, self._session, self._shown.night, self._selected_player()).open()

    def _offer_visitors(self, menu: QMenu) -> None:
        if self._shown:
            offer_visitors(menu, self, self._session, self._shown.playable)

    def _apply(self, change: Change) -> None:
        self._session.apply(change, "", self.paired.emit, self.refused.emit, owner=self)


def _round_to_start_with(shown: ShownNight) -> RoundToDraw | None:
    """It has a button of its own, since it must be drawn before the casual games."""
    begun = {game.state.id for game in shown.night.visiting}
    return next((each for each in shown.playable.rounds if each.state.id not in begun), None)


def _needs_pairs(shown: ShownNight) -> bool:
    night = shown.night
    entrants = night.state.sides(night.state.facts.remaining())
    has_pairs = sum(len(side) > 1 for side in entrants) >= 2
    return night.rules.pairs_only and not has_pairs and len(attendance.unpartnered(night)) >= 2


def _main_action(shown: ShownNight) -> str:
    """Empty if a schedule has nothing to start until another result is in."""
    night = shown.night
    rules, begun = night.rules, bool(night.state.facts.fixtures)
    if _needs_pairs(shown):
        return "Make pairs…"
    if not rules.scheduled:
        if not begun and (night.visiting or shown.playable.rounds):
            return "Pair casual games"
        playing_on = any(not game.is_visiting for game in night.on_court)
        return "Pair those waiting" if playing_on else f"Pair round {night.state.facts.next_round}"
    if not begun:
        return "Plan the rounds" if rules.by_round else "Make groups"
    if not rules.is_planned(night.facts):
        return "Plan the rest again" if rules.by_round else "Fit in the latecomers"
    if night.calls():
        return _NEXT_GAMES
    return "" if rules.by_round or len(night.waiting) < 2 else "Make new groups"
