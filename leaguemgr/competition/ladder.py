"""A ladder. Each challenge is a round of its own, and its first side is the challenger."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, timedelta

from leaguemgr.competition.breaches import Breach, Rule
from leaguemgr.competition.facts import MOST_ENTRANTS, CompetitionError, Facts, Fixture, drawn
from leaguemgr.competition.rules import Rules
from leaguemgr.competition.settings import whole
from leaguemgr.competition.table import TableRow, scorecards


@dataclass(frozen=True, kw_only=True)
class Ladder(Rules):
    name = "ladder"
    description = "Players challenge those a little above them, and take their place by winning."
    unused = ("points", "tiebreaks")

    reach: int = whole(3, 1, MOST_ENTRANTS)
    within: int = whole(14, 0, 366)

    def draw(self, facts: Facts, day: date) -> list[Fixture]:
        raise CompetitionError("A ladder has no draw. Make a challenge instead.")

    def table(self, facts: Facts) -> list[TableRow]:
        cards = scorecards(positions(facts), facts.fixtures, self.points)
        return [card.row(rank) for rank, card in enumerate(cards.values(), 1)]

    def joining_round(self, facts: Facts) -> int:
        return 1

    def defenders(self, facts: Facts, challenger: int) -> list[int]:
        """Those within reach, highest first."""
        order = positions(facts)
        place = order.index(challenger) if challenger in order else 0
        return order[max(0, place - self.reach) : place]

    def challenge(self, facts: Facts, challenger: int, defender: int, day: date) -> Fixture:
        """The fixture to add, dated on the last day for playing it."""
        pair, order = {challenger, defender}, positions(facts)
        if not pair.issubset(order):
            raise CompetitionError("Both sides of a challenge must be on the ladder. Enter them.")
        if defender not in self.defenders(facts, challenger):
            place = order.index(challenger) + 1
            raise CompetitionError(
                f"From place {place}, the highest place within reach is "
                f"{max(1, place - self.reach)}. Challenge somebody above, and no higher than that."
                if place > 1
                else "Whoever is top has nobody to challenge. Name the lower player first."
            )
        if any(each.is_open and set(each.entrants) == pair for each in facts.fixtures):
            raise CompetitionError("These two already have a challenge. Enter its result first.")
        return drawn(facts.next_round, (challenger, defender), 1, day + timedelta(self.within))

    def _breaches(self, others: Facts, fixture: Fixture) -> Iterator[Breach]:
        if fixture.entrants[-1] not in self.defenders(others, fixture.entrants[0]):
            yield Breach(Rule.OUT_OF_REACH, fixture.entrants)


def positions(facts: Facts) -> list[int]:
    """From the top. Nobody's moves reorder the others, so leavers can be dropped at the end."""
    order = [e.number for e in sorted(facts.entrants, key=lambda e: (e.joined, e.seed, e.number))]
    for fixture in sorted(facts.fixtures, key=lambda each: (each.date or date.max, each.round)):
        if (side := fixture.winning_side) is not None and len(pair := fixture.entrants) == 2:
            winner, loser = order.index(pair[side]), order.index(pair[1 - side])
            if winner > loser:
                order.insert(loser, order.pop(winner))
    gone = facts.withdrawn
    return [number for number in order if number not in gone]
