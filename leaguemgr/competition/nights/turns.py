"""Whose turn it is: whoever has played least, and then whoever has waited longest."""

from collections import defaultdict
from typing import NamedTuple

from leaguemgr.competition.facts import Entrant, Facts
from leaguemgr.competition.nights.rules import games


class Turn(NamedTuple):
    """The lowest goes on first."""

    played: int
    has_played: bool  # since they came
    waiting_since: int


def turns(facts: Facts) -> dict[int, Turn]:
    """A latecomer goes on next, but isn't owed the games that were played before they came.

    When a whole round has ended, its games count as having ended together.
    """
    played: dict[int, list[int]] = defaultdict(list)
    for fixture in games(facts.fixtures):
        for number in fixture.entrants:
            played[number].append(fixture.round)
    most_before = {
        joined: max((sum(r < joined for r in own) for own in played.values()), default=0)
        for joined in {entrant.joined for entrant in facts.entrants}
    }
    came_off = facts.background.came_off
    if not any(each.is_open for each in facts.fixtures):
        came_off = {number: max(rounds) for number, rounds in played.items()}

    def turn(entrant: Entrant) -> Turn:
        since = sum(round >= entrant.joined for round in played[entrant.number])
        return Turn(most_before[entrant.joined] + since, since > 0, came_off.get(entrant.number, 0))

    return {entrant.number: turn(entrant) for entrant in facts.entrants}
