"""How a game's players are stored.

A row of `games` has four seats, which hold singles and doubles. Any other game is `large`: all of
its players are in the table `seats`, and its row repeats the first two of the first two sides.
"""

from collections.abc import Iterable, Iterator, Sequence

from leaguemgr.model.games import Game, Sides

IN_THE_ROW = ("first", "second", "first_partner", "second_partner")


def has_any_of(players: str, *, indexed: bool = True) -> str:
    """A condition on `games`, given a test of a player's id such as "= 7"."""
    # A unary plus keeps SQLite from using that column's index.
    plus = "" if indexed else "+"
    seated = f"{plus}games.id IN (SELECT game FROM seats WHERE player {players})"
    return f"({' OR '.join(f'{plus}{seat} {players}' for seat in IN_THE_ROW)} OR {seated})"


def seats_of(game: Game, game_id: int) -> Iterator[tuple[int, int, int, int]]:
    """(game, side, place, player) for each player."""
    for number, (side, place) in enumerate(zip(game.sides, game.result.places, strict=True), 1):
        for player in side:
            yield game_id, number, place, player


def sides_from(seats: Iterable[Sequence[int]]) -> Sides:
    """From (side, id, player) in any order."""
    sides: dict[int, list[int]] = {}
    for side, _, player, *_ in sorted(seats):  # type: ignore[type-var]
        sides.setdefault(side, []).append(player)
    return tuple(map(tuple, sides.values()))
