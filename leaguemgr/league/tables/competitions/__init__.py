"""What is worked out from a competition, beyond the table that its rules give."""

from dataclasses import replace

from leaguemgr.competition.bracket import bracket
from leaguemgr.model.competitions import CompetitionState
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.games import Side


def as_after(state: CompetitionState, round: int | None) -> CompetitionState:
    """Without the later rounds, or those who entered later."""
    if round is None:
        return state
    facts = state.facts
    if round >= facts.next_round:
        raise LeagueError(
            f"Round {round} of {state.name} hasn't been drawn. Choose an earlier one."
        )
    fixtures = [each for each in facts.fixtures if each.round <= round]
    drawn = {number for each in fixtures for number in each.entrants}
    entrants = [each for each in facts.entrants if each.joined <= round or each.number in drawn]
    numbers = {each.number for each in entrants}
    absences = [each for each in facts.absences if each.entrant in numbers]
    earlier = facts._replace(entrants=entrants, fixtures=fixtures, absences=absences)
    return replace(state, facts=earlier)


def champion(state: CompetitionState) -> Side | None:
    """The winner of its knockout, once there is one."""
    winner = bracket(state.facts)[-1][0].winner if state.in_knockout else None
    return None if winner is None else state.players[winner]
