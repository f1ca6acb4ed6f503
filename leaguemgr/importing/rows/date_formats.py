"""Dates as people and programs write them. The order of day and month is settled once a file."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from datetime import date, timedelta
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from leaguemgr.importing.columns.vocabulary import vocabulary
from leaguemgr.importing.options import DATE_ORDERS, Question
from leaguemgr.model.names import search_key
from leaguemgr.model.wording import quoted

_LONGEST, _LONGEST_HEADING = 100, 200
_TIME = re.compile(
    r"t?(?<!\d)\d{1,2}[:h]\d\d(:\d\d([.,]\d+)?)? ?([ap]\.?m\.?)?"
    r"( ?(z|utc|gmt)?[+-]\d\d:?(\d\d)?(?!\S)|z)?"  # the offset, which never moves the date
)
_COMPACT = re.compile(r"((?:18|19|20)\d\d)(\d\d)(\d\d)(?:[t _]?\d{4,6}z?|\.0)?")
_SPREADSHEET_DAYS = range(20_000, 80_000)
_DAY_AND_MONTH = re.compile(r"\d\d?[/.]\d\d?\.?")
_ALL_SHORT = re.compile(r"(?<![-\d])\d\d?[-/._ ] ?\d\d?[-/._ ] ?'?\d\d")
# A letter where a day's or month's other digit belongs, as in "1O". "1e maart" is an ordinal.
_MISTYPED_DIGIT = re.compile(r"(?<!\d)\d(?!e [a-z])[a-z?](?![a-z])|(?<![a-z])[a-z?]\d(?!\d)")
_UNKNOWN = "????-??-??"
_OPPOSITE = {"dmy": "mdy", "mdy": "dmy"}


class WrittenDate(NamedTuple):
    """A date's three numbers as they stand, and their order if the form itself shows it."""

    numbers: tuple[int, ...]
    order: str = ""
    dotted: bool = False


def written(text: str, *, counts: bool = False) -> WrittenDate | None:
    """With `counts`, a spreadsheet's day number or a Unix time is a date too."""
    if len(text) > _LONGEST:
        return None
    plain = _TIME.sub(" ", search_key(text.replace("º", ""))).strip(" ,'")
    if match := _COMPACT.fullmatch(plain):
        return WrittenDate(tuple(map(int, match.groups())), "ymd")
    if match := re.fullmatch(r"(\d{5}|\d{10}|\d{13})([.,]\d+)?", plain):
        return _counted(match[1]) if counts else None
    return None if _MISTYPED_DIGIT.search(plain) else _spelled_out(plain)


def in_heading(text: str) -> str:
    """The date in a text such as "Round 2 on 4 March 2025". It may be partial."""
    plain = _TIME.sub(" ", search_key(text[:_LONGEST_HEADING].replace("º", ""))).strip()
    if any(f" {phrase} " in f" {_only_words(plain)} " for phrase in vocabulary("cell")["printed"]):
        return ""
    if not any(map(str.isalpha, plain)) and (written(plain) or _DAY_AND_MONTH.fullmatch(plain)):
        return plain
    full, partial = _heading_patterns()
    if found := [match[0] for match in full.finditer(plain) if written(match[0])]:
        return found[0] if len(found) == 1 else _UNKNOWN
    return _UNKNOWN if partial.search(plain) else ""


def is_only_a_time(text: str) -> bool:
    return len(text) <= _LONGEST and bool(_TIME.fullmatch(search_key(text)))


def is_partial(text: str) -> bool:
    """Such as "4 March", "2025" or "2025.??.??"."""
    plain = _TIME.sub(" ", search_key(text[:_LONGEST]))
    if "?" in plain or re.fullmatch(r"\W*(\d{4}|\d{1,4}[-/. ]+\d{1,4})?\W*", plain):
        return True
    words = _only_words(plain).split()
    return any(word in _months() for word in words) and len(re.findall(r"\d+", plain)) < 2


def resolved(found: WrittenDate, order: str, today: date) -> date | None:
    """None if there is no such day."""
    order = found.order or (order if found.numbers[2] < 100 or order != "ymd" else "dmy")
    year, month, day = (found.numbers[order.index(part)] for part in "ymd")
    if year < 100:
        year += 2000 if 2000 + year <= today.year + 10 else 1900
    with suppress(ValueError):
        return date(year, month, day)
    return None


def settle_order(cells: Iterable[str], given: str | None, today: date) -> tuple[str, str]:
    """The order for the file's dates, given as they stand, and a note if it rests on custom."""
    doubtful = {cell: found for cell in cells if (found := written(cell)) and not found.order}
    readings = {
        order: {cell: resolved(found, order, today) for cell, found in doubtful.items()}
        for order in DATE_ORDERS
    }
    only = {
        order: [cell for cell in doubtful if readings[order][cell] and not readings[other][cell]]
        for order, other in _OPPOSITE.items()
    }
    order, example = "mdy" if only["mdy"] else "dmy", quoted(min(doubtful, default=""))
    dotted = all(found.dotted for found in doubtful.values())
    by_custom = dotted and order == "dmy"
    may_be_slips = not by_custom and _may_be_slips(readings[order], readings[_OPPOSITE[order]])
    if not (given and may_be_slips):
        _check_agreement(only, given)
    if given:
        return given, ""
    two_digit_years = all(found.numbers[2] <= 31 for found in doubtful.values())
    if two_digit_years and _closer_together(readings["ymd"], readings[order], today):
        raise _ask(f"A date such as {example} could have the year first or last.", *DATE_ORDERS)
    if may_be_slips:
        how, slip = DATE_ORDERS[order].lower(), quoted(only[order][0])
        doubt = f"The date {slip} is {how}, but it may be a slip, since most could be either way."
        raise _ask(doubt, "dmy", "mdy")
    if only[order] or readings["dmy"] == readings["mdy"]:
        return order, ""
    if dotted:
        return order, f"Dates with dots, such as {example}, were read day first."
    example = quoted(
        min(cell for cell in doubtful if readings["dmy"][cell] != readings["mdy"][cell])
    )
    raise _ask(f"A date such as {example} could have the day or the month first.", "dmy", "mdy")


