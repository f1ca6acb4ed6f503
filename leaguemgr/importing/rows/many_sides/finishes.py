"""A game's result, from whichever of places, points and winners its sides were given."""

from collections.abc import Sequence

from leaguemgr.importing.columns.many_sides.figures import DREW, LOST, WON
from leaguemgr.importing.rows.many_sides.entries import LAST, SideEntry
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.placings import placings
from leaguemgr.model.results import Result


def result_of(sides: Sequence[SideEntry], *, lowest_wins: bool) -> Result:
    places, points = _places(sides), _points(sides)
    outcomes = _outcomes(sides)
    if places and outcomes:
        _check_winners(sides, places, outcomes)
    places = places or _worked_out(sides, outcomes, -1 if lowest_wins else 1)
    return placings(len(sides), places, points, lowest_wins=lowest_wins and bool(points))


def winning_points(sides: Sequence[SideEntry]) -> int:
    """1 if those known to be first have the most points, -1 if the fewest, else 0."""
    scored = [(side.place or side.outcome, side.points) for side in sides]
    known = [(rank or LAST, points) for rank, points in scored if points is not None]
    if not any(rank for rank, _ in scored) or not known:
        return 0
    first, everyone = min(known)[1], [points for _, points in known]
    return (first == max(everyone)) - (first == min(everyone))


def _places(sides: Sequence[SideEntry]) -> list[int]:
    """Empty if none is given. Where only the first few are, the others come after them."""
    given = sorted(side.place for side in sides if side.place is not None and side.place != LAST)
    if not given:
        return []
    if unplaced := [side for side in sides if side.place is None]:
        only_the_top = all(place <= at for at, place in enumerate(given, start=1))
        if not only_the_top or any(side.points is not None for side in unplaced):
            raise LeagueError(f"The place of {unplaced[0].label} is missing.")
    after = given[-1] + 1
    return [
        after if side.place is None else after + 1 if side.place == LAST else side.place
        for side in sides
    ]


def _points(sides: Sequence[SideEntry]) -> list[float] | None:
    """They are kept only if every side has some."""
    points = [side.points for side in sides if side.points is not None]
    return points if len(points) == len(sides) else None


def _outcomes(sides: Sequence[SideEntry]) -> list[int]:
    if not any(side.outcome for side in sides):
        return []
    outcomes = [side.outcome or LOST for side in sides]
    if set(outcomes) in ({WON}, {LOST}):
        happened = "Everybody won" if outcomes[0] == WON else "Nobody won"
        raise LeagueError(f"{happened}, so there is nothing to compare.")
    if WON not in outcomes and outcomes.count(DREW) == 1:
        raise LeagueError("One side drew, but none drew with it.")
    return outcomes


def _check_winners(sides: Sequence[SideEntry], places: list[int], outcomes: list[int]) -> None:
    for side, place, outcome in zip(sides, places, outcomes, strict=True):
        if outcome == WON and place > min(places):
            raise LeagueError(f"{side.label} is given as the winner, but isn't placed first.")


def _worked_out(sides: Sequence[SideEntry], outcomes: list[int], sign: int) -> list[int]:
    """A winner settles a tie on points, and the points put the others in order."""
    unscored = [side for side in sides if side.points is None and side.place != LAST]
    if unscored and not outcomes:
        raise LeagueError(f"The score of {unscored[0].label} is missing.")
    keys = [
        (side.place == LAST, outcome, 0 if unscored else -sign * (side.points or 0))
        for side, outcome in zip(sides, outcomes or [DREW] * len(sides), strict=True)
    ]
    in_order = sorted(keys)
    return [in_order.index(key) + 1 for key in keys]
