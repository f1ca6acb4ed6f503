"""Finding a column of numbers for each side, or for each side in each set."""

import re
from collections.abc import Sequence
from itertools import pairwise

from leaguemgr.importing.columns.sides import split
from leaguemgr.importing.columns.survey import SheetColumn, Sides
from leaguemgr.importing.columns.vocabulary import SIDE_WORDS, Header, marker_number, read_header

# Where a sheet has several, sets decide a match rather than the points within them.
DECIDING_ORDER = ("sets", "score", "games", "points")

_WHOSE = {*SIDE_WORDS, "winner", "loser", "player", "team"}
_HIGHEST_SCORE = 400


def headed_scores(free: Sequence[SheetColumn], sides: Sides) -> Sides | None:
    families: dict[frozenset[str], list[SheetColumn]] = {}
    for column in _with_merged_titles(free):
        if _is_scoring(column.header) and (column.holds("number") or not column.filled):
            families.setdefault(column.header.meanings - _WHOSE, []).append(column)
    found = [
        scores
        for family in families.values()
        if (scores := _whose(family, sides))
        and any(column.filled for column in scores[0])
        and not _flank_the_result(scores, free)
    ]
    return min(found, key=lambda each: (precedence(each[0][0]), len(each[0])), default=None)


def unheaded_scores(unknown: Sequence[SheetColumn], sides: Sides) -> Sides | None:
    """The only two columns of small numbers, if they stand beside the names."""
    names = sorted(column.position for side in sides for column in side)
    numbers = [c for c in unknown if c.position > names[0] and _could_be_scores(c)]
    if len(numbers) != 2 or numbers[1].position > names[-1] + 3:
        return None
    if found := _whose(numbers, sides):
        return found
    # Under a language that we know, two unrelated titles are likelier to be something else.
    titled = sides[0][0].header.understood and all(column.header.text for column in numbers)
    return None if titled else _by_place(numbers[:1], numbers[1:], sides)


def precedence(column: SheetColumn) -> int:
    if column.header.means("set") and column.header.markers:
        return len(DECIDING_ORDER) + 1
    meant = (rank for rank, word in enumerate(DECIDING_ORDER) if column.header.means(word))
    return next(meant, len(DECIDING_ORDER))


def _is_scoring(header: Header) -> bool:
    only_whose = header.means(*_WHOSE) and header.meanings <= _WHOSE
    return only_whose or header.means(*DECIDING_ORDER, "set")


def _with_merged_titles(free: Sequence[SheetColumn]) -> list[SheetColumn]:
    """A title such as "Score" over two columns of numbers is in only the first of its cells."""
    columns = [column for column in free if column.filled or column.header.text]
    for at, (left, right) in enumerate(pairwise(list(columns)), start=1):
        whole = left.header.means(*DECIDING_ORDER, "set") and not left.header.owner
        near = not right.header.text and right.position - left.position <= 2
        if whole and near and _could_be_scores(left) and _could_be_scores(right):
            columns[at] = right._replace(header=left.header)
    return columns


def _whose(family: list[SheetColumn], sides: Sides) -> Sides | None:
    marked = [column for column in family if column.header.markers]
    found = (
        _by_owner(family, sides)
        or split(marked, _letter)
        or split(marked, _owners_marker)
        or _twins(family, sides)
    )
    if not found:
        return None
    first, second = (sorted(side, key=lambda c: c.header.markers) for side in _evened(*found))
    return (first, second) if 0 < len(first) == len(second) else None


def _by_owner(family: list[SheetColumn], sides: Sides) -> Sides | None:
    owners = [side[0].header.owner for side in sides]
    # Beside "Opponent's score", a plain "Score" is the player's own.
    has_an_opponent = {column.header.owner for column in family} == {"", "other"}

    def side_of(column: SheetColumn) -> int:
        owner = column.header.owner
        if has_an_opponent and not owner:
            return 1
        return owners.index(owner) + 1 if owner and owner in owners else column.header.side

    return split([column for column in family if side_of(column)], side_of)


def _letter(column: SheetColumn) -> int:
    return marker_number(next(filter(str.isalpha, column.header.markers), ""))


def _owners_marker(column: SheetColumn) -> int:
    """The 1 in "Score 1", "P1 Set 2" and "Set 2 P1"."""
    header = column.header
    if header.means("set") and len(header.markers) < 2:
        return 0  # "Game 1" and "Game 2" are two games, not two sides
    owner_leads = read_header(re.split(r"\d", header.text)[0]).means("player", "team")
    return marker_number(header.markers[0 if owner_leads else -1])


def _twins(family: list[SheetColumn], sides: Sides) -> Sides | None:
    """Each title twice, once for each side."""
    by_title: dict[str, list[SheetColumn]] = {}
    for column in family:
        by_title.setdefault(column.header.text, []).append(column)
    twins = [columns for columns in by_title.values() if len(columns) == 2]
    if not twins or any(c.filled for c in family if len(by_title[c.header.text]) != 2):
        return None
    return _by_place([left for left, _ in twins], [right for _, right in twins], sides)


def _by_place(left: list[SheetColumn], right: list[SheetColumn], sides: Sides) -> Sides:
    return (left, right) if sides[0][0].position < sides[1][0].position else (right, left)


def _evened(first: list[SheetColumn], second: list[SheetColumn]) -> Sides:
    """As in score1, score2 and result1: keep those that have a counterpart."""
    if len(first) == len(second):
        return first, second
    shared = set(map(_stem, first)) & set(map(_stem, second))
    return [c for c in first if _stem(c) in shared], [c for c in second if _stem(c) in shared]


def _stem(column: SheetColumn) -> str:
    return re.sub(r"\d", "", column.header.text.lower())


def _flank_the_result(scores: Sides, free: Sequence[SheetColumn]) -> bool:
    """A Swiss pairing list has each player's points so far on either side of the result."""
    left, right = sorted(side[0].position for side in scores)
    between = [column for column in free if left < column.position < right]
    return scores[0][0].header.means("points") and any(
        column.header.meanings == {"score"} and not column.header.markers for column in between
    )


def _could_be_scores(column: SheetColumn) -> bool:
    whole = [int(value) for value in column.values if value.isdecimal() and len(value) < 10]
    small = sum(number < _HIGHEST_SCORE for number in whole)
    return column.holds("number") and 2 * small > len(whole)
