"""A competition's fixtures, round by round, with its table in brief beside them."""

from dataclasses import replace
from operator import attrgetter
from statistics import median

from PySide6.QtWidgets import QMenu

from leaguemgr.competition.facts import NO_GROUP
from leaguemgr.gui.competitions.entrants_view import EntrantsView
from leaguemgr.gui.competitions.pairing_dialogs import ChangePairing
from leaguemgr.gui.competitions.printouts import of_competition
from leaguemgr.gui.competitions.shown import Shown
from leaguemgr.gui.competitions.tab import Tab
from leaguemgr.gui.fixtures.entries import BOTH_FORFEITED
from leaguemgr.gui.fixtures.lines import FixtureLine
from leaguemgr.gui.fixtures.view import FixturesView
from leaguemgr.gui.session import Session
from leaguemgr.gui.widgets.basics import (
    STRETCH,
    Choice,
    boxed,
    column,
    find_field,
    label,
    row,
    split,
)
from leaguemgr.gui.widgets.exports import Report
from leaguemgr.gui.widgets.table_model import BLANK
from leaguemgr.model.wording import listing
from leaguemgr.reports.competitions import fixtures_report, table_report
from leaguemgr.reports.competitions.pairing_sheets import away_from
from leaguemgr.reports.table import Column, Kind, Table

_CURRENT, _ALL = "current", "all"
_LONG_NAME, _MOST_NAMED = 24, 8
_IN_BRIEF = ("group", "rank", "player", "points")


class FixturesTab(Tab):
    def __init__(self, session: Session) -> None:
        super().__init__(session, "Fixtures")
        self._stage: object = None
        self._current: set[int] = set()  # a fixture stays listed once it has its result
        self.view = FixturesView(session)
        self.view.tools.filling.connect(self._add_to_menu)
        self.away = label(role="quiet", wrap=True)
        self.view.put_above_the_bar(self.away)
        self.which = Choice("Which fixtures", self._choose)
        self.search = find_field(self._filter, "Find a player…")
        self.search.returnPressed.connect(self.view.setFocus)
        self.brief = EntrantsView(session, "Table in brief")
        listed = boxed(column(row(self.which, STRETCH, self.search), (self.view, 1)))
        self.lay_out(split(listed, self.brief, (7, 3), across=True))
        self.setFocusProxy(self.view)

    @property
    def round(self) -> int | None:
        """The one that is chosen, if one is."""
        return self.which.value if isinstance(self.which.value, int) else None

    def start_afresh(self) -> None:
        self.brief.show_table(BLANK)
        self.search.clear()

    def refresh(self) -> None:
        shown, state = self.shown, self.shown.state
        # A round that is drawn again has new fixtures, and so is a new stage.
        latest = (line.id for line in shown.lines if line.fixture.round == state.latest_round)
        drawn = min(latest, default=0) if state.rules.by_round else bool(shown.lines)
        stage = state.id, state.in_knockout, drawn
        new_stage, self._stage = stage != self._stage, stage
        if new_stage:
            self._current.clear()
            self.which.offer([])
        if state.in_knockout:
            self._current = _current_in_knockout(shown)
        else:
            self._current |= {line.id for line in shown.lines if _is_current(shown, line)}
        self.which.offer(_choices(shown))
        self._show_lines()
        if new_stage:
            self.view.start_afresh()
        self._read_brief()

    def report(self) -> Report:
        return of_competition(self.shown, "fixtures", fixtures_report, self.round)

    def go_to(self, fixture: int) -> None:
        self.go_to_results()
        if fixture not in self._current:
            self.which.choose(self.shown.state.fixture(fixture).round)
        self.view.select(fixture)

    def go_to_results(self) -> None:
        self.search.clear()
        self.which.choose(_CURRENT)
        self.view.select_first()
        self.view.setFocus()

    def _choose(self) -> None:
        self._show_lines()
        self.view.start_afresh()

    def _filter(self, text: str) -> None:
        self.view.table.filter(text)
        self.view.select_first()

    def _show_lines(self) -> None:
        shown, which = self.shown, self.which.value
        if which == _CURRENT:
            lines = [line for line in shown.lines if line.id in self._current]
        else:
            lines = [line for line in shown.lines if which in (_ALL, line.fixture.round)]
        empty = (
            "No challenges are waiting."
            if shown.words.is_ladder
            else "Once the draw is made, its fixtures are listed here."
        )
        self.view.show_lines(lines, _leading_columns(shown, lines), shown.words.sides, empty)
        round = None if which == _ALL else self.round or shown.state.latest_round
        away = away_from(shown.state, round, shown.names)
        self.away.setText(f"Away: {listing(away, _MOST_NAMED)}." if away else "")
        self.away.setVisible(bool(away))

    def _read_brief(self) -> None:
        """It gives way where most names are long, as pairs' are."""
        state = self.shown.state
        letters = median([len(self.shown.name_of(each)) for each in state.players] or [0])
        self.brief.setHidden(state.in_knockout or letters > _LONG_NAME)
        if not self.brief.isHidden():
            self.session.read_snapshot(
                self, lambda league: table_report(league, state), self._show_brief
            )

    def _show_brief(self, table: Table) -> None:
        columns = [each for each in table.columns if each.key in _IN_BRIEF]
        self.brief.show_table(replace(table, columns=columns))

    def _add_to_menu(self, menu: QMenu, line: FixtureLine) -> None:
        if self.shown.words.is_ladder and line.fixture.is_open and not line.lapsed:
            menu.addAction("Call &off the challenge", lambda: self.view.pick(BOTH_FORFEITED))
        if (line.fixture.is_open or line.is_bye) and not line.lapsed:
            menu.addAction(
                "&Change the pairing…",
                lambda: ChangePairing(self, self.session, self.shown, line).open(),
            )


