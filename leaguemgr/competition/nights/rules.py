"""What the types of club night share."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date

from leaguemgr.competition import breaches
from leaguemgr.competition.breaches import Breach
from leaguemgr.competition.facts import Absence, CompetitionError, Facts, Fixture, State
from leaguemgr.competition.nights.courts import Courts, read_courts
from leaguemgr.competition.rules import Rules
from leaguemgr.competition.settings import setting
from leaguemgr.competition.table import Scorecard, TableRow, ranked, scorecards

Match = tuple[tuple[int, ...], tuple[int, ...]]


@dataclass(frozen=True, kw_only=True)
class NightRules(Rules):
    courts: Courts = setting(Courts(), read_courts)  # noqa: RUF009

    @property
    def pairs_only(self) -> bool:
        """Whether a player needs a fixed partner to be drawn."""
        return False

    def table(self, facts: Facts) -> list[TableRow]:
        """Those who have yet to play come last, and are left out if they have gone."""
        cards, gone = self._scorecards(facts), facts.withdrawn
        played = ranked({n: card for n, card in cards.items() if card.meetings}, self.tiebreaks)
        others = {n: card for n, card in cards.items() if not card.meetings and n not in gone}
        last = len(played) + 1
        return played + [row._replace(rank=last) for row in ranked(others, self.tiebreaks)]

    def joining_round(self, facts: Facts) -> int:
        """A latecomer can be given a game in the round that is being played."""
        return max(1, self.next_round(facts) - 1)

    def rests(self, facts: Facts) -> list[Absence]:
        """Those for the next round, and for the one that is on."""
        following = self.next_round(facts)
        is_on = any(each.is_open and each.round == following - 1 for each in facts.fixtures)
        return [each for each in facts.absences if following - is_on <= each.round <= following]

    def superseded(self, facts: Facts, added: Sequence[Fixture]) -> list[Fixture]:
        """Whoever gets a game in a round no longer sits it out."""
        seated = {(each.round, number) for each in added for number in each.entrants}
        return [each for each in byes(facts.fixtures) if (each.round, *each.entrants) in seated]

    @abstractmethod
    def loose(self, facts: Facts) -> list[Fixture]:
        """What drawing again would take back."""

    def court_for(self, facts: Facts, fixture: Fixture, free: Sequence[int]) -> int | None:
        """Where a game whose players are all free can start now, if anywhere."""
        return next(iter(free), None)

    def is_planned(self, facts: Facts) -> bool:
        """Whether everybody here has had their games drawn."""
        return False

    def carries_on(self, facts: Facts) -> bool:
        """Whether games that are to come start by themselves when a court comes free."""
        return True

    def _scorecards(self, facts: Facts) -> dict[int, Scorecard]:
        return scorecards(facts.seeded, facts.fixtures, self.points)

    def _free_courts(self, facts: Facts) -> list[int]:
        if free := self.courts.free(facts.background.courts_in_use):
            return free
        raise CompetitionError("There is nowhere free to play. Enter a result first.")

    def _breaches(self, others: Facts, fixture: Fixture) -> Iterator[Breach]:
        return breaches.twice_in_round(games(others.fixtures), fixture)


def available(facts: Facts, round: int) -> list[int]:
    """Those who are here, aren't resting, and have no other competition's fixture to play."""
    return [number for number in facts.present(round) if number not in facts.background.engaged]


def games(fixtures: Iterable[Fixture]) -> list[Fixture]:
    return [each for each in fixtures if each.state is not State.BYE]


def byes(fixtures: Iterable[Fixture]) -> list[Fixture]:
    return [each for each in fixtures if each.state is State.BYE]


def entrants_in(fixtures: Iterable[Fixture]) -> set[int]:
    return {number for each in fixtures for number in each.entrants}


def round_of(
    round: int, matches: Iterable[tuple[int, Match]], sitting_out: Iterable[int], day: date
) -> list[Fixture]:
    """Each match comes with the court that is meant for it."""
    return [
        *(Fixture(round, sides, order=court, date=day) for court, sides in matches),
        *(bye(round, each, day) for each in sitting_out),
    ]


def bye(round: int, entrant: int, day: date | None) -> Fixture:
    return Fixture(round, ((entrant,),), State.BYE, order=0, date=day)


def check_enough(free: Sequence[int], least: int) -> None:
    if len(free) < least:
        raise CompetitionError(
            f"A game needs at least {least} who are free to play. "
            "Check in more, or enter the result of a game that is on."
        )
