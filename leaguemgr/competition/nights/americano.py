"""An Americano: a whole schedule of changing partners, planned again as people come and go."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from leaguemgr.competition.facts import CompetitionError, Facts, Fixture, State
from leaguemgr.competition.nights.rotating import RotatingDoubles
from leaguemgr.competition.nights.rotation.schedule import full_rounds, schedule
from leaguemgr.competition.nights.rules import available, check_enough, entrants_in, games, round_of
from leaguemgr.competition.settings import whole

_LONGEST_BY_DEFAULT = 15


@dataclass(frozen=True, kw_only=True)
class Americano(RotatingDoubles):
    name = "americano"
    description = "Everybody has a new partner in each round, and keeps their side's points."
    scheduled = True

    rounds: int | None = whole(None, 1, 60)

    def draw(self, facts: Facts, day: date) -> list[Fixture]:
        """Rounds that have begun stand, though a game is added where there is room for one."""
        check_enough(facts.remaining(), 4)
        if self.is_planned(facts):
            raise CompetitionError(
                "Every round has been drawn for those who are here. To play on, set more rounds."
            )
        following = self.next_round(facts)
        kept = [each for each in facts.fixtures if each.round < following]
        idle, spare = self._idle(facts), self._spare(facts)
        added = games(_plan(facts, kept, idle, spare, range(following - 1, following), day))
        left = range(following, self.last_round(facts) + 1)
        # Only the next round can have somebody resting.
        resting = any(each.round == following for each in facts.absences)
        for rounds in filter(None, (left[:resting], left[resting:])):
            playing, courts = available(facts, rounds[0]), range(1, self.courts.limit + 1)
            check_enough(playing, 4)
            added += _plan(facts, kept + added, playing, courts, rounds, day)
        if not added:
            raise CompetitionError(
                f"Round {following - 1} is the last. To play on, set more rounds."
            )
        return added

    def last_round(self, facts: Facts) -> int:
        """By default, as many as allow everybody a new partner each time."""
        here = max(4, len(facts.remaining()))
        return self.rounds or min(full_rounds(here, self._games(here)), _LONGEST_BY_DEFAULT)

    def next_round(self, facts: Facts) -> int:
        """The first that hasn't begun. One begins as the round before it ends."""
        played = games(facts.fixtures)
        current = min((each.round for each in played if each.is_open), default=0)
        return max([current, *(f.round for f in played if f.court or not f.is_open)]) + 1

    def is_planned(self, facts: Facts) -> bool:
        """Whether the schedule suits those who are here now, and the courts."""
        following, last = self.next_round(facts), self.last_round(facts)
        if not facts.fixtures or facts.next_round > max(following, last + 1):
            return False
        for round in range(following, last + 1):
            here, drawn = available(facts, round), [f for f in facts.fixtures if f.round == round]
            if entrants_in(drawn) != set(here) or len(games(drawn)) != self._games(len(here)):
                return False
        return len(self._idle(facts)) < 4 or not self._spare(facts)

    def superseded(self, facts: Facts, added: Sequence[Fixture]) -> list[Fixture]:
        following = self.next_round(facts)
        later = [each for each in facts.fixtures if each.round >= following]
        return later + [f for f in super().superseded(facts, added) if f.round < following]

    def loose(self, facts: Facts) -> list[Fixture]:
        done = [f.round for f in facts.fixtures if not f.is_open and f.state is not State.BYE]
        return [each for each in facts.fixtures if each.round > max(done, default=0)]

    def carries_on(self, facts: Facts) -> bool:
        on_court = any(each.is_open and each.court for each in facts.fixtures)
        return not on_court and self.is_planned(facts)

    def _games(self, players: int) -> int:
        return min(self.courts.limit, players // 4)

    def _current(self, facts: Facts) -> list[Fixture]:
        current = self.next_round(facts) - 1
        return games(each for each in facts.fixtures if each.round == current)

    def _idle(self, facts: Facts) -> list[int]:
        """Those with no game in the round that is on, and none left from before."""
        current = self._current(facts)
        if not any(each.is_open for each in current):
            return []
        busy = entrants_in([*current, *(f for f in facts.fixtures if f.is_open and f.court)])
        return [number for number in available(facts, current[0].round) if number not in busy]

    def _spare(self, facts: Facts) -> list[int]:
        return self.courts.free({each.order for each in self._current(facts)})


def _plan(
    facts: Facts,
    before: Sequence[Fixture],
    players: Sequence[int],
    courts: Sequence[int],
    rounds: range,
    day: date,
) -> list[Fixture]:
    if not (at_once := min(len(courts), len(players) // 4)):
        return []
    in_order = sorted(games(before), key=lambda each: each.round)
    earlier = [((a, b), (c, d)) for (a, b), (c, d) in (each.sides for each in in_order)]
    planned = schedule(players, at_once, len(rounds), earlier, _sat_out(facts, before, rounds[0]))
    fixtures = []
    for round, matches in zip(rounds, planned, strict=True):
        playing = {number for match in matches for side in match for number in side}
        sitting_out = [number for number in players if number not in playing]
        fixtures += round_of(round, zip(courts, matches, strict=False), sitting_out, day)
    return fixtures


def _sat_out(facts: Facts, before: Sequence[Fixture], round: int) -> dict[int, int]:
    """A latecomer counts as having sat out as often as anybody, and so goes on next."""
    played = Counter(n for f in games(before) if f.round < round for n in f.entrants)
    here = [each for each in facts.entrants if not each.withdrawn]
    missed = {each.number: round - 1 - played[each.number] for each in here}
    most = max((missed[each.number] for each in here if each.joined == 1), default=0)
    return {number: min(times, most) for number, times in missed.items()}