def _may_be_slips(shown: Mapping[str, date | None], other: Mapping[str, date | None]) -> bool:
    """Whether the dates that can be read only as `shown` are too few to speak for the rest."""
    telling = sum(bool(day and not other[cell]) for cell, day in shown.items())
    either_way = [cell for cell, day in shown.items() if day and other[cell] not in (None, day)]
    if not 0 < telling < len(either_way):
        return False
    turns, other_turns = (_turns(list(filter(None, each.values()))) for each in (shown, other))
    if turns == 0 < other_turns:
        return False
    span, other_span = (_span([each[cell] for cell in either_way]) for each in (shown, other))
    is_alone = telling == 1 and other_span < span
    return other_turns < turns or is_alone or 3 * telling < len(either_way)


def _turns(days: list[date]) -> int:
    """How many dates are out of order, in a log that may run oldest or newest first."""
    return min(sum(a < b for a, b in pairwise(days)), sum(a > b for a, b in pairwise(days)))


def _span(days: Iterable[date | None]) -> timedelta:
    known = list(filter(None, days))
    return max(known) - min(known)


def _check_agreement(only: Mapping[str, list[str]], given: str | None) -> None:
    """`only` has the dates that can be read only day first, and only month first."""
    if not given and only["dmy"] and only["mdy"]:
        day_first, month_first = (quoted(min(only[order])) for order in ("dmy", "mdy"))
        raise _ask(f"The dates are mixed: compare {day_first} and {month_first}.", "dmy", "mdy")
    if given and (other := _OPPOSITE.get(given)) and only[other] and not only[given]:
        how = DATE_ORDERS[given].lower()
        raise _ask(f"The date {quoted(min(only[other]))} can't be read {how}.", other)


def _spelled_out(plain: str) -> WrittenDate | None:
    digits = re.findall(r"\d+", plain)
    numbers = tuple(map(int, digits))
    shape = "".join("y" if len(each) == 4 else "n" if len(each) < 3 else "?" for each in digits)
    months = [_months()[word] for word in _only_words(plain).split() if word in _months()]
    if months and shape in ("ny", "yn", "nn") and len(digits[0] + digits[1]) > 2:
        day, year = numbers[::-1] if shape == "yn" else numbers
        return WrittenDate((day, months[-1], year), "dmy")  # the last, since "mar" is also Tuesday
    if shape == "ynn":
        return WrittenDate(numbers, "ymd")
    if shape == "nny" or (shape == "nnn" and _ALL_SHORT.search(plain)):
        return WrittenDate(numbers, dotted=bool(re.search(r"\d\. ?\d+\.", plain)))
    return None


def _only_words(plain: str) -> str:
    return " ".join(re.findall(r"[^\W\d_]+", plain))


@cache
def _heading_patterns() -> tuple[re.Pattern[str], re.Pattern[str]]:
    """For a full date, and for one that lacks its day or its year."""
    month = rf"(?<![a-z])(?:{'|'.join(_months())})(?![a-z])\.?"
    day, year = r"(?<!\d)\d\d?(?:st|nd|rd|th|er|\.)?", r"(?:\d{4}|\d\d)(?!\d)"
    gap = r",?[ -]?(?:de |of )?"
    in_figures = r"(?<!\d)(?:\d{1,4}([-/._]|\. )\d\d?\1\d{1,4}|\d{8})(?![\doil])"
    full = rf"{in_figures}|{day}{gap}{month}{gap}{year}|{month}{gap}{day},? {year}"
    return re.compile(full), re.compile(rf"{day}{gap}{month}|{month}{gap}\d|\d[-/.]\d[oil]\b")


def _ask(doubt: str, *orders: str) -> Question:
    return Question("dates", doubt, orders)


def _closer_together(
    one: Mapping[str, date | None], other: Mapping[str, date | None], today: date
) -> bool:
    """Whether the first reading works for every date, and packs them into less time."""
    days, others = ([day for day in each.values() if day] for each in (one, other))
    if not days or len(days) < len(one) or max(days) > today:
        return False
    return not others or _span(days) < _span(others)


def _counted(digits: str) -> WrittenDate | None:
    if len(digits) > 5:
        day = date(1970, 1, 1) + timedelta(seconds=int(digits[:10]))
    elif int(digits) in _SPREADSHEET_DAYS:
        day = date(1899, 12, 30) + timedelta(days=int(digits))
    else:
        return None
    return WrittenDate((day.year, day.month, day.day), "ymd")


@cache
def _months() -> dict[str, int]:
    fits: dict[str, set[int]] = {}
    for month, names in vocabulary("months").items():
        for name in names:
            for length in range(3, len(name) + 1):
                fits.setdefault(name[:length], set()).add(int(month))
    return {start: months.pop() for start, months in fits.items() if len(months) == 1}
