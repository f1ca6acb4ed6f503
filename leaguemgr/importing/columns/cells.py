"""What kind of thing one cell holds."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Literal

from leaguemgr.importing.columns.vocabulary import cell_is, read_header
from leaguemgr.importing.rows import date_formats
from leaguemgr.model.byes import means_no_opponent
from leaguemgr.model.notation import UnreadableResult, parse_result

CellKind = Literal["blank", "number", "date", "result", "flag", "text"]

RULE_LINE = re.compile(r"[-=_*~+:|—–─\s]*|```\w*")  # or Markdown's fence

_RESULT_SIGNS = {"+", "=", "+-", "-+", "+--", "--+", "+:-", "-:+", "=-="}
_NUMBER = re.compile(r"[-−]?\d+([.,]\d+)?|\d*½|1/2")
_UNFINISHED_SCORE = re.compile(r"\d+[-:]\d+ ")
_LONGEST_NAME_LIKE_FLAG = 3  # "Si" and "Sim" may be people


@lru_cache(maxsize=20_000)
def kind_of(cell: str) -> CellKind:
    cell = cell.strip()
    if RULE_LINE.fullmatch(cell) and cell.replace(" ", "") not in _RESULT_SIGNS:
        return "blank"
    if date_formats.written(cell):
        return "date"
    if _NUMBER.fullmatch(cell):
        return "number"
    if len(cell) > _LONGEST_NAME_LIKE_FLAG and is_flag(cell):
        return "flag"
    return "result" if not cell.isalpha() and _is_result(cell) else "text"


def is_flag(cell: str) -> bool:
    return cell_is("yes", cell) or cell_is("no", cell)


def is_bye(cell: str) -> bool:
    """Also as "(bye)" or "BYE 2"."""
    return means_no_opponent(cell) or cell_is("bye", re.sub(r"[\W\d_]+", " ", cell))


def is_total(cell: str) -> bool:
    """Also as "Total games:"."""
    words = cell.replace(":", " ").split()
    if not words or len(words) > 3:
        return False
    labels_a_figure = cell_is("total", words[0]) and read_header(" ".join(words[1:])).understood
    return labels_a_figure or cell_is("total", " ".join(words))


def is_padded_number(cell: str) -> bool:
    """Such as 007, which is a name and never a score."""
    return len(cell) > 2 and cell.startswith("0") and cell.isdecimal()


def has_figures(row: Iterable[str]) -> bool:
    return any(kind_of(cell) in ("number", "date", "result") for cell in row)


def is_wide(row: Iterable[str]) -> bool:
    """Whether it has more than the one cell of a title."""
    return sum(kind_of(cell) != "blank" for cell in row) > 1


def _is_result(cell: str) -> bool:
    try:
        parse_result(cell.removeprefix("'"))
    except UnreadableResult as error:
        return error.forfeit or bool(_UNFINISHED_SCORE.match(cell))
    return True
