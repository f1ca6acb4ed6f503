"""What an Americano and a Mexicano share: partners change, and each keeps their side's points."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from leaguemgr.competition.facts import Facts, Fixture
from leaguemgr.competition.nights.rules import NightRules, bye, byes, entrants_in, games
from leaguemgr.competition.points import Points, Scored
from leaguemgr.competition.rules import points_setting, tiebreaks_setting
from leaguemgr.competition.settings import one_of
from leaguemgr.competition.table import Scorecard
from leaguemgr.competition.tiebreaks import POINT_DIFFERENCE, WINS, TieBreak


@dataclass(frozen=True, kw_only=True)
class RotatingDoubles(NightRules):
    by_round = True

    points: Points = points_setting(Scored())  # noqa: RUF009
    tiebreaks: tuple[TieBreak, ...] = tiebreaks_setting(WINS, POINT_DIFFERENCE)
    bye: str = one_of("none", none="none", average="average")  # what a round sat out earns

    @property
    def rotates_partners(self) -> bool:
        return True

    @property
    def pays_sitting_out(self) -> bool:
        return self.bye == "average"

    def court_for(self, facts: Facts, fixture: Fixture, free: Sequence[int]) -> int | None:
        """Each plays their rounds in order, on the court that was printed if that can be had."""
        to_play = [each for each in facts.fixtures if each.is_open]
        for earlier in (each for each in to_play if each.round < fixture.round):
            if earlier.order == fixture.order or set(earlier.entrants) & set(fixture.entrants):
                return None
        if fixture.order in free:
            return fixture.order
        promised = {each.order for each in to_play if each.round == fixture.round}
        return next((court for court in free if court not in promised), None)

    def in_place_of(self, facts: Facts, dropped: Sequence[Fixture]) -> list[Fixture]:
        """A round that hasn't begun will be planned again, or else `left_out` completes it."""
        following, here = self.next_round(facts), set(facts.remaining())
        begun = [each for each in games(dropped) if each.round < following]
        return [bye(f.round, n, f.date) for f in begun for n in f.entrants if n in here]

    def left_out(self, facts: Facts, round: int) -> list[Fixture]:
        drawn = [each for each in facts.fixtures if each.round == round]
        in_time = {each.number for each in facts.entrants if each.joined < round}
        missing = in_time - entrants_in(drawn)
        return [bye(round, n, drawn[0].date) for n in facts.present(round) if n in missing]

    def sat_out(self, facts: Facts) -> Counter[int]:
        """How many rounds each has sat out, of those that have a result."""
        begun = {each.round for each in games(facts.fixtures) if not each.is_open}
        return Counter(f.entrants[0] for f in byes(facts.fixtures) if f.round in begun)

    def _scorecards(self, facts: Facts) -> dict[int, Scorecard]:
        cards = super()._scorecards(facts)
        for number, times in self.sat_out(facts).items() if self.pays_sitting_out else ():
            if played := len(cards[number].meetings):
                cards[number].points += round(times * cards[number].points / played, 1)
        return cards
