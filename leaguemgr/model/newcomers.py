"""A new player as typed or pasted: a name, perhaps with a rating beside it."""

import re
from typing import NamedTuple

from leaguemgr.model.names import MAX_NAME_LENGTH, tidy

_NUMBER = r"(?P<number>[1-9],\d{3}|\d{1,6}(?:[.,]\d+)?)"
_RATING = rf"(?:(?:rating|rated|elo|fide|dwz|ecf|uscf|grade):? ?)?{_NUMBER}[?*p]?"
_NAME = r"(?P<name>\S.*?)"
_IN_COLUMNS = (
    re.compile(rf"(?:\d+\.?\t)?{_NAME} ?[,;|\t]\s*{_RATING}[,;|]?", re.IGNORECASE),
    re.compile(rf"(?=\d{{3}}){_RATING} ?[,;|\t]\s*{_NAME}", re.IGNORECASE),
)
_SET_APART = re.compile(rf"{_NAME}(?:,?\s?[(\[]|\s[-–—/] | ?[:=]) ?{_RATING} ?[)\]]?", re.I)
_AFTER_A_SPACE = re.compile(rf"{_NAME} {_RATING}", re.IGNORECASE)
_IS_NUMBERED = re.compile(r"(.* )?(team|player|member|guest|table|room|club|of|no\.?)", re.I)
_UNRATED = re.compile(
    rf"{_NAME} ?(?:[,;|\t(\[:=]| [-–—/]) ?(?:unrated|ungraded|unr\.?|not rated|no rating|n/[ar]|nr"
    r"|none|[-–—?])[)\]]?|(?P<bare>\S.*?)(?: unrated| ?[,;|])",
    re.IGNORECASE,
)
# Not the start of a club's name such as 1. FC Köln.
_BULLET = re.compile(
    r"\s*(?:[•◦▪‣·]|[-–—*+>](?=\s|[A-Z])"
    r"|#?\(?(?!1\. [A-Z]{1,3}[CV] )\d{1,3}(?:[.):]| -)(?![\d.])|#\d{1,3} )\s*"
)
_LOWEST_GRADE, _LOWEST_RATING, _HIGHEST_RATING = 100, 400, 3000


class Newcomer(NamedTuple):
    name: str
    rating: float | None = None


def read_newcomer(line: str) -> Newcomer:
    """The less a number is set apart, the more it must look like a rating to be taken for one.

    >>> read_newcomer("Paul Roth (1620)"), read_newcomer("Sam Lee (2)").name
    (Newcomer(name='Paul Roth', rating=1620.0), 'Sam Lee (2)')
    """
    line = without_bullet(line)
    if (found := read_columns(line)) != Newcomer(tidy(line)):
        return found
    name, number = _split(_SET_APART, line)
    if number is not None and (number >= _LOWEST_GRADE or number % 1):
        return Newcomer(name, number)
    name, number = _split(_AFTER_A_SPACE, line)
    if number and _LOWEST_RATING <= number <= _HIGHEST_RATING and not _IS_NUMBERED.fullmatch(name):
        return Newcomer(name, number)
    return Newcomer(tidy(line))


def without_bullet(line: str) -> str:
    """Or the number of its place in a list."""
    bullet = _BULLET.match(line)
    return line[bullet.end() :] if bullet else line


def read_columns(line: str) -> Newcomer:
    """Takes only a rating that a comma, a tab or the like puts in a column of its own."""
    for pattern in _IN_COLUMNS:
        if (found := _split(pattern, line)).rating is not None:
            return found
    unrated = _UNRATED.fullmatch(line.strip()) if len(line) <= 2 * MAX_NAME_LENGTH else None
    return Newcomer(tidy(unrated["name"] or unrated["bare"] if unrated else line))


def _split(pattern: re.Pattern[str], line: str) -> Newcomer:
    text = "\t".join(filter(None, map(tidy, line.split("\t"))))
    match = pattern.fullmatch(text) if len(text) <= 2 * MAX_NAME_LENGTH else None
    if not (match and any(map(str.isalpha, match["name"]))):
        return Newcomer(tidy(line))
    number = re.sub(r",(?=\d{3}$)", "", match["number"]).replace(",", ".")
    return Newcomer(tidy(match["name"]), float(number))
