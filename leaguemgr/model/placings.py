"""The result of a game of any number of sides, from its finishing order or its points."""

import math
import re
from bisect import bisect_left
from collections.abc import Sequence
from itertools import pairwise

from leaguemgr.model.errors import LeagueError
from leaguemgr.model.results import Result, decided, exact, share, written
from leaguemgr.model.wording import count, ordinal, quoted

MAX_SIDES, MAX_SIDE_SIZE = 200, 50
MAX_POINTS = 999_999_999
LOWEST_WINS = "(lowest wins)"

_LONGEST_PLAIN_FIGURE = 9999


def placings(
    sides: int,
    places: Sequence[int] | None = None,
    points: Sequence[float] | None = None,
    *,
    lowest_wins: bool = False,
) -> Result:
    """With neither places nor points, the sides finished in the order given. With both, the places
    may settle a tie on points.

    >>> placings(4, points=[7, 10, 7, 5]).places
    (2, 1, 2, 4)
    """
    check_side_count(sides)
    _check_one_each(sides, places, "place")
    _check_one_each(sides, points, "points figure")
    if places is not None and min(places) < 1:
        raise LeagueError(f"Places count from 1, so {min(places)} can't be one.")
    if points is None:
        if lowest_wins:
            raise LeagueError("The lowest can only win if there are points. Give the points.")
        return _by_place(_ranked(range(sides) if places is None else places))

    if not all(math.isfinite(each) and abs(each) <= MAX_POINTS for each in points):
        raise LeagueError(f"Points must be numbers from -{MAX_POINTS:,} to {MAX_POINTS:,}.")
    points = tuple(map(exact, points))
    if sides == 2 and sum(points) == 1 and min(points) >= 0 and not (places or lowest_wins):
        return share(points[0])  # as the score 0.75-0.25 is
    by_points = _ranked(points if lowest_wins else [-each for each in points])
    if places is not None:
        _check_agreement(places, by_points, points, lowest_wins)
    ranked = by_points if places is None else _ranked(places)
    return _by_place(ranked)._replace(
        text=points_text(points, lowest_wins), figures=(points,), lowest_wins=lowest_wins
    )


def replaced(
    old: Result,
    sides: int,
    places: Sequence[int] | None,
    points: Sequence[float] | None,
    lowest_wins: bool | None,
) -> Result:
    """A result with a part changed. None leaves a part alone, and empty points are none."""
    if points is None:
        points = scored_points(old) if len(old.places) == sides else ()
    if not points:
        return placings(
            sides, old.places if places is None else places, lowest_wins=bool(lowest_wins)
        )
    lowest_wins = old.lowest_wins if lowest_wins is None else lowest_wins
    if places is None and (tuple(points), lowest_wins) == (old.points, old.lowest_wins):
        return old
    return placings(sides, places, points, lowest_wins=lowest_wins)


def scored_points(result: Result) -> tuple[float, ...]:
    """Empty unless points decided it: a plain win has none, and sets aren't decided by them."""
    return result.points if len(result.figures) == 1 and result != share(result.score) else ()


def points_text(points: Sequence[float], lowest_wins: bool) -> str:
    """Two sides' points are written so that they can be typed in again as a result."""
    plain = all(0 <= each <= _LONGEST_PLAIN_FIGURE for each in points)
    text = (", " if len(points) > 2 else "-" if plain else " : ").join(map(written, points))
    return f"{text} {LOWEST_WINS}" if lowest_wins else text


def place_text(result: Result, side: int) -> str:
    """Such as '2nd', or '2nd=' when it is shared."""
    places = result.places
    return ordinal(places[side]) + "=" * (places.count(places[side]) > 1)


def points_in_brackets(result: Result, side: int) -> str:
    """To follow a place or a name. Empty if there were no points."""
    return f" ({written(result.figures[0][side])})" if result.figures else ""


def only_winner_known(result: Result) -> bool:
    """Among several sides. The others are stored as sharing second place, but didn't tie."""
    return not result.figures and result.placings.count(1) == 1 and max(result.placings) == 2


def check_side_count(sides: int) -> None:
    if sides < 2:
        raise LeagueError("A game needs at least two sides. Name another player or team.")
    if sides > MAX_SIDES:
        raise LeagueError(f"A game can have up to {MAX_SIDES} sides, and this one has {sides:,}.")


def check_side_size(players: int, number: int) -> None:
    if players > MAX_SIDE_SIZE:
        raise LeagueError(
            f"A side can have up to {MAX_SIDE_SIZE} players, and side {number} has {players:,}."
        )


def read_points(text: str) -> float:
    """A comma comes between thousands, or else before decimals.

    >>> read_points("25,000"), read_points("−2,5")
    (25000.0, -2.5)
    """
    plain = re.sub(r"(?<=\d),(?=\d{3}(?!\d))", "", text).replace(",", ".").replace("−", "-")
    try:
        return float(plain)
    except ValueError:
        raise LeagueError(f"{quoted(text)} isn't a number. Give points such as 10 or -3.") from None


def _by_place(places: tuple[int, ...]) -> Result:
    score = decided(places[1], places[0])
    if len(places) == 2:
        return share(score)
    return Result(score, ", ".join(map(ordinal, places)), placings=places)


def _ranked(figures: Sequence[float]) -> tuple[int, ...]:
    """The lowest is first."""
    in_order = sorted(figures)
    return tuple(bisect_left(in_order, figure) + 1 for figure in figures)


def _check_one_each(sides: int, given: Sequence[float] | None, what: str) -> None:
    if given is not None and len(given) != sides:
        raise LeagueError(
            f"There are {sides} sides but {count(len(given), what)}. Give one for each side."
        )


def _check_agreement(
    places: Sequence[int], by_points: Sequence[int], points: Sequence[float], lowest_wins: bool
) -> None:
    in_order = sorted(zip(by_points, places, points, strict=True))
    for (rank, place, own), (next_rank, next_place, other) in pairwise(in_order):
        if rank < next_rank and place >= next_place:
            rule = "the lowest wins" if lowest_wins else "the highest wins"
            raise LeagueError(
                f"The places and the points disagree: {written(own)} is placed {ordinal(place)} "
                f"and {written(other)} is placed {ordinal(next_place)}, though {rule}."
            )
