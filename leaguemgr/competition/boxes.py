"""A box league. A round is a cycle, and its fixtures are dated on the cycle's last day."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import chain, pairwise

import numpy as np

from leaguemgr.competition import breaches, groups
from leaguemgr.competition.breaches import Breach
from leaguemgr.competition.facts import LARGEST_GROUP, Facts, Fixture, drawn
from leaguemgr.competition.round_robin import order_of_play, split_by_rating
from leaguemgr.competition.rules import Level, Rules, check_field, tiebreaks_setting
from leaguemgr.competition.settings import whole
from leaguemgr.competition.table import TableRow
from leaguemgr.competition.tiebreaks import HEAD_TO_HEAD, OF_SCORES, WINS, TieBreak


@dataclass(frozen=True, kw_only=True)
class Boxes(Rules):
    name = "boxes"
    description = "Small groups play each other in their own time, and then move up or down."
    by_round = in_cycles = True

    tiebreaks: tuple[TieBreak, ...] = tiebreaks_setting(HEAD_TO_HEAD, WINS, *OF_SCORES)
    size: int = whole(5, 2, LARGEST_GROUP)
    move: int = whole(2, 0, LARGEST_GROUP // 2)
    every: int = whole(28, 1, 366)

    def draw(self, facts: Facts, day: date) -> list[Fixture]:
        cycle, due = facts.next_round, day + timedelta(self.every - 1)
        check_field(facts, facts.present(cycle))
        return [
            drawn(cycle, pair, order, due, box)
            for box, members in self.next_boxes(facts).items()
            for order, pair in enumerate(chain.from_iterable(order_of_play(members)), 1)
        ]

    def table(self, facts: Facts) -> list[TableRow]:
        """The latest cycle's. Before the first draw, the boxes that it would make."""
        if not facts.fixtures:
            return groups.tables(self, self.next_boxes(facts), ())
        return self.table_of(facts, facts.next_round - 1)

    def table_of(self, facts: Facts, cycle: int) -> list[TableRow]:
        fixtures = [each for each in facts.fixtures if each.round == cycle]
        return groups.tables(self, groups.members(facts.seeded, fixtures), fixtures)

    def next_boxes(self, facts: Facts) -> dict[int, list[int]]:
        """After the moves, with each joiner as far down as their seed is among those playing."""
        cycle = facts.next_round
        playing = facts.present(cycle)
        gone = set(facts.seeded).difference(playing)
        order = self._moved(groups.finishing_orders(self.table_of(facts, cycle - 1), gone))
        staying = set(order)
        for position, number in enumerate(playing):
            if number not in staying:
                order.insert(position, number)
        parts = split_by_rating(-np.arange(len(order), dtype=float), self.size)
        return {box: [order[each] for each in part] for box, part in enumerate(parts, 1)}

    def left_to_seeding(self, facts: Facts) -> list[Level]:
        if not facts.fixtures:
            return []
        tiers = {n: box for box, members in self.next_boxes(facts).items() for n in members}
        return groups.parted_by_seed(self.table(facts), tiers)

    def upsets_later_draws(self, facts: Facts, old: Fixture, new: Fixture) -> bool:
        """Only if somebody would have gone into another box."""
        then = facts._replace(fixtures=[f for f in facts.fixtures if f.round <= old.round])
        was, now = (self.next_boxes(each).values() for each in (then, then.with_fixture(new)))
        return list(map(set, was)) != list(map(set, now))

    def _moved(self, boxes: list[list[int]]) -> list[int]:
        for upper, lower in pairwise(boxes):
            # No more than half a box moves each way, so that nobody moves twice.
            if count := min(self.move, len(upper) // 2, len(lower) // 2):
                upper[-count:], lower[:count] = lower[:count], upper[-count:]
        return list(chain.from_iterable(boxes))

    def _breaches(self, others: Facts, fixture: Fixture) -> Iterator[Breach]:
        in_cycle = [each for each in others.fixtures if each.round == fixture.round]
        yield from breaches.other_group(in_cycle, fixture)
        yield from breaches.rematch(in_cycle, fixture)
