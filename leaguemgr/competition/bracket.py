"""A knockout's bracket, derived from its fixtures. They are those that are in no group."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date
from typing import NamedTuple

from leaguemgr.competition.breaches import Breach, Rule, broken, twice_in_round
from leaguemgr.competition.facts import NO_GROUP, Facts, Fixture, drawn, forfeited


class BracketMatch(NamedTuple):
    """A place in the bracket. Its winner goes on to place (order + 1) // 2 in the next round."""

    round: int
    order: int
    due: tuple[int | None, ...]  # who has won through from each of the two matches before it
    ready: bool  # both of those are settled, though a double forfeit sends nobody
    fixtures: Sequence[Fixture]  # any after the first are deciders
    for_third: bool = False

    @property
    def entrants(self) -> tuple[int, ...]:
        """Who plays here, which a change by hand can make differ from who is due."""
        if self.fixtures:
            return self.fixtures[0].entrants
        return tuple(number for number in self.due if number is not None)

    @property
    def decisive(self) -> Fixture | None:
        return next((f for f in self.fixtures if not f.is_open and not f.is_drawn), None)

    @property
    def settled(self) -> bool:
        return self.decisive is not None or (self.ready and not self.entrants)

    @property
    def winner(self) -> int | None:
        fixture = self.decisive
        if fixture is None or fixture.winning_side is None:
            return None
        return fixture.entrants[fixture.winning_side]

    @property
    def loser(self) -> int | None:
        winner = self.winner
        return None if winner is None else next((n for n in self.entrants if n != winner), None)


def seeding(entrants: int) -> list[int]:
    """The seeds, from 0, down the smallest bracket that holds them. Any beyond them are byes."""
    seeds = [0]
    while len(seeds) < entrants:
        seeds = [each for seed in seeds for each in (seed, 2 * len(seeds) - 1 - seed)]
    return seeds


def first_round(seeded: Sequence[int], round: int, day: date) -> list[Fixture]:
    seeds = seeding(len(seeded))
    return [
        drawn(round, [seeded[seed] for seed in pair if seed < len(seeded)], order, day)
        for order, pair in enumerate(zip(seeds[::2], seeds[1::2], strict=True), 1)
    ]


def bracket(facts: Facts, third_place: bool = False) -> list[list[BracketMatch]]:
    """Each round's matches, from the top. A match for third place comes after the final."""
    at: dict[tuple[int, int], list[Fixture]] = defaultdict(list)
    for fixture in facts.fixtures:
        if fixture.group == NO_GROUP:
            at[fixture.round, fixture.order].append(fixture)
    if not at:
        return []
    start = min(at)[0]
    size = len(seeding(max(order for round, order in at if round == start)))
    rounds = [
        [BracketMatch(start, order, (), True, at[start, order]) for order in range(1, size + 1)]
    ]
    while size > 1:
        size, before, round = size // 2, rounds[-1], start + len(rounds)
        matches = []
        for order, (a, b) in enumerate(zip(before[::2], before[1::2], strict=True), 1):
            ready = a.settled and b.settled
            matches.append(
                BracketMatch(round, order, (a.winner, b.winner), ready, at[round, order])
            )
        if size == 1 and (third_place or at[round, 2]):
            losers = tuple(match.loser for match in before)
            matches.append(
                BracketMatch(round, 2, losers, matches[0].ready, at[round, 2], for_third=True)
            )
        rounds.append(matches)
    return rounds


def advance(facts: Facts, day: date, third_place: bool = False) -> list[Fixture]:
    """The fixtures whose sides are now known, and a decider, sides reversed, after a draw."""
    added: list[Fixture] = []
    gone = facts.withdrawn
    while True:  # a bye or a walkover settles its match at once, and may ready the next
        rounds = bracket(facts._replace(fixtures=[*facts.fixtures, *added]), third_place)
        new = [
            forfeited(drawn(match.round, pair, match.order, day), gone)
            for matches in rounds
            for match in matches
            if (pair := _to_pair(match))
        ]
        if not new:
            return added
        added += new


def _to_pair(match: BracketMatch) -> tuple[int, ...]:
    if not match.fixtures:
        return match.entrants if match.ready else ()
    return match.fixtures[-1].entrants[::-1] if all(f.is_drawn for f in match.fixtures) else ()


def affected(facts: Facts, changed: Fixture) -> list[Fixture]:
    """The later fixtures, played or not, that rest on a result as it was."""
    before = [match for matches in bracket(facts) for match in matches]
    kept = [changed if each.id == changed.id else each for each in facts.fixtures]
    lost = _placed_by_hand(before, changed)
    kept = [each for each in kept if each not in lost]
    while True:
        now = {(m.round, m.order): m for r in bracket(facts._replace(fixtures=kept)) for m in r}
        stale = [f for old in before for f in _stale(old, now.get((old.round, old.order)), changed)]
        if not stale:
            return lost
        lost += stale
        kept = [each for each in kept if each not in stale]


def _placed_by_hand(before: Sequence[BracketMatch], changed: Fixture) -> list[Fixture]:
    """Once an earlier winner changes, a later pairing by hand could seat somebody twice."""
    was = next((m for m in before if m.decisive and m.decisive.id == changed.id), None)
    if was is None:
        return []
    now = was._replace(fixtures=[changed])
    if now.settled and now.winner == was.winner:
        return []
    later = (match for match in before if match.round > was.round)
    return [f for m in later if set(m.entrants) != set(m.due) - {None} for f in m.fixtures]


def still_in(facts: Facts, but_round: int) -> set[int]:
    """Those who have a match to come, other than a fixture of this round."""
    matches = (match for matches in bracket(facts) for match in matches if not match.settled)
    return {n for m in matches if m.round != but_round or not m.fixtures for n in m.entrants}


def _stale(old: BracketMatch, new: BracketMatch | None, changed: Fixture) -> Sequence[Fixture]:
    if new is None:
        return ()
    if (old.due, old.ready) != (new.due, new.ready):
        return new.fixtures
    if changed in new.fixtures and not changed.is_drawn:
        return new.fixtures[new.fixtures.index(changed) + 1 :]
    return ()


def breaches(others: Facts, fixture: Fixture) -> Iterator[Breach]:
    elsewhere = (each for each in others.fixtures if each.order != fixture.order)
    yield from twice_in_round(elsewhere, fixture)
    for matches in bracket(others._replace(fixtures=[*others.fixtures, fixture]))[1:]:
        for match in matches:
            if fixture in match.fixtures:
                strangers = (number for number in fixture.entrants if number not in match.due)
                yield from broken(Rule.NOT_THROUGH, strangers)
