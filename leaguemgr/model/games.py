"""Games, and the rating lists that they count in."""

import re
from collections.abc import Mapping, Sequence
from datetime import date
from typing import NamedTuple

from leaguemgr.model.errors import LeagueError
from leaguemgr.model.periods import check_year
from leaguemgr.model.results import DRAW, LOSS, WIN, Result, flipped
from leaguemgr.model.settings import Settings
from leaguemgr.model.wording import followed, long_date

Side = tuple[int, ...]
"""The ids of one or two players."""

_NIL_ALL = re.compile(r"0+([.,]0+)? ?[-:x] ?0+([.,]0+)?(?![\d½.,])", re.IGNORECASE)


class RatingList(NamedTuple):
    id: int
    name: str


# Every league has these two, under whatever names it gives them.
SINGLES, DOUBLES = RatingList(1, "Singles"), RatingList(2, "Doubles")


class Game(NamedTuple):
    date: date
    list_id: int
    first: Side
    second: Side
    result: Result
    unrated: bool = False
    neutral: bool = False
    id: int = 0  # until it is stored

    @property
    def rated(self) -> bool:
        return not (self.unrated or self.result.forfeit)

    @property
    def players(self) -> Side:
        return self.first + self.second

    def seen_by(self, player: int) -> tuple[Side, Side, Result]:
        """The player's side, the other side, and the result from the player's point of view."""
        if player in self.first:
            return self.first, self.second, self.result
        return self.second, self.first, flipped(self.result)

    def in_words(self, names: Mapping[int, str]) -> str:
        return result_in_words(
            side_name(self.first, names), side_name(self.second, names), self.result
        )


def tally(scores: Sequence[float]) -> tuple[int, int, int]:
    """Wins, draws and losses. More than half the point is a win."""
    wins, draws = sum(score > 0.5 for score in scores), scores.count(0.5)
    return wins, draws, len(scores) - wins - draws


def usual_list(first: Side, second: Side) -> int:
    return SINGLES.id if len(first) == len(second) == 1 else DOUBLES.id


def side_name(side: Side, names: Mapping[int, str]) -> str:
    return " & ".join(names[player] for player in side)


def result_in_words(first: str, second: str, result: Result) -> str:
    """'Ann beat Bo 3-1', with the winner first."""
    if result.score < 0.5:
        first, second, result = second, first, flipped(result)
    if result.forfeit:
        return f"{first} beat {second} by forfeit"
    if result.score not in (0.5, 1):
        return f"{first} scored {result.text} against {second}"
    words = f"{first} {'beat' if result.score == 1 else 'drew with'} {second}"
    return words if result in (WIN, DRAW, LOSS) else followed(words, result.text)


def check_sides(first: Side, second: Side, names: Mapping[int, str]) -> None:
    if not (1 <= len(first) <= 2 and 1 <= len(second) <= 2):
        raise LeagueError("Each side needs one or two players.")
    for player in first:
        if player in second:
            fault = "play against themselves" if first == second else "be on both sides"
            raise LeagueError(f"{names[player]} can't {fault}. Choose another player.")
    for side in (first, second):
        if len(set(side)) < len(side):
            raise LeagueError(f"{names[side[0]]} can't be their own partner. Choose another.")


def check_result(result: Result, settings: Settings) -> None:
    """At chess a draw shares the point, so 0-0 is no draw."""
    if settings.sides == "white-black" and result.score == 0.5 and _NIL_ALL.match(result.text):
        raise LeagueError(
            "0-0 means that White and Black both forfeited, so there is no game to record. "
            "For a draw, give D or ½-½."
        )


def check_date(day: date, today: date) -> None:
    if day > today:
        raise LeagueError(f"{long_date(day)} is in the future. Give the day the game was played.")
    check_year(day)
