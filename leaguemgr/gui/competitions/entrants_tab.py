"""Who is in a competition: late entries, withdrawals and the seeding."""

from operator import attrgetter
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from leaguemgr.gui.competitions.attendance import AWAY, Attendance
from leaguemgr.gui.competitions.entrant_picker import EntrantPicker
from leaguemgr.gui.competitions.shown import Shown
from leaguemgr.gui.competitions.tab import Tab
from leaguemgr.gui.session import Session
from leaguemgr.gui.widgets import exports
from leaguemgr.gui.widgets.basics import STRETCH, button, find_field, label, row
from leaguemgr.gui.widgets.dialog import LeagueDialog, ask
from leaguemgr.gui.widgets.exports import Report
from leaguemgr.gui.widgets.lists import OrderedList, value_of
from leaguemgr.gui.widgets.table_model import BLANK
from leaguemgr.gui.widgets.table_view import TableView
from leaguemgr.league.changes import entrants
from leaguemgr.league.records import Records
from leaguemgr.league.tables.competitions.next_step import draw_action
from leaguemgr.league.tables.seeded_ratings import seeded_ratings
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.wording import count, listing
from leaguemgr.reports.table import Column, Kind, Table

_UNRATED_AT = "unrated, taken as "
_RATING_HELP = "At the start. An unrated player is taken to have the league's starting rating."


class _EntrantRow(NamedTuple):
    number: int
    seed: int
    name: str
    rating: float
    assumed: bool
    note: str


class EntrantsTab(Tab):
    def __init__(self, session: Session) -> None:
        super().__init__(session, "Entrants")
        self.table = TableView(session, "Entrants", attrgetter("number"))
        self.table.chosen.connect(self._enable)
        self._add = button("Add entrants…", lambda: AddEntrants(self, session, self.shown).open())
        self._withdraw = button("Withdraw…", self._ask_to_withdraw)
        self._return = button("Bring back", self._bring_back)
        self._here = button("Absences…", lambda: Attendance(self, session, self.shown).open())
        self._seed = button("Seeding…", lambda: Seeding(self, session, self.shown).open())
        buttons = self._add, self._withdraw, self._return, self._here, self._seed
        self.lay_out(row(*buttons, STRETCH, find_field(self.table.filter)), (self.table, 1))
        self.setFocusProxy(self.table)

    def refresh(self) -> None:
        shown = self.shown
        self._enable()
        self.session.read(self, lambda league: _entrants_table(league, shown), self._show)

    def report(self) -> Report:
        return exports.ready(self.table.content.table)._replace(caution=self.shown.caution)

    def start_afresh(self) -> None:
        self.table.show_table(BLANK)

    def _show(self, table: Table) -> None:
        self.table.show_table(table)
        self._enable()

    def _chosen(self, *, withdrawn: bool) -> list[int]:
        gone = self.shown.state.facts.withdrawn
        return [each.number for each in self.table.selected if (each.number in gone) == withdrawn]

    def _enable(self) -> None:
        state, facts = self.shown.state, self.shown.state.facts
        running = not (state.competition.finished or self.session.overview.read_only)
        self._add.setEnabled(running)
        self._withdraw.setEnabled(running and bool(self._chosen(withdrawn=False)))
        self._return.setEnabled(running and bool(self._chosen(withdrawn=True)))
        self._return.setVisible(bool(state.facts.withdrawn))
        self._here.setVisible(running and state.rules.by_round and bool(draw_action(state)))
        self._seed.setVisible(
            running and (not facts.fixtures or bool(state.rules.left_to_seeding(facts)))
        )

    def _ask_to_withdraw(self) -> None:
        shown, leaving = self.shown, self._chosen(withdrawn=False)
        state, who = shown.state, listing(list(map(shown.name_of, leaving)), most=5)
        left = sum(f.is_open and not set(leaving).isdisjoint(f.entrants) for f in state.current)
        lost = f" They forfeit {count(left, 'fixture')} still to be played."
        if shown.words.is_ladder:
            lost = f" That calls off {count(left, 'challenge')}."
        change = entrants.withdraw(state.id, state.sides(leaving))
        question = f"Withdraw {who} from {state.name}? Any results stand.{lost if left else ''}"
        ask(self, question, "Withdraw", lambda: self.session.apply(change))

    def _bring_back(self) -> None:
        state = self.shown.state
        self.session.apply(entrants.enter(state.id, state.sides(self._chosen(withdrawn=True))))


class AddEntrants(LeagueDialog):
    def __init__(self, parent: QWidget, session: Session, shown: Shown) -> None:
        super().__init__(parent, session, "Add entrants", "Add")
        self._state = state = shown.state
        self.entrants = EntrantPicker(session, state.sides(state.facts.remaining()))
        self.lay_out((self.entrants, 1), width=460, height=560)
        self.entrants.changed.connect(lambda: self.remark.say(""))
        self.entrants.search.setFocus()

    def submit(self) -> None:
        if not (sides := self.entrants.sides()):
            raise LeagueError("Tick at least one name.")
        self.save(entrants.enter(self._state.id, sides))


class Seeding(LeagueDialog):
    def __init__(self, parent: QWidget, session: Session, shown: Shown) -> None:
        super().__init__(parent, session, "Seeding", "Save")
        self._state = shown.state
        self.order = OrderedList("Seeding")
        session.read(self, lambda league: _entrants_table(league, shown), self._show, self.refuse)
        hint = label("The top seed is first. Drag a name, or use the buttons.", "quiet", wrap=True)
        self.lay_out(hint, (self.order, 1), width=460, height=560)

    def _show(self, table: Table) -> None:
        self.order.list.offer(
            (each.number, f"{each.name} ({_UNRATED_AT * each.assumed}{each.rating:.0f})")
            for each in table.rows
            if each.number not in self._state.facts.withdrawn
        )

    def submit(self) -> None:
        sides = self._state.sides([value_of(item) for item in self.order.list.entries])
        self.save(entrants.enter(self._state.id, sides, in_order=True))


def _entrants_table(league: Records, shown: Shown) -> Table:
    facts, word = shown.state.facts, shown.round_word
    notes = {
        each.number: f"Joined in {word} {each.joined}" for each in facts.entrants if each.joined > 1
    }
    for number, round, kind in facts.absences:
        if round == facts.next_round:
            notes[number] = f"{AWAY[kind]} in {word} {round}"
    notes |= dict.fromkeys(facts.withdrawn, "Withdrawn")
    ratings = seeded_ratings(league, shown.state)
    rows = [
        _EntrantRow(number, seed, shown.name_of(number), *ratings[number], notes.get(number, ""))
        for seed, number in enumerate(facts.seeded, 1)
    ]
    columns = [
        Column("seed", "Seed", Kind.NUMBER),
        Column("name", "Entrant"),
        Column("rating", "Seeding rating", Kind.NUMBER, _RATING_HELP),
        Column("unrated", "", read=lambda each: "unrated" * each.assumed, beside=True),
        Column("note", ""),
    ]
    return Table(shown.state.name, columns, rows, "Entrants", empty="Nobody has entered yet.")
