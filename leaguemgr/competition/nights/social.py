"""Close, fresh games for whoever is here, on whichever courts are free."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from leaguemgr.competition.facts import Facts, Fixture, State
from leaguemgr.competition.nights.pool import pool_of
from leaguemgr.competition.nights.rules import (
    Match,
    NightRules,
    available,
    check_enough,
    entrants_in,
    games,
    round_of,
)
from leaguemgr.competition.rules import tiebreaks_setting
from leaguemgr.competition.settings import yes_or_no
from leaguemgr.competition.tiebreaks import POINT_DIFFERENCE, TieBreak


@dataclass(frozen=True, kw_only=True)
class Social(NightRules):
    name = "social"
    description = (
        "Whoever is free gets a close game against somebody new, with no waiting for a round."
    )
    by_round = True

    tiebreaks: tuple[TieBreak, ...] = tiebreaks_setting(POINT_DIFFERENCE)
    doubles: bool = yes_or_no(False)

    @property
    def rotates_partners(self) -> bool:
        return self.doubles

    def draw(self, facts: Facts, day: date) -> list[Fixture]:
        """Games that are on are left alone."""
        busy = entrants_in(each for each in facts.fixtures if each.is_open)
        busy |= {each.entrant for each in self.rests(facts)}
        free = [number for number in available(facts, facts.next_round) if number not in busy]
        check_enough(free, 4 if self.doubles else 2)
        courts = self._free_courts(facts)
        matches = self._matches(facts, free, len(courts), day)
        playing = {number for match in matches for side in match for number in side}
        round = _round_for(facts, playing)
        placed = playing | entrants_in(f for f in facts.fixtures if f.round == round)
        sitting_out = [number for number in free if number not in placed]
        return round_of(round, zip(courts, matches, strict=False), sitting_out, day)

    def loose(self, facts: Facts) -> list[Fixture]:
        latest = (each for each in facts.fixtures if each.round == facts.next_round - 1)
        return [f for f in latest if f.state is State.BYE or (f.is_open and not f.fixed)]

    def court_for(self, facts: Facts, fixture: Fixture, free: Sequence[int]) -> int | None:
        return fixture.order if fixture.order in free else next(iter(free), None)

    def _matches(self, facts: Facts, free: list[int], courts: int, day: date) -> list[Match]:
        from leaguemgr.competition.nights import pairing  # its library is slow to import

        pair, size = (pairing.pair_doubles, 4) if self.doubles else (pairing.pair_singles, 2)
        return [
            (tuple(free[at] for at in first), tuple(free[at] for at in second))
            for first, second in pair(pool_of(facts, free, day), min(courts, len(free) // size))
        ]


def _round_for(facts: Facts, playing: set[int]) -> int:
    """They join the round that is on, if none of them has had a game in it."""
    last = facts.next_round - 1
    latest = games(each for each in facts.fixtures if each.round == last)
    joins = any(each.is_open for each in latest) and playing.isdisjoint(entrants_in(latest))
    return last if joins else last + 1
