"""The fields that describe a game, for entering one and for correcting one."""

from datetime import date, timedelta

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from leaguemgr.gui import local_formats
from leaguemgr.gui.session import Session
from leaguemgr.gui.widgets.basics import label, row
from leaguemgr.gui.widgets.name_field import NameField, Pick, PickedSides
from leaguemgr.model.byes import check_is_someone
from leaguemgr.model.competitions import CompetitionState
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.games import Sides
from leaguemgr.model.names import tidy
from leaguemgr.model.periods import far_date_doubt, this_year_instead
from leaguemgr.model.results import Result
from leaguemgr.model.settings import SIDE_LABELS, Settings
from leaguemgr.model.unusual_scores import score_doubt, total_doubt
from leaguemgr.service.overview import Overview

RESULT_TIP = (
    "W, D or L if the first side won, drew or lost. Or a score from the first side: 3-1, "
    "11-7 9-11 11-5, ½-½ or 0.75. For a forfeit, +/- or -/+."
)
_A_YEAR = timedelta(days=366)


def ids_of(sides: PickedSides) -> Sides:
    """Where nobody can be new."""
    return tuple(tuple(pick.id or 0 for pick in side) for side in sides)


def picks_of(overview: Overview, sides: Sides) -> PickedSides:
    known = overview.name_search.players
    return [[Pick(known[p].name, p) for p in side if p in known] for side in sides]


def found_again(overview: Overview, sides: PickedSides) -> PickedSides:
    """By name, since players may have been added, renamed or merged since they were picked."""

    def now(pick: Pick) -> Pick:
        player = overview.name_search.exactly(pick.name)
        return Pick(player.name, player.id) if player else pick._replace(id=None)

    return [list(map(now, side)) for side in sides]


class SideFields(QWidget):
    """Two names, or four. Enter moves on to the next."""

    edited = Signal()
    finished = Signal()

    def __init__(self, session: Session, *, may_add: bool) -> None:
        super().__init__()
        self.fields = [
            NameField(session, name, may_add=may_add, excluded=self._picked)
            for name in ("Player", "Partner", "Opponent", "Partner")
        ]
        first, mate, second, second_mate = self.fields
        self.setLayout(row(first, mate, label("v", "quiet"), second, second_mate))
        self.setFocusProxy(first)
        for field in self.fields:
            field.picked.connect(self.edited)
            field.entered.connect(lambda field=field: self._move_on(field))
        self.set_doubles(False)

    def set_doubles(self, doubles: bool) -> None:
        for partner in self.fields[1::2]:
            partner.setVisible(doubles)
            if not doubles:
                partner.set_pick(None)

    def set_meaning(self, sides: str) -> None:
        for field, word in zip(self.fields[::2], SIDE_LABELS[sides], strict=True):
            field.setPlaceholderText(word)
            field.setAccessibleName(word)

    def fill(self, sides: PickedSides) -> None:
        picks = [pick for side in sides for pick in (*side, None, None)[:2]]
        for field, pick in zip(self.fields, picks, strict=True):
            field.set_pick(None if field.isHidden() else pick)

    def sides(self, *, point: bool = False) -> PickedSides:
        """Raises if a name is missing. With `point`, the cursor goes to it."""
        for field in self.fields:
            if field.pick and not field.pick.id:
                check_is_someone(field.pick.name)
        for index, field in enumerate(self.fields):
            typed = tidy(field.text())
            if not field.pick and (typed or index % 2 == 0):
                if point:
                    field.setFocus()
                raise field.unsettled() if typed else LeagueError("Name a player on each side.")
        return self.named()

    def named(self) -> PickedSides:
        picks = [field.pick for field in self.fields]
        return [[pick for pick in side if pick] for side in (picks[:2], picks[2:])]

    def is_empty(self) -> bool:
        return not any(field.text() for field in self.fields)

    def _picked(self) -> set[int]:
        return {field.pick.id for field in self.fields if field.pick and field.pick.id}

    def _move_on(self, field: NameField) -> None:
        at = self.fields.index(field)
        if not field.pick and at % 2 == 0:
            return
        if following := [each for each in self.fields[at + 1 :] if not each.isHidden()]:
            following[0].setFocus()
            following[0].selectAll()
        else:
            self.finished.emit()


def score_question(
    result: Result, settings: Settings, state: CompetitionState | None = None
) -> str:
    doubt = score_doubt(result, settings, state) or (total_doubt(result, state) if state else "")
    return doubt and f"{doubt} Is that the right result?"


def far_date_question(overview: Overview, day: date) -> str:
    """Empty unless the date is so far from the other games that it may be a slip."""
    span, today = overview.span, overview.today
    doubt = far_date_doubt(day, span, today)
    if span and (meant := this_year_instead(day, _open_from(overview, span), today)):
        typed, instead = map(local_formats.style().write_date, (day, meant))
        return f"{typed} is about a year ago. Is that the right date, rather than {instead}?"
    # A question costs only a click here, so the window asks sooner than a command does.
    if not doubt and span and day < today and not span[0] - _A_YEAR <= day <= span[1] + _A_YEAR:
        written = local_formats.style().write_date(day)
        doubt = f"{written} is more than a year from the league's other games."
    return doubt and f"{doubt} Is that the right date?"


def _open_from(overview: Overview, span: tuple[date, date]) -> date:
    closed = overview.last_closed
    return span[0] if closed is None else overview.calendar.start(closed + 1)
