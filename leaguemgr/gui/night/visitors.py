"""Choosing what the club's other competitions play tonight."""

from collections.abc import Collection, Mapping
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QMenu, QWidget

from leaguemgr.gui import local_formats
from leaguemgr.gui.night.dialogs import named_sides
from leaguemgr.gui.session import Session
from leaguemgr.gui.widgets.basics import Item, label, menu_text
from leaguemgr.gui.widgets.dialog import LeagueDialog
from leaguemgr.league.changes.nights import visiting
from leaguemgr.league.playable_tonight import Playable, RoundToDraw, one_each
from leaguemgr.league.tables.due_dates import due_date
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.nights import NightGame
from leaguemgr.model.wording import count


def offer_visitors(menu: QMenu, parent: QWidget, session: Session, playable: Playable) -> None:
    def draw(round: RoundToDraw) -> None:
        DrawRound(parent, session, round).open()

    def bring(games: list[NightGame]) -> None:
        BringFixtures(parent, session, games).open()

    for round in playable.rounds:
        text = f"{menu_text(round.state.name)}: draw round {round.state.facts.next_round}…"
        menu.addAction(text, partial(draw, round))
    for name, games in playable.fixtures.items():
        text = f"{menu_text(name)}: {count(len(games), 'fixture')} could be played…"
        menu.addAction(text, partial(bring, games))


class _Ticks(QListWidget):
    def __init__(self, name: str, texts: Mapping[int, str], ticked: Collection[int] = ()) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self._ids = list(texts)
        for each, text in texts.items():
            state = Qt.CheckState.Checked if each in ticked else Qt.CheckState.Unchecked
            QListWidgetItem(text, self).setCheckState(state)

    @property
    def ticked(self) -> list[int]:
        states = (self.item(at).checkState() for at in range(self.count()))
        return [n for n, state in zip(self._ids, states, strict=True) if state.value]


class DrawRound(LeagueDialog):
    def __init__(self, parent: QWidget, session: Session, round: RoundToDraw) -> None:
        state, number = round.state, round.state.facts.next_round
        super().__init__(parent, session, "Draw for those who are here", f"Draw round {number}")
        self._competition = state.id
        newcomers = named_sides(session, [(player,) for player in round.newcomers])
        self.newcomers = _Ticks("Not entered", {player: name for (player,), name in newcomers})
        about = (
            f"{round.here} of its {len(state.facts.remaining())} entrants are here to play. "
            "Anybody who hasn't checked in is absent from this round."
        )
        items: list[Item] = [label(state.name, "title", wrap=True), label(about, wrap=True)]
        if newcomers:
            items += [label("These are here, but not in it. Tick any to enter."), self.newcomers]
        self.lay_out(*items, width=520)

    def submit(self) -> None:
        self.save(visiting.draw_for_those_here(self._competition, self.newcomers.ticked))


class BringFixtures(LeagueDialog):
    def __init__(self, parent: QWidget, session: Session, games: list[NightGame]) -> None:
        super().__init__(parent, session, "Fixtures to play tonight", "Play these tonight")
        names = {each.id: each.name for each in session.overview.name_search.players.values()}

        def described(game: NightGame) -> str:
            due = due_date(game.state, game.fixture)
            when = f" (due {local_formats.style().write_date(due)})" if due else ""
            return game.state.in_words(game.fixture, names) + when

        suggested = [game.id for game in one_each(games)]
        self.games = _Ticks("Fixtures", {game.id: described(game) for game in games}, suggested)
        about = "Both sides of these are here. They go on first, as soon as they are free."
        heading = label(games[0].state.name, "title", wrap=True)
        self.lay_out(heading, label(about, wrap=True), (self.games, 1), width=620, height=440)

    def submit(self) -> None:
        if not self.games.ticked:
            raise LeagueError("Tick the fixtures that will be played tonight.")
        self.save(visiting.bring_fixtures(self.games.ticked))
