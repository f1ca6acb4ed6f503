"""Whose turn it is: whoever has played least, and then whoever has waited longest."""

from collections import defaultdict
from typing import NamedTuple

from leaguemgr.competition.facts import Facts
from leaguemgr.competition.nights.rules import games


class Turn(NamedTuple):
    """The lowest goes on first."""

    played: int
    last_round: int


def turns(facts: Facts) -> dict[int, Turn]:
    """A latecomer goes on next, but isn't owed the games that were played before they came."""
    rounds: dict[int, list[int]] = defaultdict(list)
    for fixture in games(facts.fixtures):
        for number in fixture.entrants:
            rounds[number].append(fixture.round)
    most_before = {
        joined: max((sum(r < joined for r in own) for own in rounds.values()), default=0)
        for joined in {entrant.joined for entrant in facts.entrants}
    }
    return {
        entrant.number: Turn(
            most_before[entrant.joined] + sum(r >= entrant.joined for r in rounds[entrant.number]),
            max(rounds[entrant.number], default=0),
        )
        for entrant in facts.entrants
    }
