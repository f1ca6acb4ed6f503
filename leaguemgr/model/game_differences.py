"""What a correction changed in a large game, without repeating its whole line-up."""

from collections.abc import Collection, Iterator, Mapping

from leaguemgr.model.games import Game, Side, side_name
from leaguemgr.model.placings import only_winner_known, place_text, points_in_brackets
from leaguemgr.model.wording import listing, long_date

_MOST_NAMED = 8

_Positions = dict[frozenset[int], int]
"""Each side's position in a game, by those of its players who are in both versions."""


def differences(was: Game, now: Game, names: Mapping[int, str]) -> str:
    """Such as 'Bo went from 3rd (7) to 2nd (8)'. Empty if it is clearer to give both versions:
    for a small game, or one whose sides were made up afresh."""
    if not (was.is_large and now.is_large) or (len(was.sides) > 2) != (len(now.sides) > 2):
        return ""
    stayed = set(was.players) & set(now.players)
    old, new = _positions(was, stayed), _positions(now, stayed)
    if len(old) < 2 or old.keys() != new.keys() or (len(now.sides) == 2 and old != new):
        return ""
    clauses = [
        *_players_changed(was, now, stayed, names),
        *_results_changed(was, now, old, new, names),
        *_details_changed(was, now),
    ]
    if len(clauses) > _MOST_NAMED + 1:
        clauses[_MOST_NAMED:] = [f"there were {len(clauses) - _MOST_NAMED} more changes"]
    return "; ".join(clauses)


def which_game(game: Game, names: Mapping[int, str]) -> str:
    """For a reader who has no game numbers: 'the game that Bo won on 4 Mar 2025'."""
    places, day = game.result.places, long_date(game.date)
    first = _briefly(game.sides[places.index(1)], names)
    if places.count(1) == 1:
        return f"the game that {first} won on {day}"
    return f"the game in which {first} shared first place on {day}"


def _positions(game: Game, stayed: Collection[int]) -> _Positions:
    kept = (frozenset(p for p in side if p in stayed) for side in game.sides)
    return {side: at for at, side in enumerate(kept) if side}


def _players_changed(
    was: Game, now: Game, stayed: Collection[int], names: Mapping[int, str]
) -> Iterator[str]:
    if left := [names[player] for player in was.players if player not in stayed]:
        yield f"{listing(left, _MOST_NAMED)} {'was' if len(left) == 1 else 'were'} taken out"
    for at, side in enumerate(now.sides):
        if joined := [names[player] for player in side if player not in stayed]:
            mate = next((names[player] for player in side if player in stayed), "")
            where = f"to {mate}'s side" if mate else f"as {_finish(now, at)}"
            verb = "was" if len(joined) == 1 else "were"
            yield f"{listing(joined, _MOST_NAMED)} {verb} added {where}"


def _results_changed(
    was: Game, now: Game, old: _Positions, new: _Positions, names: Mapping[int, str]
) -> Iterator[str]:
    if len(now.sides) == 2:
        if was.result.text != now.result.text:
            first = _briefly(now.sides[0], names)
            yield f"the result for {first} went from {was.result.text} to {now.result.text}"
        return
    same_points = [
        side
        for side in new
        if points_in_brackets(was.result, old[side]) == points_in_brackets(now.result, new[side])
    ]
    # A side that moved only because another's points changed, or another came or went, is left out.
    before, after = _order(was, old, same_points), _order(now, new, same_points)
    for side in sorted(new, key=lambda side: now.result.places[new[side]]):
        then, finish = _finish(was, old[side]), _finish(now, new[side])
        if then != finish and (side not in before or before[side] != after[side]):
            yield f"{_briefly(now.sides[new[side]], names)} went from {then} to {finish}"


def _order(
    game: Game, positions: _Positions, among: Collection[frozenset[int]]
) -> dict[frozenset[int], tuple[int, int]]:
    """How many of these sides finished ahead of each, and how many level with it."""
    places = {side: game.result.places[positions[side]] for side in among}
    ranked = sorted(places.values())
    return {side: (ranked.index(place), ranked.count(place)) for side, place in places.items()}


def _details_changed(was: Game, now: Game) -> Iterator[str]:
    if was.date != now.date:
        yield f"the date went from {long_date(was.date)} to {long_date(now.date)}"
    if was.unrated != now.unrated:
        yield "it is now unrated" if now.unrated else "it is now rated"
    if was.neutral != now.neutral:
        yield "it is now neutral" if now.neutral else "it is no longer neutral"


def _finish(game: Game, side: int) -> str:
    result = game.result
    if only_winner_known(result) and result.places[side] > 1:
        return "unplaced"
    return place_text(result, side) + points_in_brackets(result, side)


def _briefly(side: Side, names: Mapping[int, str]) -> str:
    return side_name(side, names) if len(side) <= 2 else f"{names[side[0]]}'s team"
