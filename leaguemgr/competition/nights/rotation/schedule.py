"""A whole schedule of doubles in which partners rotate."""

from collections.abc import Mapping, Sequence
from math import comb

import numpy as np
from numpy.random import RandomState

from leaguemgr.competition.facts import CompetitionError
from leaguemgr.competition.nights.rotation.courts_and_ends import spread_over_courts_and_ends
from leaguemgr.competition.nights.rotation.seating import LEFT, Seating
from leaguemgr.competition.nights.rotation.sit_outs import LONGEST_WAIT, SatOut, fair_seats
from leaguemgr.competition.nights.rotation.swap_search import improved
from leaguemgr.competition.nights.rotation.whist import whist
from leaguemgr.rating.values import Ints

Match = tuple[tuple[int, int], tuple[int, int]]


def schedule(
    players: Sequence[int],
    courts: int,
    rounds: int,
    earlier: Sequence[Match] = (),
    sat_out: Mapping[int, int] = {},
    *,
    seed: int = 0,
) -> list[list[Match]]:
    """Further rounds, each with its matches in the order of the courts.

    `earlier` has tonight's matches so far, oldest first, and may name people who have left.
    `sat_out` has how many rounds each player has sat out. In order of weight: sit-outs are even,
    partners aren't repeated, opponents aren't repeated, and nobody sits out twice running. That
    comes last because it would keep two halves of the players apart if half of them sit out.
    """
    in_use = _courts_in_use(len(players), courts)
    if rounds < 1:
        return []
    number = {player: index for index, player in enumerate(players)}
    played = np.array([number.get(p, LEFT) for a, b in earlier for p in (*a, *b)], np.intp)
    played = played.reshape(-1, 4)
    so_far = SatOut(
        times=np.array([sat_out.get(player, 0) for player in players]),
        running=_rounds_waited(players, courts, earlier),
    )
    random = RandomState(seed)  # Unlike a Generator's, its numbers are the same in every version.
    seats = _rest_of_whist(so_far, in_use, rounds, played)
    if seats is None:
        seats = fair_seats(so_far, in_use, rounds, random)
    seats = improved(Seating(seats, in_use, played), so_far, random)
    matches = seats[:, : 4 * in_use].reshape(rounds, in_use, 4)
    return [
        [((players[a], players[b]), (players[c], players[d])) for a, b, c, d in round]
        for round in spread_over_courts_and_ends(matches, len(players), played).tolist()
    ]


def full_rounds(players: int, courts: int) -> int:
    """The most rounds in which no partner need be repeated."""
    return comb(players, 2) // (2 * _courts_in_use(players, courts))


def _courts_in_use(players: int, courts: int) -> int:
    if players < 4:
        raise CompetitionError("Rotating doubles needs at least four players. Enter more.")
    if courts < 1:
        raise CompetitionError("Rotating doubles needs at least one court.")
    return min(courts, players // 4)


def _rounds_waited(players: Sequence[int], courts: int, earlier: Sequence[Match]) -> Ints:
    """Since each player's last match, up to the longest wait, which is also a latecomer's."""
    waited: dict[int, int] = {}
    for wait in range(LONGEST_WAIT):
        on_court = _in_last_round(courts, earlier)
        waited = dict.fromkeys(on_court, wait) | waited
        earlier = earlier[: len(earlier) - len(on_court) // 4]
    return np.array([waited.get(player, LONGEST_WAIT if waited else 0) for player in players])


def _in_last_round(courts: int, earlier: Sequence[Match]) -> set[int]:
    """The last round is taken to be the latest matches that could have been on at once."""
    on_court: set[int] = set()
    for first, second in reversed(earlier[-courts:]):
        if not on_court.isdisjoint(first + second):
            break
        on_court.update(first + second)
    return on_court


def _rest_of_whist(so_far: SatOut, courts: int, rounds: int, played: Ints) -> Ints | None:
    """The next rounds of a whist design, if the night has followed one so far and needs most of
    it. For a shorter night, the search does better from a random start."""
    players, done = len(so_far.times), len(played) // courts
    if courts < players // 4 or 4 * (done + rounds) < 3 * full_rounds(players, courts):
        return None
    if (design := whist(players)) is None:
        return None
    past, to_come = np.split(np.resize(design, (done + rounds, players)), [done])
    playing, sitting = np.hsplit(past, [4 * courts])
    same_sit_outs = np.ptp(so_far.times - np.bincount(sitting.ravel(), minlength=players)) == 0
    return to_come if same_sit_outs and _unordered(playing) == _unordered(played) else None


def _unordered(matches: Ints) -> list[list[list[int]]]:
    return sorted(sorted(map(sorted, sides)) for sides in matches.reshape(-1, 2, 2).tolist())
