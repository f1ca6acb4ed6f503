"""Putting a table in order: by points, and then by each tie-break in turn."""

from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

_DECIMALS = 6


class TableEntry(NamedTuple):
    id: int
    points: float
    wins: int
    played: int
    points_against: Callable[[Collection[int]], float]  # earned in games with these entries


class TieBreak(NamedTuple):
    words: str  # follows "Ties go to"
    figure: Callable[[TableEntry, Collection[int]], float]  # given the ids of those still tied


WINS = TieBreak("more wins", lambda entry, _: entry.wins)
HEAD_TO_HEAD = TieBreak(
    "points in games between those tied", lambda entry, tied: entry.points_against(tied)
)
FEWER_GAMES = TieBreak("fewer games", lambda entry, _: -entry.played)

_POINTS = TieBreak("more points", lambda entry, _: entry.points)


def in_order(entries: Sequence[TableEntry], tiebreaks: Sequence[TieBreak]) -> Iterator[list[int]]:
    """The ids of those who share each place, best first."""
    return _separated(entries, [_POINTS, *tiebreaks])


def in_words(tiebreaks: Sequence[TieBreak]) -> str:
    return f"Ties go to {', then to '.join(each.words for each in tiebreaks)}."


def _separated(tied: Sequence[TableEntry], tiebreaks: Sequence[TieBreak]) -> Iterator[list[int]]:
    if len(tied) == 1 or not tiebreaks:
        yield [entry.id for entry in tied]
        return
    ids = {entry.id for entry in tied}
    figures = {entry.id: -round(tiebreaks[0].figure(entry, ids), _DECIMALS) for entry in tied}

    def figure(entry: TableEntry) -> float:
        return figures[entry.id]

    for _, level in groupby(sorted(tied, key=figure), key=figure):
        yield from _separated(list(level), tiebreaks[1:])
