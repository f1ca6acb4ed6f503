"""A Swiss, by FIDE's Dutch rules."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date

from leaguemgr.competition import breaches, dutch
from leaguemgr.competition.breaches import Breach, Rule
from leaguemgr.competition.facts import Away, CompetitionError, Facts, Fixture, State, drawn
from leaguemgr.competition.points import WinDrawLoss
from leaguemgr.competition.rules import Rules, check_field, check_results, tiebreaks_setting
from leaguemgr.competition.settings import one_of, whole
from leaguemgr.competition.table import TableRow, ranked, scorecards
from leaguemgr.competition.tiebreaks import OF_OPPOSITION, TieBreak


@dataclass(frozen=True, kw_only=True)
class Swiss(Rules):
    name = "swiss"
    description = "Each round pairs those on similar scores, and nobody meets twice or drops out."
    by_round = True

    tiebreaks: tuple[TieBreak, ...] = tiebreaks_setting(*OF_OPPOSITION)
    rounds: int | None = whole(None, 1, 99)
    first_colour: str = one_of("white", white="white", black="black")

    def last_round(self, facts: Facts) -> int:
        """By default, one more than a knockout of those who started would need."""
        opponents = max(1, sum(entrant.joined == 1 for entrant in facts.entrants) - 1)
        return self.rounds or min(opponents, opponents.bit_length() + 1)

    def draw(self, facts: Facts, day: date) -> list[Fixture]:
        round, last = facts.next_round, self.last_round(facts)
        if round > last:
            raise CompetitionError(
                f"Round {last} was the last. Finish the competition, or give it more rounds."
            )
        check_field(facts, facts.present(round))
        check_results(
            (each for each in facts.fixtures if each.state is State.TO_PLAY),
            "Enter them, or postpone those games to count them as draws for the pairing only.",
        )
        pairs = dutch.pairs(facts, self._fide_points, last, self.first_colour == "white")
        return [drawn(round, pair, board, day) for board, pair in enumerate(pairs, 1)]

    def table(self, facts: Facts) -> list[TableRow]:
        cards = scorecards(facts.seeded, facts.fixtures, self.points, byes_score=True)
        for absence in facts.absences_so_far():
            if absence.kind is Away.HALF_BYE:
                cards[absence.entrant].points += self.points.draw
        needed = set(self.tiebreaks) & set(OF_OPPOSITION)
        opposition = dutch.opposition(facts, self._fide_points) if needed else {}
        return ranked(cards, self.tiebreaks, opposition=opposition)

    @property
    def _fide_points(self) -> WinDrawLoss:
        """FIDE's rules know only wins, draws and losses."""
        return self.points if isinstance(self.points, WinDrawLoss) else WinDrawLoss()

    def _breaches(self, others: Facts, fixture: Fixture) -> Iterator[Breach]:
        yield from breaches.twice_in_round(others.fixtures, fixture)
        if fixture.state is State.BYE:
            unearned = [
                each.entrants[each.winning_side]
                for each in others.fixtures
                if each.state is not State.PLAYED and each.winning_side is not None
            ]
            yield from breaches.broken(Rule.SECOND_BYE, set(fixture.entrants) & set(unearned))
            return
        games = breaches.contested(others.fixtures)
        yield from breaches.rematch(games, fixture)
        earlier = [each for each in games if each.round < fixture.round]
        for side, number in enumerate(fixture.entrants):
            had = [each.entrants.index(number) for each in earlier if number in each.entrants]
            if had[-2:] == [side, side]:
                yield Breach(Rule.COLOUR_RUN, (number,))
            if had.count(side) - had.count(1 - side) >= 2:
                yield Breach(Rule.COLOUR_BALANCE, (number,))