def _is_current(shown: Shown, line: FixtureLine) -> bool:
    if line.fixture.is_open and not line.lapsed:
        return True
    if shown.state.rules.by_round:
        return line.fixture.round == shown.state.latest_round
    return shown.state.competition.finished or not shown.words.is_ladder


def _current_in_knockout(shown: Shown) -> set[int]:
    """The rounds that are being played, or once it is over all of them, without the byes."""
    games = [line for line in shown.lines if line.fixture.group == NO_GROUP and not line.is_bye]
    rounds = {line.fixture.round for line in games if line.fixture.is_open}
    return {line.id for line in games if line.fixture.round in rounds or not rounds}


def _choices(shown: Shown) -> list[tuple[object, str]]:
    if shown.words.is_ladder:
        return [(_CURRENT, "Current challenges"), (_ALL, "All challenges")]
    rounds = [(at, shown.words.round_name(at)) for at in range(1, shown.state.latest_round + 1)]
    return [(_CURRENT, "Current fixtures"), *rounds, (_ALL, "All fixtures")]


def _leading_columns(shown: Shown, lines: list[FixtureLine]) -> list[Column]:
    """The round is left out where the sentence above the list says it."""
    words, columns = shown.words, []

    def round_of(line: FixtureLine) -> str:
        fixture = line.fixture
        return words.stage(fixture) if words.in_knockout(fixture) else str(fixture.round)

    earlier = any(line.fixture.round != shown.state.latest_round for line in lines)
    if shown.state.rules.has_bracket or (earlier and not words.is_ladder):
        order = attrgetter("fixture.round")
        columns.append(Column("round", words.round, read=round_of, order=order, centred=True))
    if any(line.fixture.group > 1 for line in lines):
        columns.append(
            Column("group", words.group, Kind.NUMBER, read=lambda line: line.fixture.group or None)
        )
    if shown.pairs_each_round:
        columns.append(Column("board", words.board, Kind.NUMBER, read=attrgetter("fixture.order")))
    return columns
