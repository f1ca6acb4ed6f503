"""A knockout, with standard seeding and byes for the top seeds."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from itertools import groupby

from leaguemgr.competition import bracket
from leaguemgr.competition.breaches import Breach
from leaguemgr.competition.facts import CompetitionError, Facts, Fixture
from leaguemgr.competition.rules import Rules, check_field, check_results
from leaguemgr.competition.settings import yes_or_no
from leaguemgr.competition.table import TableRow, scorecards


@dataclass(frozen=True, kw_only=True)
class Knockout(Rules):
    name = "knockout"
    description = "Winners move on and losers drop out, until one is left."
    has_bracket = scheduled = True
    unused = ("points", "tiebreaks")

    third_place: bool = yes_or_no(False)

    def draw(self, facts: Facts, day: date) -> list[Fixture]:
        if not facts.fixtures:
            check_field(facts, facts.present(1))
            opening = bracket.first_round(facts.present(1), 1, day)
            return opening + self.advance(facts._replace(fixtures=opening), day)
        if ready := self.advance(facts, day):
            return ready
        check_results((f for f in facts.fixtures if f.is_open), "Enter them, and winners move on.")
        raise CompetitionError("The final has been decided. Finish the competition.")

    def table(self, facts: Facts) -> list[TableRow]:
        """By how far each has got. Those who went out in the same round share a rank."""
        reached = dict.fromkeys(facts.seeded, 0.0)
        for matches in bracket.bracket(facts):
            for match in matches:
                if not match.for_third:
                    # To go out in a round is less than to be in it, but more than to come third.
                    progress = match.round - 0.25 if match.settled else match.round
                    reached.update(dict.fromkeys(match.entrants, progress))
                if match.winner is not None:
                    reached[match.winner] = match.round + (-0.5 if match.for_third else 1)
        cards = scorecards(facts.seeded, facts.fixtures, self.points)
        rows: list[TableRow] = []
        for _, level in groupby(sorted(cards, key=lambda n: -reached[n]), key=reached.get):
            rows += [cards[number].row(len(rows) + 1) for number in level]
        return rows

    def advance(self, facts: Facts, day: date) -> list[Fixture]:
        return bracket.advance(facts, day, self.third_place)

    def affected(self, facts: Facts, changed: Fixture) -> list[Fixture]:
        return bracket.affected(facts, changed)

    def _breaches(self, others: Facts, fixture: Fixture) -> Iterator[Breach]:
        return bracket.breaches(others, fixture)
