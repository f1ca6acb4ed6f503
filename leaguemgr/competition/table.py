"""A table from fixtures: each entrant's record, their figures, and why they stand there."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from leaguemgr.competition.facts import Fixture, State
from leaguemgr.competition.points import Points
from leaguemgr.competition.tiebreaks import (
    OF_OPPOSITION,
    Comparison,
    Opposition,
    TableEntry,
    TieBreak,
    Totals,
    places,
)


class TableRow(NamedTuple):
    rank: int  # shared by those whom nothing separates, who are listed by seed
    group: int
    entrant: int
    played: int  # these four count forfeits, and not byes
    won: int
    drawn: int
    lost: int
    points: float
    figures: Mapping[str, float | None]  # by tie-break key; a ratio with nothing lost is infinite
    steps: tuple[Comparison, ...] = ()
    scored: float = 0.0
    conceded: float = 0.0


class Separation(NamedTuple):
    tiebreak: TieBreak
    above: float
    below: float
    among: Collection[int]  # those who were level until then


def why(above: TableRow, below: TableRow) -> Separation | None:
    """What put one above another in their group. None if no figure did."""
    for ours, theirs in zip(above.steps, below.steps, strict=False):
        if ours.figure != theirs.figure:
            return Separation(ours.tiebreak, ours.figure, theirs.figure, ours.among)
    return None


class _Meeting(NamedTuple):
    opponents: tuple[int, ...]  # two, where partners rotate
    earned: float
    fixture: Fixture
    side: int

    def is_against(self, others: Collection[int]) -> bool:
        return any(each in others for each in self.opponents)


@dataclass
class Scorecard:
    entrant: int
    points: float = 0.0
    won: int = 0
    drawn: int = 0
    meetings: list[_Meeting] = field(default_factory=list)

    def add(self, fixture: Fixture, side: int, earned: float) -> None:
        self.points += earned
        if fixture.state is not State.BYE:
            self.won += fixture.winning_side == side
            self.drawn += fixture.is_drawn
            self.meetings.append(_Meeting(fixture.sides[1 - side], earned, fixture, side))

    def points_against(self, others: Collection[int]) -> float:
        return sum(each.earned for each in self.meetings if each.is_against(others))

    def totals(self, others: Collection[int] | None) -> Totals:
        meetings = (each for each in self.meetings if others is None or each.is_against(others))
        each = [
            (f.sets_won(side), f.sets_won(1 - side), f.scored(side), f.scored(1 - side))
            for _, _, f, side in meetings
            if f.figures
        ]
        return Totals(*map(sum, zip(*each, strict=True)))

    def row(self, rank: int, group: int = 1) -> TableRow:
        played = len(self.meetings)
        record = played, self.won, self.drawn, played - self.won - self.drawn
        *_, scored, conceded = self.totals(None)
        points = round(self.points, 6)
        return TableRow(rank, group, self.entrant, *record, points, {}, (), scored, conceded)


def scorecards(
    entrants: Iterable[int], fixtures: Iterable[Fixture], points: Points, byes_score: bool = False
) -> dict[int, Scorecard]:
    cards = {number: Scorecard(number) for number in entrants}
    for fixture in fixtures:
        if fixture.is_open or (fixture.state is State.BYE and not byes_score):
            continue
        for side, numbers in enumerate(fixture.sides):
            for number in numbers:
                if number in cards:
                    cards[number].add(fixture, side, points.earned(fixture, side))
    return cards


def ranked(
    cards: Mapping[int, Scorecard],
    tiebreaks: Sequence[TieBreak],
    group: int = 1,
    opposition: Mapping[int, Opposition] | None = None,
) -> list[TableRow]:
    if opposition is None:
        opposition = _opposition(cards) if set(tiebreaks) & set(OF_OPPOSITION) else {}
    entries = {n: _entry(card, opposition.get(n, Opposition())) for n, card in cards.items()}
    rows: list[TableRow] = []
    for ids, steps in places(list(entries.values()), tiebreaks):
        rank = len(rows) + 1
        for number in ids:
            figures = {each.key: _figure(each, entries[number], steps) for each in tiebreaks}
            rows.append(cards[number].row(rank, group)._replace(figures=figures, steps=steps))
    return rows


def _entry(card: Scorecard, opposition: Opposition) -> TableEntry:
    record = card.points, card.won, len(card.meetings)
    return TableEntry(card.entrant, *record, card.points_against, card.totals, opposition)


def _figure(tiebreak: TieBreak, entry: TableEntry, steps: Sequence[Comparison]) -> float | None:
    if tiebreak.among_tied:
        return next((step.figure for step in steps if step.tiebreak is tiebreak), None)
    return tiebreak.figure(entry, ())


def _opposition(cards: Mapping[int, Scorecard]) -> dict[int, Opposition]:
    """As for an all-play-all, where a forfeit counts like any other game."""
    figures = {}
    for number, card in cards.items():
        met = [
            (cards[n].points, m.earned) for m in card.meetings for n in m.opponents if n in cards
        ]
        theirs = sorted(points for points, _ in met)
        weighted = sum(points * earned for points, earned in met)
        figures[number] = Opposition(sum(theirs[1:]), sum(theirs), weighted)
    return figures
