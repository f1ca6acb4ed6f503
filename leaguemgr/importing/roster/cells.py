"""A roster's figures, ids and dates of birth, as federations and spreadsheets write them."""

import re
from datetime import date, timedelta
from decimal import Decimal

from leaguemgr.importing.columns.vocabulary import cell_is
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.wording import quoted

_KEPT_AS_TEXT = re.compile(r"""^'|^="|"$""")
_GROUPED = re.compile(r"\d{1,3}([,.' ])\d{3}(\1\d{3})*")
_WHOLE = re.compile(r"(\d+)[.,]0{1,2}")
_SCIENTIFIC = re.compile(r"\d([.,]\d+)?E\+\d\d?", re.IGNORECASE)
_TIME = re.compile(r"[T ]\d\d?:\d\d.*")
_DAY_ZERO = date(1899, 12, 30)  # of a spreadsheet's day numbers
_LONGEST_MONTH = 31


def figure(cell: str, what: str, *, grouped: bool = False) -> float | None:
    """If it may be `grouped`, 1.710 is a figure of four digits."""
    # Federations list an unrated player as 0.
    if _is_blank(cell) or cell.lower().startswith("unr"):
        return None
    if grouped and re.fullmatch(r"\d[.,' ]\d{3}([.,]\d{1,2})?", cell):
        cell = cell[0] + cell[2:]
    try:
        return float(cell.replace(",", ".").rstrip("?*"))
    except ValueError:
        raise LeagueError(f"The {what} {quoted(cell)} isn't a number.") from None


def federation_rating(cell: str, *, grouped: bool) -> float | None:
    """It may have a category or a count of games after it, as in 1850K, 1432P12 or 1710-45."""
    if not any(map(str.isdecimal, cell)):
        return None
    if found := re.fullmatch(r"(\d{3,4}) ?(?:[A-Za-z]\d*|[-/] ?\d+|\(.*\))", cell):
        cell = found[1]
    return figure(cell, "federation rating", grouped=grouped)


def federation_id(cell: str) -> str | None:
    """Without what a spreadsheet adds to a number. Words alone, such as "applied for", are none."""
    cell = _KEPT_AS_TEXT.sub("", cell)
    if _is_blank(cell) or not any(map(str.isdecimal, cell)):
        return None
    if _SCIENTIFIC.fullmatch(cell):
        return _in_full(cell)
    if _GROUPED.fullmatch(cell):
        return re.sub(r"\D", "", cell)
    return whole[1] if (whole := _WHOLE.fullmatch(cell)) else cell


def birth_year(cell: str, this_year: int) -> int | None:
    """From a year or a whole date. The order of its day and month doesn't matter."""
    numbers = re.findall(r"\d+", _TIME.sub("", _as_whole_number(cell)))
    if not any(each.strip("0") for each in numbers):
        return None
    if len(years := [each for each in numbers if len(each) == 4]) == 1:
        return int(years[0])
    match [len(each) for each in numbers]:
        case [5]:
            return (_DAY_ZERO + timedelta(int(numbers[0]))).year
        case [8]:
            year_first = numbers[0][:2] in ("19", "20") and int(numbers[0][4:6]) <= 12
            return int(numbers[0][:4] if year_first else numbers[0][4:])
        case [2] if not any(map(str.isalpha, cell)):
            return _latest_ending_in(int(numbers[0]), this_year)
        case [1 | 2, 1 | 2, 2] | [1 | 2, 2] if len(numbers) > 2 or any(map(str.isalpha, cell)):
            first, last = int(numbers[0]), int(numbers[-1])
            return _latest_ending_in(first if first > _LONGEST_MONTH else last, this_year)
    raise LeagueError(f"The date of birth {quoted(cell)} has no year. Write it like 1987.")


def _is_blank(cell: str) -> bool:
    return bool(re.fullmatch(r"0*([.,]0+)?", cell)) or cell_is("unplayed", cell)


def _as_whole_number(cell: str) -> str:
    if re.fullmatch(r"\d\d?[,.' ]\d{3}", cell):
        return re.sub(r"\D", "", cell)
    return whole[1] if (whole := re.fullmatch(r"(\d{4,5})[.,]0+", cell)) else cell


def _in_full(cell: str) -> str:
    number = Decimal(cell.replace(",", "."))
    if number.as_tuple().exponent != 0:
        raise LeagueError(
            f"A spreadsheet has shortened the federation id to {quoted(cell)}. Format its column "
            "as text, and type the id again."
        )
    return f"{number:f}"


def _latest_ending_in(two_digits: int, this_year: int) -> int:
    return this_year - (this_year - two_digits) % 100
