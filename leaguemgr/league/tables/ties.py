"""Saying that the seeding settles a tie across a qualifying or promotion line."""

from collections.abc import Mapping, Sequence

from leaguemgr.competition.rules import Level
from leaguemgr.model.competitions import CompetitionState
from leaguemgr.model.events import Events
from leaguemgr.model.events.fixtures import SeedingDecided
from leaguemgr.model.games import side_name
from leaguemgr.model.wording import count, listing

_MOST_NAMED, _MOST_TIES = 5, 4


def ties_settled(state: CompetitionState) -> Events:
    """By the draw that is made from this state."""
    return [
        SeedingDecided(f"{state.rules.group_word} {group}", state.sides(level), state.sides(ahead))
        for group, level, ahead in _ties(state)
    ]


def ties_in_brief(state: CompetitionState, names: Mapping[int, str]) -> str:
    if not (ties := _ties(state)):
        return ""
    if len(ties) > 1:
        return f"The seeding will settle {count(len(ties), 'tie')}."
    return f"{_who(state, names, ties[0].entrants)} are level, so the seeding will decide."


def ties_in_full(state: CompetitionState, names: Mapping[int, str]) -> list[str]:
    ties = _ties(state)
    told = [
        f"{_who(state, names, level)} are level in {state.rules.group_word} {group} on points and "
        f"every tie-break, so the seeding puts {_who(state, names, ahead)} ahead."
        for group, level, ahead in ties[:_MOST_TIES]
    ]
    more = len(ties) - len(told)
    return [*told, f"It settles {count(more, 'more tie')} too."] if more else told


def _ties(state: CompetitionState) -> list[Level]:
    """None while the next draw is for a round robin's latecomers."""
    drawn = {number for each in state.facts.fixtures for number in each.entrants}
    waits = state.rules.scheduled and not drawn.issuperset(state.facts.remaining())
    return [] if waits else state.rules.left_to_seeding(state.facts)


def _who(state: CompetitionState, names: Mapping[int, str], entrants: Sequence[int]) -> str:
    return listing([side_name(side, names) for side in state.sides(entrants)], _MOST_NAMED)
