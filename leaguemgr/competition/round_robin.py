"""All play all by Berger tables, in groups that may lead to a knockout."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, timedelta

import numpy as np

from leaguemgr.competition import bracket, breaches, groups
from leaguemgr.competition.breaches import Breach
from leaguemgr.competition.facts import (
    LARGEST_GROUP,
    MOST_ENTRANTS,
    NO_GROUP,
    CompetitionError,
    Facts,
    Fixture,
    drawn,
)
from leaguemgr.competition.knockout import Knockout
from leaguemgr.competition.rules import Level, Rules, check_field, check_results, tiebreaks_setting
from leaguemgr.competition.settings import whole
from leaguemgr.competition.table import TableRow
from leaguemgr.competition.tiebreaks import (
    HEAD_TO_HEAD,
    OF_SCORES,
    SONNEBORN_BERGER,
    WINS,
    TieBreak,
)
from leaguemgr.rating.values import Floats

_Rounds = Sequence[Sequence[tuple[int, ...]]]


@dataclass(frozen=True, kw_only=True)
class RoundRobin(Rules):
    name = "round-robin"
    description = "Everybody plays everybody, in one group or in several that lead to a knockout."
    has_bracket = scheduled = True

    tiebreaks: tuple[TieBreak, ...] = tiebreaks_setting(
        HEAD_TO_HEAD, WINS, *OF_SCORES, SONNEBORN_BERGER
    )
    cycles: int = whole(1, 1, 12)
    groups: int = whole(1, 1, MOST_ENTRANTS // 2)
    qualify: int = whole(0, 0, LARGEST_GROUP)
    every: int = whole(7, 0, 366)

    def draw(self, facts: Facts, day: date) -> list[Fixture]:
        """First the whole schedule, then any latecomers' games, then the knockout."""
        if any(fixture.group == NO_GROUP for fixture in facts.fixtures):
            return Knockout().draw(facts, day)
        check_field(facts, facts.remaining())
        if not facts.fixtures:
            return self._schedule(facts.remaining(), day)
        return self._for_latecomers(facts, day) or self._knockout(facts, day)

    def table(self, facts: Facts) -> list[TableRow]:
        """The groups' tables. Before the draw, they are the groups that it would make."""
        drawn_into = groups.members(facts.seeded, facts.fixtures)
        members = drawn_into or groups.snake(facts.remaining(), self.groups)
        return groups.tables(self, members, facts.fixtures)

    def advance(self, facts: Facts, day: date) -> list[Fixture]:
        return bracket.advance(facts, day)

    def affected(self, facts: Facts, changed: Fixture) -> list[Fixture]:
        """A group's result affects the whole knockout, if it changes who qualified, or where."""
        if changed.group == NO_GROUP:
            return bracket.affected(facts, changed)
        knockout = [each for each in facts.fixtures if each.group == NO_GROUP]
        after = facts.with_fixture(changed)
        return knockout if knockout and self._qualifiers(facts) != self._qualifiers(after) else []

    def left_to_seeding(self, facts: Facts) -> list[Level]:
        unfinished = any(each.is_open or each.group == NO_GROUP for each in facts.fixtures)
        if unfinished or not (self.qualify and facts.fixtures):
            return []
        through = {number for best in self._qualifiers(facts) for number in best}
        tiers = {number: int(number not in through) for number in facts.remaining()}
        return groups.parted_by_seed(self.table(facts), tiers)

    def _schedule(self, seeded: list[int], day: date) -> list[Fixture]:
        if len(seeded) < 2 * self.groups:
            raise CompetitionError(
                f"{self.groups} groups need at least {2 * self.groups} entrants. "
                "Enter more, or set fewer groups."
            )
        members = groups.snake(seeded, self.groups)
        groups.check_group(max(map(len, members.values())))
        return self._dated({g: berger(each, self.cycles) for g, each in members.items()}, 1, day)

    def _for_latecomers(self, facts: Facts, day: date) -> list[Fixture]:
        """Each joins the smallest group, and meets its members in further rounds."""
        gone, members = facts.withdrawn, groups.members(facts.seeded, facts.fixtures)
        placed = {number for each in members.values() for number in each}
        rounds: dict[int, list[list[tuple[int, ...]]]] = {group: [] for group in members}
        for late in (number for number in facts.remaining() if number not in placed):
            group = min(members, key=lambda each: len(set(members[each]) - gone))
            others = [number for number in members[group] if number not in gone]
            groups.check_group(len(others) + 1)
            rounds[group] += [
                [(other, late) if (turn + cycle) % 2 else (late, other)]
                for cycle in range(self.cycles)
                for turn, other in enumerate(others)
            ]
            members[group].append(late)
        return self._dated(dict(rounds), facts.next_round, day)

    def _dated(self, rounds: dict[int, _Rounds], start: int, day: date) -> list[Fixture]:
        fixtures = [
            drawn(start + turn, pair, order, day + timedelta(turn * self.every), group)
            for group, own in rounds.items()
            for turn, pairs in enumerate(own)
            for order, pair in enumerate(pairs, 1)
        ]
        return sorted(fixtures, key=lambda fixture: fixture.round)

    def _knockout(self, facts: Facts, day: date) -> list[Fixture]:
        if not self.qualify:
            raise CompetitionError(
                "Every round has been drawn. To go on to a knockout, set how many qualify."
            )
        check_results((f for f in facts.fixtures if f.is_open), "Enter them, or record forfeits.")
        seeded = groups.seeded_apart(self._qualifiers(facts))
        if len(seeded) < 2:
            raise CompetitionError("A knockout needs at least two entrants. Let more qualify.")
        opening = bracket.first_round(seeded, facts.next_round, day)
        return opening + self.advance(facts._replace(fixtures=opening), day)

    def _qualifiers(self, facts: Facts) -> list[list[int]]:
        orders = groups.finishing_orders(self.table(facts), facts.withdrawn)
        return [order[: self.qualify] for order in orders]

    def _breaches(self, others: Facts, fixture: Fixture) -> Iterator[Breach]:
        if fixture.group == NO_GROUP:
            yield from bracket.breaches(others, fixture)
            return
        in_groups = [each for each in others.fixtures if each.group != NO_GROUP]
        yield from breaches.twice_in_round((f for f in in_groups if len(f.sides) == 2), fixture)
        yield from breaches.other_group(in_groups, fixture)
        yield from breaches.rematch(in_groups, fixture, allowed=self.cycles)


