"""A night's games with their one-key results, and who is waiting."""

from PySide6.QtWidgets import QMenu, QWidget

from leaguemgr.gui.fixtures.lines import FixtureLine
from leaguemgr.gui.fixtures.view import FixturesView
from leaguemgr.gui.night.shown import ShownNight
from leaguemgr.gui.session import Session
from leaguemgr.gui.widgets.basics import Choice, column, label, menu_text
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

_MOST_NAMED = 12
_NOW, _ALL = 0, -1  # or else a round's number


class NightGames(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._shown: ShownNight | None = None
        self._start_afresh = False
        self.round = Choice("Round", self._choose_round)
        self.fixtures, self.waiting = FixturesView(session, "Games"), label(wrap=True)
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
        self._list()

    def show_new_games(self) -> None:
        """Once they have been read."""
        self._start_afresh = True
        self.round.choose(_NOW)
        self._list()
        self.setFocus()

    def _choose_round(self) -> None:
        self._list()
        self.fixtures.select_first()

    def _list(self) -> None:
        if not (shown := self._shown):
            return
        night, games = shown.night, self._games(shown.night)
        by_id, mixed = {each.id: each for each in games}, len(set(map(belongs_to, games))) > 1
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
        lines = [shown.lines[each.id] for each in games]
        self.fixtures.show_lines(lines, [*part, court], shown.words.sides, empty, status)
        on_court = any(each.is_on_court for each in games)
        if self._start_afresh and on_court:
            self._start_afresh = False
            self.fixtures.start_afresh()
        elif on_court and not self.fixtures.selected:
            self.fixtures.select_first()
        self.waiting.setText(self._who_waits(shown))
        self.fixtures.bar.setVisible(bool(lines))
        self.waiting.setVisible(bool(self.waiting.text()))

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
        if game.is_on_court:
            return "Playing, fixed" if game.fixture.fixed else "Playing"
        return "To come" if set(game.players) <= set(night.here) else "Not all here"

    def _who_waits(self, shown: ShownNight) -> str:
        night, known = shown.night, self._session.overview.name_search.players
        names = {player: each.name for player, each in known.items()}
        if self.round.value > 0 or (night.rules.scheduled and night.rules.by_round and night.games):
            round = self.round.value if self.round.value > 0 else current_round(night)
            lists = {"Sitting out": sitting_out(night, round, names)}
        else:
            lists = {}
        if not shown.is_finished and night.games:
            lists["Waiting"] = [names[player] for player in night.waiting]
            lists["Resting next round"] = [names[player] for player in night.resting]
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
        if not line.state.competition.is_night:
            self._add(menu, "Not &tonight", visiting.send_back(line.id))
        elif night.state.competition.type == "social":
            text = "Let it change" if line.fixture.fixed else "&Keep it if the round is drawn again"
            self._add(menu, text, playing.set_fixed(line.id, not line.fixture.fixed))

    def _add(self, menu: QMenu, text: str, change: Change) -> None:
        refuse = self.fixtures.remark.refuse
        menu.addAction(text, lambda: self._session.apply(change, failed=refuse, owner=self))
