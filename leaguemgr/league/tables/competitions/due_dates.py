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


def likely_played_on(
    state: CompetitionState, fixture: Fixture, today: date, closed_through: date | None
) -> date:
    """A paired round is played on its day, however late its results are typed. Any other fixture
    that is more than a few days old was more likely put off."""
    due, rules = due_date(state, fixture), state.rules
    if not (due and (closed_through or date.min) < due <= today):
        return today
    in_its_round = rules.by_round and not rules.in_cycles and fixture.state is State.TO_PLAY
    return due if in_its_round or due >= today - _LATELY else today
