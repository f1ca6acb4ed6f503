"""A Mexicano: each round regroups the players in fours by the table."""

from dataclasses import dataclass
from datetime import date

from leaguemgr.competition.facts import Facts, Fixture, State
from leaguemgr.competition.nights.rotating import RotatingDoubles
from leaguemgr.competition.nights.rules import available, check_enough, round_of
from leaguemgr.competition.nights.turns import turns
from leaguemgr.competition.rules import check_results
from leaguemgr.competition.settings import one_of

_SPLITS = {"1+4": ((0, 3), (1, 2)), "1+3": ((0, 2), (1, 3))}


@dataclass(frozen=True, kw_only=True)
class Mexicano(RotatingDoubles):
    name = "mexicano"
    description = "Partners change, and each round regroups the players in fours by their points."

    split: str = one_of("1+4", **{name: name for name in _SPLITS})

    def draw(self, facts: Facts, day: date) -> list[Fixture]:
        """Those who are level in the table, as all are at first, stand in order of rating."""
        round, turn = facts.next_round, turns(facts)
        check_results((each for each in facts.fixtures if each.is_open), "Enter them first.")
        free = set(available(facts, round))
        ranking = [row.entrant for row in self.table(facts) if row.entrant in free]
        check_enough(ranking, 4)
        courts = self._free_courts(facts)[: len(ranking) // 4]
        sat_out = facts.background.last_byes
        queue = sorted(ranking, key=lambda number: sat_out.get(number, ()), reverse=True)
        sitting_out = sorted(queue, key=turn.__getitem__)[4 * len(courts) :]
        playing = [number for number in ranking if number not in sitting_out]
        fours = (playing[at : at + 4] for at in range(0, len(playing), 4))
        (a, b), (c, d) = _SPLITS[self.split]
        matches = [((four[a], four[b]), (four[c], four[d])) for four in fours]
        return round_of(round, zip(courts, matches, strict=True), sitting_out, day)

    def loose(self, facts: Facts) -> list[Fixture]:
        latest = [each for each in facts.fixtures if each.round == facts.next_round - 1]
        return latest if all(f.is_open or f.state is State.BYE for f in latest) else []
