"""Games, and the rating lists that they count in."""

from collections.abc import Iterable, Mapping, Sequence, Sized
from datetime import date
from typing import NamedTuple, TypeVar

from leaguemgr.model.errors import LeagueError
from leaguemgr.model.names import MAX_NAME_LENGTH, tidy
from leaguemgr.model.notation import flipped
from leaguemgr.model.periods import check_year
from leaguemgr.model.placings import (
    check_side_count,
    check_side_size,
    only_winner_known,
    place_text,
    points_in_brackets,
)
from leaguemgr.model.results import DRAW, LOSS, WIN, Result
from leaguemgr.model.settings import Settings
from leaguemgr.model.wording import followed, listing, long_date, quoted

Side = tuple[int, ...]
"""The ids of its players."""
Sides = tuple[Side, ...]
Member = TypeVar("Member")  # a player's id, or what stands for one before they have it

_MOST_SIDES_NAMED = 8


class RatingList(NamedTuple):
    id: int
    name: str


# Every league has these two, under whatever names it gives them.
SINGLES, DOUBLES = RatingList(1, "Singles"), RatingList(2, "Doubles")


class Game(NamedTuple):
    date: date
    list_id: int
    sides: Sides
    result: Result
    unrated: bool = False
    neutral: bool = False
    id: int = 0  # until it is stored

    @property
    def rated(self) -> bool:
        return not (self.unrated or self.result.forfeit)

    @property
    def players(self) -> Side:
        return sum(self.sides, ())

    @property
    def is_large(self) -> bool:
        return are_large(self.sides)

    def side_of(self, player: int) -> int:
        """The position of the player's side."""
        return next(index for index, side in enumerate(self.sides) if player in side)

    def opponents_of(self, player: int) -> Side:
        return sum((side for side in self.sides if player not in side), ())

    def outcome_for(self, player: int) -> float:
        return self.result.outcome(self.side_of(player))

    def text_for(self, player: int) -> str:
        """The result from the player's point of view, such as '1-3' or '2nd of 4 (7)'."""
        if self.result.placings:
            side = self.side_of(player)
            if only_winner_known(self.result) and self.result.placings[side] > 1:
                return f"Lost ({len(self.sides)} sides)"
            points = points_in_brackets(self.result, side)
            return f"{place_text(self.result, side)} of {len(self.sides)}{points}"
        return (self.result if player in self.sides[0] else flipped(self.result)).text

    def in_words(self, names: Mapping[int, str]) -> str:
        return result_in_words([side_name(side, names) for side in self.sides], self.result)


def are_large(sides: Sequence[Sized]) -> bool:
    """Whether a game between them is more than singles or doubles."""
    return len(sides) > 2 or len(sides[0]) > 2 or len(sides[1]) > 2


def either_way(sides: Iterable[Iterable[Member]]) -> frozenset[frozenset[Member]]:
    """The same whichever side, or partner, is named first."""
    return frozenset(map(frozenset, sides))


def usual_list(sides: Iterable[Sized], for_any_game: int | None = None) -> int:
    """`for_any_game` is the league's list for games of any size, if it has one."""
    return for_any_game or (SINGLES.id if max(map(len, sides)) == 1 else DOUBLES.id)


def competition_name(text: str) -> str:
    """As it is kept with a game. A long one is cut short, so that its game isn't refused."""
    name = tidy(text)
    return name if len(name) <= MAX_NAME_LENGTH else f"{name[: MAX_NAME_LENGTH - 1]}…"


def side_name(side: Side, names: Mapping[int, str]) -> str:
    return " & ".join(names[player] for player in side)


def result_in_words(sides: Sequence[str], result: Result) -> str:
    """'Ann beat Bo 3-1', with the winner first."""
    if result.placings:
        return _placings_in_words(sides, result)
    first, second = sides
    if result.score < 0.5:
        first, second, result = second, first, flipped(result)
    if result.forfeit:
        return f"{first} beat {second} by forfeit"
    if result.score not in (0.5, 1):
        return f"{first} scored {result.text} against {second}"
    words = f"{first} {'beat' if result.score == 1 else 'drew with'} {second}"
    return words if result in (WIN, DRAW, LOSS) else followed(words, result.text)


def _placings_in_words(sides: Sequence[str], result: Result) -> str:
    places = result.placings
    order = sorted(range(len(sides)), key=places.__getitem__)
    if not result.figures and max(places) == 1:
        return f"{listing(sides, most=_MOST_SIDES_NAMED)} drew"
    if only_winner_known(result):
        others = [sides[side] for side in order[1:]]
        return f"{sides[order[0]]} beat {listing(others, most=_MOST_SIDES_NAMED)}"
    each = [
        f"{place_text(result, side)} "
        + followed(sides[side], points_in_brackets(result, side).strip()).strip()
        for side in order[:_MOST_SIDES_NAMED]
    ]
    more = len(sides) - len(each)
    return ", ".join(each) + (f" and {more} more" if more else "")


def check_sides(sides: Sides, names: Mapping[int, str]) -> None:
    check_side_count(len(sides))
    for number, side in enumerate(sides, start=1):
        if not side:
            raise LeagueError(f"Side {number} has nobody on it. Name a player, or take it out.")
        check_side_size(len(side), number)
    seen: dict[int, int] = {}
    for index, side in enumerate(sides):
        for player in side:
            if seen.get(player) == index:
                raise LeagueError(f"{names[player]} can't be their own partner. Choose another.")
            if player in seen:
                raise LeagueError(_on_two_sides(sides).format(name=names[player]))
            seen[player] = index


def _on_two_sides(sides: Sides) -> str:
    if len(sides) > 2:
        return "{name} can't be on two sides of one game. Name each player once."
    if sides[0] == sides[1]:
        return "{name} can't play against themselves. Choose another player."
    return "{name} can't be on both sides. Choose another player."


def check_result_fits(sides: Sides, result: Result) -> None:
    if len(result.places) != len(sides):
        raise LeagueError(
            f"The game has {len(sides)} sides, but the result {quoted(result.text)} is for "
            f"{len(result.places)}. Give each side's place or points."
        )


def check_result(result: Result, settings: Settings) -> None:
    """At chess a draw shares the point, so 0-0 is no draw."""
    if settings.sides == "white-black" and result.score == 0.5 and result.figures == ((0, 0),):
        raise LeagueError(
            "0-0 means that White and Black both forfeited, so there is no game to record. "
            "For a draw, give D or ½-½."
        )


def check_date(day: date, today: date) -> None:
    if day > today:
        raise LeagueError(f"{long_date(day)} is in the future. Give the day the game was played.")
    check_year(day)
