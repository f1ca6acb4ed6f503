"""A night's games with their one-key results, and who is waiting."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QMenu, QWidget

from leaguemgr.gui.fixtures.lines import FixtureLine
from leaguemgr.gui.fixtures.view import FixturesView
from leaguemgr.gui.night.shown import ShownNight
from leaguemgr.gui.session import Session
from leaguemgr.gui.widgets.basics import Choice, button, column, label, menu_text
from leaguemgr.league import Change
from leaguemgr.league.changes.nights import playing, visiting
from leaguemgr.model.nights import Night, NightGame
from leaguemgr.model.wording import listing
from leaguemgr.reports.nights.games import (
    belongs_to,
    court_of,
    current_games,
    current_round,
    sitting_out,
)
from leaguemgr.reports.table import Column

if TYPE_CHECKING:
    from leaguemgr.league.phones.claims import Claim

_NOT_TONIGHT = "Leave this fixture for another day, and free its players."
_MOST_NAMED = 12
_NOW, _ALL = 0, -1  # or else a round's number


class NightGames(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._shown: ShownNight | None = None
        self._start_afresh = False
        self._sent: Mapping[int, Claim] = {}
        self.round = Choice("Round", self._choose_round)
        self.fixtures, self.waiting = FixturesView(session, "Games"), label(wrap=True)
        self.not_tonight = button("Not tonight", self._send_back, tip=_NOT_TONIGHT)
        self.fixtures.tools.add(self.not_tonight)
        self.fixtures.table.chosen.connect(self._follow_selection)
        self.fixtures.tools.filling.connect(self._offer_more)
        self.setLayout(column((self.fixtures, 1)))
        self.fixtures.put_above_the_bar(self.waiting)
        self.setFocusProxy(self.fixtures)

    @property
    def selected_player(self) -> int | None:
        return line.sides[0][0] if (line := self.fixtures.selected) else None

    def show_night(self, shown: ShownNight) -> None:
        before, self._shown, night = self._shown, shown, shown.night
        rounds = {each.round for each in night.state.facts.fixtures if night.rules.by_round}
        views = [(_NOW, "Now")] * (not shown.is_finished) + [(_ALL, "All games")]
        self.round.offer([*views, *((each, f"Round {each}") for each in sorted(rounds))])
        self.round.setEnabled(len(rounds) > 1)
        if not before or (before.night.id, before.is_finished) != (night.id, shown.is_finished):
            self._start_afresh = True
            self.round.setCurrentIndex(0)
        selected = None if self._start_afresh else self.fixtures.selected
        self._list(keep=selected.id if selected else None)
        # A result, such as one from a phone, can bring a game into view but mustn't select it.
        has_result = before and len(night.state.played) > len(before.night.state.played)
        if has_result and selected and (now := self.fixtures.selected) and now.id != selected.id:
            self.fixtures.select(selected.id)

    def show_sent(self, sent: Mapping[int, "Claim"]) -> None:
        if sent != self._sent:
            self._sent = sent
            self.fixtures.table.redraw()

    def show_new_games(self) -> None:
        """Once they have been read."""
        self._start_afresh = True
        self.round.choose(_NOW)
        self._list()
        self.setFocus()

    def _choose_round(self) -> None:
        self._list()
        self.fixtures.select_first()

    def _list(self, keep: int | None = None) -> None:
        """The game to `keep` stays in view after its round, or a key could land on another."""
        if not (shown := self._shown):
            return
        night, games = shown.night, self._games(shown.night)
        if self.round.value == _NOW:
            listed = {keep, *(each.id for each in games)}
            games = [each for each in night.games if each.id in listed]
        by_id = {each.id: each for each in games}
        mixed = len(set(map(belongs_to, games))) > 1 or any(each.is_visiting for each in games)
        court = Column(
            "court", shown.words.court, read=lambda it: court_of(night, by_id[it.id]), centred=True
        )
        status = Column("status", "", read=lambda it: self._status(night, by_id[it.id]))
        part = [Column("part", "", read=lambda it: belongs_to(by_id[it.id]))] if mixed else []
        empty = (
            "No games were played."
            if shown.is_finished
            else "Check in the players, and then pair them."
        )
        lines = [shown.lines[each.id]._replace(waits=not each.is_on_court) for each in games]
        self.fixtures.show_lines(lines, [*part, court], shown.words.sides, empty, status)
        on_court = any(each.is_on_court for each in games)
        if self._start_afresh and on_court:
            self._start_afresh = False
            self.fixtures.start_afresh()
        elif on_court and not self.fixtures.selected:
            self.fixtures.select_first()
        self._follow_selection()
        self.waiting.setText(self._who_waits(shown))
        self.fixtures.bar.setVisible(bool(lines))
        self.waiting.setVisible(bool(self.waiting.text()))

    def _follow_selection(self) -> None:
        line, going = self.fixtures.selected, self._shown and not self._shown.is_finished
        is_visiting = line and line.fixture.is_open and not line.state.competition.is_night
        self.not_tonight.setVisible(bool(going and is_visiting))

    def _send_back(self) -> None:
        if line := self.fixtures.selected:
            self._session.apply(visiting.send_back(line.id))

    def _games(self, night: Night) -> list[NightGame]:
        if (round := self.round.value) in (_NOW, _ALL):
            return night.games if round == _ALL else current_games(night)
        return [
            each for each in night.games if not each.is_visiting and each.fixture.round == round
        ]

    def _status(self, night: Night, game: NightGame) -> str:
        if game.id in self.fixtures.saver.failed:
            return "⚠ Not saved"
        if not game.fixture.is_open or game.id in self.fixtures.saver.sent:
            return ""
        if claim := self._sent.get(game.id):
            return _as_sent(claim, game)
        if game.is_on_court:
            return "Playing, fixed" if game.fixture.fixed else "Playing"
        return "To come" if set(game.players) <= set(night.here) else "Not all here"

    def _who_waits(self, shown: ShownNight) -> str:
        night, known = shown.night, self._session.overview.name_search.players
        names = {player: each.name for player, each in known.items()}
        lists = {}
        if self.round.value > 0:
            lists["Sitting out"] = sitting_out(night, self.round.value, names)
        elif night.rules.scheduled and night.rules.by_round and night.on_court:
            idle = set(night.without_a_game(current_round(night))) - set(night.waiting)
            lists["Sitting out"] = [names[player] for player in night.here if player in idle]
        if not shown.is_finished and night.games:
            told = lists.get("Sitting out", ())
            lists["Waiting"] = [names[p] for p in night.waiting if names[p] not in told]
            lists["Resting"] = [names[player] for player in night.resting]
        return "  ".join(
            f"{title}: {listing(who, _MOST_NAMED)}." for title, who in lists.items() if who
        )

    def _offer_more(self, menu: QMenu, line: FixtureLine) -> None:
        if not self._shown or self._shown.is_finished or not line.fixture.is_open:
            return
        night, word = self._shown.night, self._shown.words.court.lower()
        courts = night.rules.courts
        moves = menu.addMenu(f"&Move to {word}")
        for court in range(1, (len(courts.names) or len(night.on_court) + 1) + 1):
            self._add(moves, menu_text(courts.name(court)), playing.move_to_court(line.id, court))
        if line.state.competition.type == "social":
            text = "Let it change" if line.fixture.fixed else "&Keep it if the round is drawn again"
            self._add(menu, text, playing.set_fixed(line.id, not line.fixture.fixed))

    def _add(self, menu: QMenu, text: str, change: Change) -> None:
        refuse = self.fixtures.remark.refuse
        menu.addAction(text, lambda: self._session.apply(change, failed=refuse, owner=self))


def _as_sent(claim: "Claim", game: NightGame) -> str:
    """From the left side, as the results are."""
    if len(claim.versions) > 1:
        return "⚠ Sent: conflict"
    return f"Sent: {claim.versions[0].reports[0].ending_for(game.sides).result.text}"