def berger(group: Sequence[int], cycles: int = 1) -> list[list[tuple[int, ...]]]:
    """Each round's pairs, and last any bye. Each cycle reverses the colours of the one before."""
    once: list[list[tuple[int, ...]]] = [
        [*pairs, *((number,) for number in set(group).difference(*pairs))]
        for pairs in order_of_play(group)
    ]
    rounds = []
    for cycle in range(cycles):
        rounds += [[pair[::-1] if cycle % 2 else pair for pair in pairs] for pairs in once]
        # The last two rounds change places, or somebody would have one colour three times running
        # as the next cycle starts. With four players, that holds only if every other cycle does it.
        swap = cycles > 1 and cycle % 2 == 0 if len(group) == 4 else cycle < cycles - 1
        if swap and len(once) > 1:
            rounds[-2], rounds[-1] = rounds[-1], rounds[-2]
    return rounds


def split_by_rating(rating: Floats, size: int) -> list[list[int]]:
    """Groups of at most `size`, as even as can be, strongest first. Nobody is left alone."""
    groups = max(1, min(-(-len(rating) // size), len(rating) // 2))
    return [part.tolist() for part in np.array_split(np.argsort(-rating, kind="stable"), groups)]


def order_of_play(group: Sequence[int]) -> list[list[tuple[int, int]]]:
    """Berger's rounds: each two meet once, with first and second shared out evenly.

    On a circle with an odd number of places, those whose places add up alike meet in the same
    round. Whoever is left over sits out, or in an even group meets the one outside the circle.
    """
    places = len(group) - 1 + len(group) % 2
    rounds = []
    for turn in range(places):
        centre = turn * (places + 1) // 2 % places
        games = [
            (group[(centre + step) % places], group[(centre - step) % places])
            for step in range(1, places // 2 + 1)
        ]
        if places < len(group):
            extra = group[centre], group[-1]
            games.insert(0, extra if turn % 2 == 0 else (extra[1], extra[0]))
        rounds.append(games)
    return rounds
