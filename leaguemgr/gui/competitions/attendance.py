"""Ticking who is here for the next round, and saying why the others aren't."""

from functools import partial

from PySide6.QtWidgets import QCheckBox, QSizePolicy, QWidget

from leaguemgr.competition.facts import Away
from leaguemgr.competition.keizer import Keizer
from leaguemgr.competition.swiss import Swiss
from leaguemgr.gui.competitions.shown import Shown
from leaguemgr.gui.session import Session
from leaguemgr.gui.widgets.basics import (
    STRETCH,
    Choice,
    button,
    column,
    label,
    menu_text,
    row,
)
from leaguemgr.gui.widgets.dialog import LeagueDialog
from leaguemgr.gui.widgets.lists import FindToTick
from leaguemgr.gui.widgets.scrolling import ScrollingForm
from leaguemgr.league.change import together
from leaguemgr.league.changes import entrants
from leaguemgr.model.names import search_key

AWAY = {
    Away.ABSENT: "Absent",
    Away.EXCUSED: "Excused",
    Away.DUTY: "On club duty",
    Away.HALF_BYE: "Half-point bye",
}


class _Person(QWidget):
    def __init__(self, name: str, kinds: list[Away], away: Away | None) -> None:
        super().__init__()
        self.name, self.here = name, QCheckBox(menu_text(name, most=200))
        self.here.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        offered = dict.fromkeys([*kinds, away or Away.ABSENT])
        self.why = Choice(f"Why {name} is away", options=((each, AWAY[each]) for each in offered))
        self.why.choose(away)
        self.setLayout(row((self.here, 1), self.why))
        room = self.why.sizePolicy()
        room.setRetainSizeWhenHidden(True)  # so that unticking doesn't move the names below
        self.why.setSizePolicy(room)
        self.here.setChecked(away is None)
        self.why.setHidden(away is None)
        self.here.toggled.connect(self.why.setHidden)

    @property
    def away(self) -> Away | None:
        return None if self.here.isChecked() else self.why.value


class Attendance(LeagueDialog):
    def __init__(
        self, parent: QWidget, session: Session, shown: Shown, action: str = "Save"
    ) -> None:
        facts = shown.state.facts
        title = f"Who is here for {shown.round_word} {facts.next_round}"
        super().__init__(parent, session, title, action)
        self._state = shown.state
        away = {
            each.entrant: each.kind for each in facts.absences if each.round == facts.next_round
        }
        self.people = {
            number: _Person(name, _kinds_that_count(shown), away.get(number))
            for number, name in shown.by_name(facts.remaining())
        }
        self._count = label(role="quiet")
        area = ScrollingForm(column(*self.people.values(), STRETCH, gap=0))
        everybody = button("Tick all", partial(self._tick_all, True), "link")
        nobody = button("Untick all", partial(self._tick_all, False), "link")
        self.search = FindToTick()
        self.search.textChanged.connect(self._filter)
        self.search.returnPressed.connect(self._tick_found)
        tools = row((self.search, 1), everybody, nobody)
        self.lay_out(label(title, "title"), tools, (area, 1), self._count, width=560, height=620)
        for person in self.people.values():
            person.here.clicked.connect(self._show_count)
        self._show_count()

    def submit(self) -> None:
        state, people = self._state, self.people
        numbers = {kind: [n for n in people if people[n].away is kind] for kind in (None, *Away)}
        marks = [
            entrants.set_absent(state.id, state.sides(each), kind) for kind, each in numbers.items()
        ]
        self.save(together(*marks))

    def _tick_all(self, here: bool) -> None:
        for person in self.people.values():
            if not person.isHidden():
                person.here.setChecked(here)
        self._show_count()

    def _tick_found(self) -> None:
        away = [each for each in self.people.values() if each.away and not each.isHidden()]
        if away and self.search.text().strip():
            away[0].here.click()
        self.search.clear()

    def _filter(self, text: str) -> None:
        for person in self.people.values():
            person.setVisible(search_key(text) in search_key(person.name))

    def _show_count(self) -> None:
        here = sum(person.here.isChecked() for person in self.people.values())
        self._count.setText(f"{here:,} of {len(self.people):,} are here.")


def _kinds_that_count(shown: Shown) -> list[Away]:
    """Any other would score just as an absence does."""
    if isinstance(shown.state.rules, Keizer):
        return list(Away)
    return [Away.ABSENT, Away.HALF_BYE] if isinstance(shown.state.rules, Swiss) else [Away.ABSENT]
