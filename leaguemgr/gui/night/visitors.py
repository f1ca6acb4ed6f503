"""Choosing what the club's other competitions play tonight."""

from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from leaguemgr.competition.facts import Away
from leaguemgr.gui import local_formats
from leaguemgr.gui.night.dialogs import named_sides
from leaguemgr.gui.session import Session
from leaguemgr.gui.widgets.basics import Choice, Item, label, menu_text
from leaguemgr.gui.widgets.dialog import LeagueDialog
from leaguemgr.gui.widgets.lists import TickList
from leaguemgr.league.change import together
from leaguemgr.league.changes.nights import visiting
from leaguemgr.league.nights.playable import Playable, RoundToDraw, one_each, ways_to_miss
from leaguemgr.league.tables.competitions.due_dates import due_date
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.games import Side
from leaguemgr.model.nights import NightGame
from leaguemgr.model.wording import count, listing

_MOST_NAMED = 8
_CLASH_ANSWERS = {
    Away.HALF_BYE: "Play that, and take a half-point bye here",
    Away.DUTY: "Play that, which counts here as club duty",
    Away.ABSENT: "Play that, and score nothing here",
    None: "Put that off, and play in this round",
}


def offer_visitors(menu: QMenu, parent: QWidget, session: Session, playable: Playable) -> None:
    def draw(round: RoundToDraw) -> None:
        DrawRound(parent, session, round).open()

    def bring(games: list[NightGame]) -> None:
        BringFixtures(parent, session, games).open()

    def pair(competition: int, sides: list[Side]) -> None:
        session.apply(visiting.pair_latecomers(competition, sides))

    for round in playable.rounds:
        text = f"{menu_text(round.state.name)}: draw round {round.state.facts.next_round}…"
        menu.addAction(text, partial(draw, round))
    for state, *sides in playable.late_pairs:
        who = " v ".join(name for _, name in named_sides(session, sides))
        text = menu_text(f"{state.name}: add {who} to round {state.latest_round}", most=100)
        menu.addAction(text, partial(pair, state.id, sides))
    for name, games in playable.fixtures.items():
        text = f"{menu_text(name)}: {count(len(games), 'fixture')} could be played…"
        menu.addAction(text, partial(bring, games))


class DrawRound(LeagueDialog):
    def __init__(self, parent: QWidget, session: Session, round: RoundToDraw) -> None:
        state, number = round.state, round.state.facts.next_round
        super().__init__(parent, session, "Draw for those who are here", f"Draw round {number}")
        self._round = round
        newcomers = named_sides(session, [(player,) for player in round.newcomers])
        self.newcomers = TickList("Not entered")
        self.newcomers.offer((player, name) for (player,), name in newcomers)
        self.newcomers.tick(())
        about = (
            f"{round.here} of its {len(state.facts.remaining())} entrants are here. "
            "Anybody who hasn't checked in is absent from this round."
        )
        items: list[Item] = [label(state.name, "title", wrap=True), label(about, wrap=True)]
        ways = [(each, _CLASH_ANSWERS[each]) for each in (*ways_to_miss(state), None)]
        self.clash = Choice("Those with another fixture", options=ways)
        self.clash.setCurrentIndex(0)
        if round.engaged:
            who = [name for _, name in named_sides(session, round.engaged)]
            have = "has" if len(who) == len(round.engaged[0]) == 1 else "have"
            clash = f"{listing(who, _MOST_NAMED)} {have} another competition's fixture tonight."
            items += [label(clash, wrap=True), self.clash]
        if newcomers:
            items += [label("These are here, but not in it. Tick any to enter."), self.newcomers]
        self.lay_out(*items, width=520, height=440 if newcomers else 0)

    def submit(self) -> None:
        round, missed_as = self._round, self.clash.value
        put_off = [] if missed_as else map(visiting.send_back, round.clashes)
        draw = visiting.draw_for_those_here(round.state.id, self.newcomers.ticked, missed_as)
        self.save(together(*put_off, draw))


class BringFixtures(LeagueDialog):
    def __init__(self, parent: QWidget, session: Session, games: list[NightGame]) -> None:
        super().__init__(parent, session, "Fixtures to play tonight", "Play these tonight")
        names = {each.id: each.name for each in session.overview.name_search.players.values()}

        def described(game: NightGame) -> str:
            due = due_date(game.state, game.fixture)
            when = f" (due {local_formats.style().write_date(due)})" if due else ""
            return game.state.in_words(game.fixture, names) + when

        self.games = TickList("Fixtures")
        self.games.offer((game.id, described(game)) for game in games)
        self.games.tick([game.id for game in one_each(games)])
        about = "Both sides of these are here. They go on first, as soon as they are free."
        heading = label(games[0].state.name, "title", wrap=True)
        self.lay_out(heading, label(about, wrap=True), (self.games, 1), width=620, height=440)

    def submit(self) -> None:
        if not self.games.ticked:
            raise LeagueError("Tick the fixtures that will be played tonight.")
        self.save(visiting.bring_fixtures(self.games.ticked))
