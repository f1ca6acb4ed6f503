"""What pairing needs to know about those who are free. They are positions in these arrays."""

from collections.abc import Sequence
from datetime import date, timedelta
from typing import Any, NamedTuple, Self

import numpy as np

from leaguemgr.competition.facts import Facts
from leaguemgr.competition.nights.rules import games
from leaguemgr.competition.nights.turns import turns
from leaguemgr.rating.values import Floats, Ints

_A_WEEK = timedelta(days=7)


class RecentMeetings(NamedTuple):
    """Games counted player by player."""

    tonight: Ints
    last_time: Ints  # in the week before, or at the last meeting of a club that meets less often
    lately: Ints


class Pool(NamedTuple):
    rating: Floats
    rd: Floats
    queue: Ints  # the lowest go on first
    spared: Ints  # of those level in the queue, the lowest had better sit out
    lean: Ints  # how many more times they have lately been first than second
    met: RecentMeetings
    partnered: RecentMeetings

    @classmethod
    def fresh(cls, rating: Floats, rd: Floats) -> Self:
        """With no history yet."""
        count = len(rating)
        met, partnered = (RecentMeetings(*np.zeros((3, count, count), np.intp)) for _ in range(2))
        queue, spared, lean = np.zeros((3, count), np.intp)
        return cls(rating, rd, queue, spared, lean, met, partnered)


def pool_of(facts: Facts, free: Sequence[int], day: date) -> Pool:
    known, turn = facts.background, turns(facts)
    pool = Pool.fresh(*np.array([known.ratings[number] for number in free]).T)
    position = {number: index for index, number in enumerate(free)}
    last_day = max((on for on, _ in known.games if on < day), default=day)
    for on, sides in (*known.games, *((day, each.sides) for each in games(facts.fixtures))):
        when = 0 if on == day else 1 if on >= min(last_day, day - _A_WEEK) else 2
        _note(pool, when, *([position[n] for n in side if n in position] for side in sides))
    today = [number for on, sides in known.games if on == day for side in sides for number in side]
    pool.queue[:] = _ranks([turn[number] for number in free])
    pool.spared[:] = _ranks([(known.last_byes.get(n, ()), -today.count(n)) for n in free])
    return pool


def _note(pool: Pool, when: int, first: list[int], second: list[int]) -> None:
    for own, other, lean in ((first, second, 1), (second, first, -1)):
        for player in own:
            pool.lean[player] += lean
            for opponent in other:
                pool.met[when][player, opponent] += 1
        if len(own) == 2:
            pool.partnered[when][own, own[::-1]] += 1


def _ranks(keys: Sequence[Any]) -> list[int]:
    rank = {key: position for position, key in enumerate(sorted(set(keys)))}
    return [rank[key] for key in keys]
