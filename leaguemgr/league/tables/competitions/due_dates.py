"""When a fixture is to be played by, and when it most likely was."""

from datetime import date, timedelta

from leaguemgr.competition.facts import NO_GROUP, Fixture, State
from leaguemgr.model.competitions import CompetitionState

_LATELY = timedelta(days=6)


def due_date(state: CompetitionState, fixture: Fixture) -> date | None:
    """A knockout's fixture is dated when its sides became known, which is no deadline."""
    in_bracket = state.rules.has_bracket and fixture.group == NO_GROUP
    return None if in_bracket and fixture.state is State.TO_PLAY else fixture.date


def dated_by_a_draw(state: CompetitionState, fixture: Fixture) -> bool:
    """A knockout's later fixtures are dated by the result that made them, which means nothing."""
    if not (state.rules.has_bracket and fixture.group == NO_GROUP):
        return True
    opening = next(each.round for each in state.facts.fixtures if each.group == NO_GROUP)
    return fixture.round == opening or fixture.state is not State.TO_PLAY


def overdue(state: CompetitionState, today: date) -> list[Fixture]:
    waiting = [] if state.competition.finished else [f for f in state.current if f.is_open]
    return [each for each in waiting if (due_date(state, each) or today) < today]


def likely_played_on(due: date | None, today: date, closed_through: date | None) -> date:
    """Results are often typed a few days late. An older fixture was more likely put off."""
    recent = due and today - _LATELY <= due <= today and due > (closed_through or date.min)
    return due if due and recent else today
