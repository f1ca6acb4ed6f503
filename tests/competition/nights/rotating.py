"""Counts what a schedule of rotating doubles repeats, sharing no code with the search."""

from collections import Counter
from itertools import pairwise, product

GOALS = [
    # players, courts, rounds, the most meetings as opponents beyond a pair's first
    (8, 2, 7, 28),
    (12, 2, 8, 5),
    (12, 3, 8, 31),
    (16, 3, 8, 4),
    (16, 4, 8, 15),
    (22, 4, 8, 1),
]

MIXING = [
    # players, courts, rounds, with half or more sitting out and room for no repeated opponent
    (8, 1, 6),
    (16, 2, 8),
    (24, 3, 12),
    (12, 1, 12),
    (20, 2, 12),
    (24, 2, 12),
]


def matches(rounds):
    return [match for round in rounds for match in round]


def partners(rounds):
    return Counter(frozenset(side) for match in matches(rounds) for side in match)


def opponents(rounds):
    return Counter(frozenset(pair) for match in matches(rounds) for pair in product(*match))


def repeats(meetings):
    return meetings.total() - len(meetings)


def playing(round):
    return [player for match in round for side in match for player in side]


def sitting(players, round):
    return set(players).difference(playing(round))


def sit_outs(players, rounds):
    return Counter(player for round in rounds for player in sitting(players, round))


def widest_gap_in_sit_outs(players, rounds, sat_out=()):
    """The most by which two players' sit-outs differ after any round."""
    counts, gaps = Counter(dict.fromkeys(players, 0) | dict(sat_out)), []
    for round in rounds:
        counts.update(sitting(players, round))
        gaps.append(max(counts[p] for p in players) - min(counts[p] for p in players))
    return max(gaps)


def three_running(players, rounds):
    out = [sitting(players, round) for round in rounds]
    return sum(len(a & b & c) for a, b, c in zip(out, out[1:], out[2:], strict=False))


def twice_running(players, rounds):
    return sum(len(sitting(players, a) & sitting(players, b)) for a, b in pairwise(rounds))
