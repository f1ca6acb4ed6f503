"""Games, and the rating lists that they count in."""

from collections.abc import Iterable, Mapping, Sequence, Sized
from datetime import date
from typing import NamedTuple

from leaguemgr.model.errors import LeagueError
from leaguemgr.model.notation import flipped
from leaguemgr.model.periods import check_year
from leaguemgr.model.results import DRAW, LOSS, WIN, Result
from leaguemgr.model.settings import Settings
from leaguemgr.model.wording import followed, long_date

Side = tuple[int, ...]
"""The ids of its players."""
Sides = tuple[Side, ...]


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

    def side_of(self, player: int) -> int:
        """The position of the player's side."""
        return next(index for index, side in enumerate(self.sides) if player in side)

    def opponents_of(self, player: int) -> Side:
        return sum((side for side in self.sides if player not in side), ())

    def outcome_for(self, player: int) -> float:
        return self.result.outcome(self.side_of(player))

    def text_for(self, player: int) -> str:
        """The result from the player's point of view."""
        return (self.result if player in self.sides[0] else flipped(self.result)).text

    def in_words(self, names: Mapping[int, str]) -> str:
        return result_in_words([side_name(side, names) for side in self.sides], self.result)


def usual_list(sides: Iterable[Sized]) -> int:
    return SINGLES.id if max(map(len, sides)) == 1 else DOUBLES.id


def side_name(side: Side, names: Mapping[int, str]) -> str:
    return " & ".join(names[player] for player in side)


def result_in_words(sides: Sequence[str], result: Result) -> str:
    """'Ann beat Bo 3-1', with the winner first."""
    first, second = sides
    if result.score < 0.5:
        first, second, result = second, first, flipped(result)
    if result.forfeit:
        return f"{first} beat {second} by forfeit"
    if result.score not in (0.5, 1):
        return f"{first} scored {result.text} against {second}"
    words = f"{first} {'beat' if result.score == 1 else 'drew with'} {second}"
    return words if result in (WIN, DRAW, LOSS) else followed(words, result.text)


def check_sides(sides: Sides, names: Mapping[int, str]) -> None:
    if len(sides) != 2 or not all(1 <= len(side) <= 2 for side in sides):
        raise LeagueError("Each side needs one or two players.")
    seen: dict[int, int] = {}
    for index, side in enumerate(sides):
        for player in side:
            if seen.get(player) == index:
                raise LeagueError(f"{names[player]} can't be their own partner. Choose another.")
            if player in seen:
                alike = sides[seen[player]] == side
                fault = "play against themselves" if alike else "be on both sides"
                raise LeagueError(f"{names[player]} can't {fault}. Choose another player.")
            seen[player] = index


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
