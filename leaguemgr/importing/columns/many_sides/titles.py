"""What titles such as "Place", "Player 12" and "Runner-up" say."""

import re
from collections.abc import Iterable
from itertools import pairwise

from leaguemgr.importing.columns.survey import SheetColumn
from leaguemgr.importing.columns.vocabulary import loose_words, vocabulary


def mentions(text: str, meaning: str) -> bool:
    words = loose_words(text)
    phrases = {*words, *map(" ".join, pairwise(words))}
    return not phrases.isdisjoint(vocabulary("many")[meaning])


def says(column: SheetColumn, meaning: str) -> bool:
    """Of how the game ended: "Position", but not "Starting position"."""
    title = column.header.text
    return mentions(title, meaning) and not mentions(title, "not_final")


def is_only(column: SheetColumn, *meanings: str) -> bool:
    """Unlike "Tom Race", which is a name."""
    words = stem(column).split()
    return all(any(mentions(word, meaning) for meaning in meanings) for word in words)


def number_in(column: SheetColumn) -> int:
    """The 3 of "Player 3", "Third player" or "Team C". 0 unless there is just one."""
    numbers = [n for word in loose_words(column.header.text) if (n := _number(word))]
    return numbers[0] if len(numbers) == 1 else 0


def place_in(column: SheetColumn) -> int:
    """The place that a title such as "Winner", "2nd" or "Place 3" stands for, else 0."""
    title = column.header.text
    words = [word for word in loose_words(title) if word not in vocabulary("many")["place"]]
    if column.header.meanings == {"winner"} and column.header.understood:
        return 0 if column.header.markers else 1
    if len(words) == 1 and words[0].isdecimal():
        return 0 if title.isdecimal() else _number(words[0])
    places = vocabulary("places").items()
    return next((int(place) for place, titles in places if " ".join(words) in titles), 0)


def families(columns: Iterable[SheetColumn]) -> list[list[SheetColumn]]:
    """Columns whose titles differ only by a number, each family in the order of its numbers."""
    by_stem: dict[str, list[SheetColumn]] = {}
    for column in columns:
        by_stem.setdefault(stem(column), []).append(column)
    return [sorted(family, key=number_in) for family in by_stem.values()]


def stem(column: SheetColumn) -> str:
    """The title without its number. With two, as in "Team 1 player 2", it keeps both."""
    words = loose_words(column.header.text)
    return " ".join(word for word in words if not (_number(word) and number_in(column)))


def seat_in(column: SheetColumn) -> str:
    """The colour or wind in a title such as "Red", "Red player" or "East score"."""
    seats = [word for word in loose_words(column.header.text) if mentions(word, "seat")]
    is_plain = is_only(column, "seat", "player", "team", "points") and not number_in(column)
    return seats[0] if len(seats) == 1 and is_plain else ""


def _number(word: str) -> int:
    if re.fullmatch("[0-9]{1,3}", word):
        return int(word)
    if re.fullmatch("[a-f]", word):
        return "abcdef".index(word) + 1
    return next((int(number) for number, words in vocabulary("places").items() if word in words), 0)
