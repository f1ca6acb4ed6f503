"""A roster's tags, which are written out, or ticked under a title such as "Junior"."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from leaguemgr.importing.columns.cells import RULE_LINE, is_flag
from leaguemgr.importing.columns.survey import SheetColumn
from leaguemgr.importing.columns.vocabulary import cell_is, loose_words, vocabulary
from leaguemgr.importing.formats.sheet import cell_at
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.names import checked_name, search_key, tidy
from leaguemgr.model.wording import quoted

_ASKING = re.compile(r"^is[ _]|[(\[].*|\by(es)?/no?\b|[?:]", re.IGNORECASE)
_AGE_GROUP = re.compile(r"(u|under|o|over)[ -]?\d\d?s?|\d\d ?\+")


class Tags(NamedTuple):
    written: tuple[str, ...] = ()
    ticked: tuple[str, ...] = ()
    denied: tuple[str, ...] = ()  # by a "no", as a blank denies nothing


class TagReader:
    def __init__(self, columns: Sequence[SheetColumn]) -> None:
        self._written = [column.position for column in columns if not holds_ticks(column)]
        self._ticked = [(column, _tag_of(column)) for column in columns if holds_ticks(column)]

    def read(self, row: list[str]) -> Tags:
        listed = (tag for at in self._written for tag in re.split("[,;]", tidy(cell_at(row, at))))
        written = [checked_name(tag, of="tag") for tag in listed if not RULE_LINE.fullmatch(tag)]
        ticked, denied = [], []
        for column, tag in self._ticked:
            cell = tidy(cell_at(row, column.position))
            if cell_is("yes", cell) or search_key(cell) == search_key(tag):
                ticked.append(checked_name(tag, of="tag"))
            elif cell_is("no", cell):
                denied.append(tag)
            elif not (RULE_LINE.fullmatch(cell) or cell_is("unplayed", cell)):
                raise LeagueError(f"{quoted(cell)} under {quoted(column.label)} isn't yes or no.")
        return Tags(tuple(written), tuple(ticked), tuple(denied))


def lists_tags(column: SheetColumn) -> bool:
    return " ".join(loose_words(column.header.text)) in vocabulary("roster")["tags"]


def ticks_a_group(column: SheetColumn) -> bool:
    """Only groups that are ranked: "Paid" or "Safeguarding" isn't for a table's heading."""
    title = search_key(_tag_of(column))
    is_a_group = title in vocabulary("roster")["group"] or bool(_AGE_GROUP.fullmatch(title))
    return is_a_group and holds_ticks(column)


def holds_ticks(column: SheetColumn) -> bool:
    """Unlike divisions 1 and 2, or J and S, of which only one looks like a tick."""
    if lists_tags(column) or not (title := search_key(_tag_of(column))):
        return False
    others = [value for value in column.values if not _is_an_answer(value, title)]
    if any(len(value) == 1 or value.isdecimal() for value in others):
        return False
    return not others or column.holds_flags


def _is_an_answer(value: str, title: str) -> bool:
    return is_flag(value) or value == title or cell_is("unplayed", value)


def _tag_of(column: SheetColumn) -> str:
    """In small letters, apart from such as U12 or DBS."""
    words = _ASKING.sub("", column.header.text).split()
    is_shouted = column.header.text.isupper()
    return " ".join(
        word.lower() if word[1:].islower() or (is_shouted and len(word) > 4) else word
        for word in words
    )
