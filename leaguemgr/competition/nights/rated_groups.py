"""Groups of similar strength, in which everybody meets once."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import chain
from statistics import mean

import numpy as np

from leaguemgr.competition import groups
from leaguemgr.competition.facts import LARGEST_GROUP, CompetitionError, Facts, Fixture, drawn
from leaguemgr.competition.nights.order_of_play import Pair, in_rounds
from leaguemgr.competition.nights.rules import NightRules, available, entrants_in
from leaguemgr.competition.round_robin import order_of_play, split_by_rating
from leaguemgr.competition.rules import tiebreaks_setting
from leaguemgr.competition.settings import whole, yes_or_no
from leaguemgr.competition.table import TableRow
from leaguemgr.competition.tiebreaks import HEAD_TO_HEAD, POINT_DIFFERENCE, TieBreak

_FEWEST_FOR_A_LATE_GROUP = 3


@dataclass(frozen=True, kw_only=True)
class RatedGroups(NightRules):
    name = "groups"
    description = "Players or fixed pairs are put in groups by rating, and each group plays all."
    scheduled = True

    tiebreaks: tuple[TieBreak, ...] = tiebreaks_setting(HEAD_TO_HEAD, POINT_DIFFERENCE)
    size: int = whole(4, 2, LARGEST_GROUP)
    doubles: bool = yes_or_no(False)  # only fixed pairs are drawn

    @property
    def in_pairs(self) -> bool:
        return self.doubles

    @property
    def pairs_only(self) -> bool:
        return self.doubles

    def draw(self, facts: Facts, day: date) -> list[Fixture]:
        """Games that haven't begun keep their pairs, and are put in order again with the new."""
        by_group, here = _by_group(facts.fixtures), set(facts.remaining())
        going = {g: entrants_in(own) & here for g, own in by_group.items() if _any_open(own)}
        to_play: dict[int, list[Pair]] = {}
        for group, members in self._placed(facts, going).items():
            own = by_group.get(group, [])
            begun = [set(each.entrants) for each in own if not _is_to_come(each)]
            pairs = chain.from_iterable(order_of_play([n for n in facts.seeded if n in members]))
            to_play[group] = [pair for pair in pairs if set(pair) not in begun]
        if sum(map(len, to_play.values())) <= sum(map(_is_to_come, facts.fixtures)):
            raise CompetitionError(
                f"A group needs at least two {'pairs' if self.doubles else 'entrants'} who are "
                "free to play. Check in more, or wait for a group to finish."
            )
        first = max((f.round for f in facts.fixtures if not _is_to_come(f)), default=0) + 1
        return [
            drawn(round, pair, court, day, group)
            for round, games in enumerate(in_rounds(to_play, self.courts.limit), first)
            for court, (group, pair) in enumerate(games, 1)
        ]

    def table(self, facts: Facts) -> list[TableRow]:
        """Whoever was grouped again has a row in each of their groups."""
        rows: list[TableRow] = []
        for group, own in _by_group(facts.fixtures).items():
            members = entrants_in(own)
            rows += groups.tables(self, {group: [n for n in facts.seeded if n in members]}, own)
        return rows or super().table(facts)

    def superseded(self, facts: Facts, added: Sequence[Fixture]) -> list[Fixture]:
        return [each for each in facts.fixtures if _is_to_come(each)]

    def loose(self, facts: Facts) -> list[Fixture]:
        by_group = _by_group(facts.fixtures).values()
        return [each for own in by_group if all(f.is_open for f in own) for each in own]

    def is_planned(self, facts: Facts) -> bool:
        return entrants_in(facts.fixtures).issuperset(available(facts, facts.next_round))

    def _placed(self, facts: Facts, going: dict[int, set[int]]) -> dict[int, set[int]]:
        """The groups that are going, with any latecomers, and the new ones."""
        taken = set[int]().union(*going.values())
        free = [number for number in available(facts, facts.next_round) if number not in taken]
        grouped = entrants_in(facts.fixtures)
        late = [number for number in free if number not in grouped] if going else []
        rating = {number: each[0] for number, each in facts.background.ratings.items()}
        if 0 < len(late) < min(self.size, _FEWEST_FOR_A_LATE_GROUP):
            level = {group: mean(rating[n] for n in members) for group, members in going.items()}
            for number in late:
                going[min(level, key=lambda group: abs(level[group] - rating[number]))].add(number)
            return going
        free = late or free
        if len(free) < 2:
            return going
        parts = split_by_rating(np.array([rating[number] for number in free]), self.size)
        first = max((each.group for each in facts.fixtures), default=0) + 1
        return going | {g: {free[at] for at in part} for g, part in enumerate(parts, first)}


def _by_group(fixtures: Iterable[Fixture]) -> dict[int, list[Fixture]]:
    by_group: dict[int, list[Fixture]] = defaultdict(list)
    for each in fixtures:
        by_group[each.group].append(each)
    return dict(sorted(by_group.items()))


def _any_open(fixtures: Iterable[Fixture]) -> bool:
    return any(each.is_open for each in fixtures)


def _is_to_come(fixture: Fixture) -> bool:
    return fixture.is_open and not fixture.court
