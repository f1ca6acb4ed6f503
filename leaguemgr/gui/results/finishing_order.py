"""A game of several sides while it is being typed. It has no widgets."""

from dataclasses import dataclass
from enum import Enum
from typing import Self

from leaguemgr.gui.widgets.name_field import Pick, PickedSides
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.names import tidy
from leaguemgr.model.placings import (
    check_side_count,
    check_side_size,
    only_winner_known,
    placings,
    read_points,
    scored_points,
)
from leaguemgr.model.results import Result, written
from leaguemgr.model.wording import quoted


class Decider(Enum):
    ORDER = "Finishing order"
    HIGHEST = "Highest points win"
    LOWEST = "Lowest points win"
    WINNER = "Only the winner is known"

    @classmethod
    def of(cls, result: Result) -> "Decider":
        if scored_points(result):
            return cls.LOWEST if result.lowest_wins else cls.HIGHEST
        return cls.WINNER if only_winner_known(result) else cls.ORDER

    @property
    def uses_points(self) -> bool:
        return self in (Decider.HIGHEST, Decider.LOWEST)


class Link(Enum):
    """How a name follows the one before. Each value is the key that says so."""

    BEHIND = ""
    TIED = "="
    SAME_SIDE = "+"


@dataclass(eq=False)
class TypedSide:
    picks: list[Pick]
    turn: int = 0  # its place by the order of naming, which ties share; 0 until it is named
    place: str = ""  # typed over that
    points: str = ""
    carried: bool = False  # from another game, so taking back its turn leaves it in this one

    @property
    def name(self) -> str:
        return " & ".join(pick.name for pick in self.picks)


class FinishingOrder:
    """The sides never change position, so each keeps its own place and points."""

    def __init__(self, sides: PickedSides = ()) -> None:
        self.sides = [TypedSide(list(side), carried=True) for side in sides]
        self.previous: TypedSide | None = None  # what a tie or a team-mate attaches to

    @classmethod
    def of(cls, sides: PickedSides, result: Result) -> Self:
        order, points = cls(sides), scored_points(result)
        for side, place in zip(order.sides, result.places, strict=True):
            side.turn = place
        for side, own in zip(order.sides, points, strict=False):
            side.points = written(own)
            if {s.turn for s, p in zip(order.sides, points, strict=True) if p == own} != {
                side.turn
            }:
                side.place = str(side.turn)  # a tie-break
        return order

    def picks(self, *, named: bool) -> list[Pick]:
        return [pick for side in self.sides if bool(side.turn) == named for pick in side.picks]

    def name(self, pick: Pick, link: Link) -> None:
        own = next((side for side in self.sides if pick.is_among(side.picks)), None)
        if own and own.turn:
            raise pick.named_twice()
        if link is Link.SAME_SIDE and self.previous:
            check_side_size(len(self.previous.picks) + 1, self.sides.index(self.previous) + 1)
            if own:
                self.take_out(own, pick)
            self.previous.picks.append(pick)
            return
        if not own:
            check_side_count(max(2, len(self.sides) + 1))
            self.sides.append(own := TypedSide([pick]))
        turns = [side.turn for side in self.sides if side.turn]
        tied_with = self.previous if link is Link.TIED else None
        own.turn = tied_with.turn if tied_with else max([len(turns), *turns]) + 1
        self.previous = own

    def take_out(self, side: TypedSide, pick: Pick | None = None) -> None:
        """One of its players, or the whole side."""
        side.picks = [each for each in side.picks if pick and not pick.is_among([each])]
        if not side.picks:
            self.sides.remove(side)
            if side is self.previous:
                self.previous = self._last_named()

    def take_back(self) -> None:
        if side := self.previous or self._last_named():
            if side.carried:
                side.turn, side.place = 0, ""
                self.previous = self._last_named()
            else:
                self.take_out(side, side.picks[-1])

    def result(self, decider: Decider) -> Result:
        check_side_count(len(self.sides))
        if decider.uses_points and any(tidy(side.points) for side in self.sides):
            return self._by_points(lowest_wins=decider is Decider.LOWEST)
        places = [_place(side) or side.turn for side in self.sides]
        if not any(places):
            raise LeagueError(_NOBODY_PLACED[decider])
        last = max(places) + 1
        places = [place or last for place in places]
        if decider is Decider.WINNER:
            places = [1 if place == min(places) else 2 for place in places]
        return placings(len(places), places)

    def _by_points(self, *, lowest_wins: bool) -> Result:
        """Only a place that was typed settles a tie. The order of naming may be the seating."""
        points = list(map(_points, self.sides))
        result = placings(len(points), points=points, lowest_wins=lowest_wins)
        by_turn: dict[int, int] = {}
        places = []
        for side, place in zip(self.sides, result.places, strict=True):
            said_to_tie = side.turn and not side.carried
            places.append(
                _place(side) or (by_turn.setdefault(side.turn, place) if said_to_tie else place)
            )
        if tuple(places) == result.places:
            return result
        return placings(len(points), places, points, lowest_wins=lowest_wins)

    def _last_named(self) -> TypedSide | None:
        named = [side for side in reversed(self.sides) if side.turn]
        return max(named, key=lambda side: side.turn, default=None)


_NOBODY_PLACED = {
    Decider.ORDER: "Name them in their finishing order. Any that you leave share last place.",
    Decider.HIGHEST: "Give each side's points.",
    Decider.LOWEST: "Give each side's points.",
    Decider.WINNER: "Name the winner.",
}


def _place(side: TypedSide) -> int:
    """0 if none is typed."""
    text = tidy(side.place)
    if text and not (text.isdecimal() and int(text)):
        raise LeagueError(f"{quoted(text)} isn't a place. Give {side.name} a number from 1.")
    return int(text or 0)


def _points(side: TypedSide) -> float:
    if not tidy(side.points):
        raise LeagueError(f"Give the points for {side.name}.")
    return read_points(side.points)
