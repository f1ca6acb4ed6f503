"""Putting a table in order: by points, and then by each tie-break in turn."""

import math
from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from leaguemgr.competition.facts import CompetitionError, Fixture

_DECIMALS = 6


class Totals(NamedTuple):
    sets_won: float = 0
    sets_lost: float = 0
    scored: float = 0
    conceded: float = 0


class Opposition(NamedTuple):
    """The figures that come from opponents' points."""

    buchholz_cut1: float = 0
    buchholz: float = 0
    sonneborn_berger: float = 0


class TableEntry(NamedTuple):
    id: int
    points: float
    wins: int
    played: int
    points_against: Callable[[Collection[int]], float]  # earned in games with these entries
    totals: Callable[[Collection[int] | None], Totals] = lambda _: Totals()  # None: with anybody
    opposition: Opposition = Opposition()


class TieBreak(NamedTuple):
    name: str
    words: str  # follows "Ties go to"
    figure: Callable[[TableEntry, Collection[int]], float]  # given the ids of those still tied
    among_tied: bool = False  # so it has no figure for anybody else
    starts_again: bool = False  # from the first tie-break, whenever it separates somebody

    @property
    def key(self) -> str:
        return self.name.replace("-", "_")

    @property
    def title(self) -> str:
        if self.name == "sonneborn-berger":
            return self.name.title()
        return self.name.replace("-", " ").replace("cut1", "cut 1").capitalize()


class Comparison(NamedTuple):
    """One step in placing an entry."""

    tiebreak: TieBreak
    figure: float
    among: Collection[int]


class Place(NamedTuple):
    ids: list[int]
    steps: tuple[Comparison, ...]


def _ratio(won: float, lost: float) -> float:
    return won / lost if lost else math.inf if won else 0.0


def _set_ratio(totals: Totals) -> float:
    return _ratio(totals.sets_won, totals.sets_lost)


def _point_ratio(totals: Totals) -> float:
    return _ratio(totals.scored, totals.conceded)


def _point_difference(totals: Totals) -> float:
    return totals.scored - totals.conceded


POINTS = TieBreak("points", "more points", lambda entry, _: entry.points)
WINS = TieBreak("wins", "more wins", lambda entry, _: entry.wins)
HEAD_TO_HEAD = TieBreak(
    "head-to-head",
    "points in games between those tied",
    lambda entry, tied: entry.points_against(tied),
    among_tied=True,
)
FEWER_GAMES = TieBreak("fewer-games", "fewer games", lambda entry, _: -entry.played)
BUCHHOLZ_CUT1 = TieBreak(
    "buchholz-cut1",
    "opponents' points without the lowest (Buchholz cut 1)",
    lambda entry, _: entry.opposition.buchholz_cut1,
)
BUCHHOLZ = TieBreak(
    "buchholz", "opponents' points (Buchholz)", lambda entry, _: entry.opposition.buchholz
)
SONNEBORN_BERGER = TieBreak(
    "sonneborn-berger",
    "opponents' points weighted by the result against each (Sonneborn-Berger)",
    lambda entry, _: entry.opposition.sonneborn_berger,
)
SET_RATIO = TieBreak(
    "set-ratio", "the ratio of sets won to lost", lambda entry, _: _set_ratio(entry.totals(None))
)
POINT_RATIO = TieBreak(
    "point-ratio",
    "the ratio of points scored to conceded",
    lambda entry, _: _point_ratio(entry.totals(None)),
)
POINT_DIFFERENCE = TieBreak(
    "point-difference",
    "points scored less points conceded",
    lambda entry, _: _point_difference(entry.totals(None)),
)
OF_OPPOSITION = (BUCHHOLZ_CUT1, BUCHHOLZ, SONNEBORN_BERGER)
OF_SCORES = (SET_RATIO, POINT_RATIO)
CHOICES = (HEAD_TO_HEAD, WINS, *OF_OPPOSITION, SET_RATIO, POINT_RATIO, POINT_DIFFERENCE)
ITTF = (
    HEAD_TO_HEAD._replace(starts_again=True),
    TieBreak(
        "set-ratio",
        "the ratio of games won to lost between those tied",
        lambda entry, tied: _set_ratio(entry.totals(tied)),
        among_tied=True,
        starts_again=True,
    ),
    TieBreak(
        "point-ratio",
        "the ratio of points won to lost between those tied",
        lambda entry, tied: _point_ratio(entry.totals(tied)),
        among_tied=True,
        starts_again=True,
    ),
)


def parse_tiebreaks(text: str) -> tuple[TieBreak, ...]:
    names = list(dict.fromkeys(text.lower().replace("_", "-").replace(",", " ").split()))
    if names == ["ittf"]:
        return ITTF
    if "ittf" in names:
        raise CompetitionError("The tie-break ittf is a whole system. Give it on its own.")
    known = {each.name: each for each in CHOICES}
    if unknown := [name for name in names if name not in known]:
        raise CompetitionError(
            f"There is no tie-break called “{unknown[0]}”. Choose from {', '.join(known)}, or ittf."
        )
    return tuple(known[name] for name in names)


def telling(tiebreaks: Sequence[TieBreak], fixtures: Sequence[Fixture]) -> list[TieBreak]:
    """Without a ratio that would only repeat the wins, or the ratio of sets."""
    idle = []
    if not any(each.has_score for each in fixtures):
        idle = [*OF_SCORES]
    elif SET_RATIO in tiebreaks and all(len(each.figures) < 2 for each in fixtures):
        idle = [POINT_RATIO]
    return [each for each in tiebreaks if each not in idle]


def places(entries: Sequence[TableEntry], tiebreaks: Sequence[TieBreak]) -> Iterator[Place]:
    """Those who share each place, best first, with the comparisons that put them there."""

    def separated(
        tied: Sequence[TableEntry], left: Sequence[TieBreak], steps: tuple[Comparison, ...]
    ) -> Iterator[Place]:
        if not left or (steps and len(tied) == 1):
            yield Place([entry.id for entry in tied], steps)
            return
        tiebreak, ids = left[0], {entry.id for entry in tied}
        figures = {entry.id: round(tiebreak.figure(entry, ids), _DECIMALS) for entry in tied}
        again = tiebreak.starts_again and len(set(figures.values())) > 1
        best_first = sorted(tied, key=lambda entry: -figures[entry.id])
        for figure, level in groupby(best_first, key=lambda entry: figures[entry.id]):
            step = Comparison(tiebreak, figure, ids)
            yield from separated(list(level), tiebreaks if again else left[1:], (*steps, step))

    return separated(entries, [POINTS, *tiebreaks], ())


def in_order(entries: Sequence[TableEntry], tiebreaks: Sequence[TieBreak]) -> Iterator[list[int]]:
    """The ids of those who share each place, best first."""
    return (place.ids for place in places(entries, tiebreaks))


def in_words(tiebreaks: Sequence[TieBreak]) -> str:
    return f"Ties go to {', then to '.join(each.words for each in tiebreaks)}."
