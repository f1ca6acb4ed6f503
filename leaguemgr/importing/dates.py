"""Dates as people and programs write them. The order of day and month is settled once a file."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from datetime import date, timedelta
from functools import cache
from typing import NamedTuple

from leaguemgr.importing.options import DATE_ORDERS, Question
from leaguemgr.importing.words import vocabulary
from leaguemgr.model.names import search_key
from leaguemgr.model.wording import listing, quoted

_LONGEST = 100
_TIME = re.compile(
    r"t?(?<!\d)\d{1,2}[:h]\d\d(:\d\d([.,]\d+)?)? ?([ap]\.?m\.?)?"
    r"( ?(z|utc|gmt)?[+-]\d\d:?(\d\d)?(?!\S)|z)?"  # the offset, which never moves the date
)
_COMPACT = re.compile(r"((?:18|19|20)\d\d)(\d\d)(\d\d)(?:[t _]?\d{4,6}z?|\.0)?")
_SPREADSHEET_DAYS = range(20_000, 80_000)
_OPPOSITE = {"dmy": "mdy", "mdy": "dmy"}


class Written(NamedTuple):
    """A date's three numbers as they stand, and their order if the form itself shows it."""

    numbers: tuple[int, ...]
    order: str = ""
    dotted: bool = False


def written(text: str, *, counts: bool = False) -> Written | None:
    """With `counts`, a spreadsheet's day number or a Unix time is a date too."""
    if len(text) > _LONGEST:
        return None
    plain = _TIME.sub(" ", search_key(text)).strip(" ,'")
    if match := _COMPACT.fullmatch(plain):
        return Written(tuple(map(int, match.groups())), "ymd")
    if match := re.fullmatch(r"(\d{5}|\d{10}|\d{13})([.,]\d+)?", plain):
        return _counted(match[1]) if counts else None
    digits = re.findall(r"\d+", plain)
    numbers = tuple(map(int, digits))
    # The last, since "mar" is also Tuesday.
    months = [_months()[word] for word in re.findall(r"[^\W\d_]+", plain) if word in _months()]
    lengths = "".join("y" if len(each) == 4 else "n" if len(each) < 3 else "?" for each in digits)
    if months and lengths in ("ny", "yn", "nn") and len(digits[-1]) + len(digits[0]) > 2:
        day, year = numbers[::-1] if lengths == "yn" else numbers
        return Written((day, months[-1], year), "dmy")
    if lengths == "ynn":
        return Written(numbers, "ymd")
    if lengths == "nny" or (lengths == "nnn" and len(digits[-1]) == 2):
        return Written(numbers, dotted=bool(re.search(r"\d\. ?\d+\.", plain)))
    return None


def is_partial(text: str) -> bool:
    """Such as "4 March", "2025" or "2025.??.??"."""
    plain = _TIME.sub(" ", search_key(text[:_LONGEST]))
    if "?" in plain or re.fullmatch(r"\W*(\d{4}|\d{1,4}[-/. ]+\d{1,4})?\W*", plain):
        return True
    words = re.findall(r"[^\W\d_]+", plain)
    return any(word in _months() for word in words) and len(re.findall(r"\d+", plain)) < 2


def resolved(found: Written, order: str, today: date) -> date | None:
    """None if there is no such day."""
    order = found.order or (order if found.numbers[2] < 100 or order != "ymd" else "dmy")
    year, month, day = (found.numbers[order.index(part)] for part in "ymd")
    if year < 100:
        year += 2000 if 2000 + year <= today.year + 10 else 1900
    with suppress(ValueError):
        return date(year, month, day)
    return None


def settle_order(cells: Iterable[str], given: str | None, today: date) -> tuple[str, str]:
    """The order for all the file's dates, and a note if it rests on custom alone."""
    doubtful = {cell: found for cell in cells if (found := written(cell)) and not found.order}
    readings = {
        order: {cell: resolved(found, order, today) for cell, found in doubtful.items()}
        for order in DATE_ORDERS
    }
    only = {
        order: [cell for cell in doubtful if readings[order][cell] and not readings[other][cell]]
        for order, other in _OPPOSITE.items()
    }
    if given:
        if (other := _OPPOSITE.get(given)) and only[other] and not only[given]:
            how = DATE_ORDERS[given].lower()
            raise _ask(f"The date {quoted(only[other][0])} can't be read {how}.", other)
        return given, ""
    if only["dmy"] and only["mdy"]:
        day_first, month_first = (quoted(min(only[order])) for order in ("dmy", "mdy"))
        raise _ask(f"The dates are mixed: compare {day_first} and {month_first}.", "dmy", "mdy")
    order, example = "mdy" if only["mdy"] else "dmy", quoted(min(doubtful, default=""))
    two_digit_years = all(found.numbers[2] <= 31 for found in doubtful.values())
    if two_digit_years and _closer_together(readings["ymd"], readings[order], today):
        raise _ask(f"A date such as {example} could have the year first or last.", *DATE_ORDERS)
    if only[order] or readings["dmy"] == readings["mdy"]:
        return order, ""
    if all(found.dotted for found in doubtful.values()):
        return order, f"Dates with dots, such as {example}, were read day first."
    raise _ask(f"A date such as {example} could have the day or the month first.", "dmy", "mdy")


def _ask(doubt: str, *orders: str) -> Question:
    options = listing([f"--dates {order}" for order in orders], last="or")
    return Question("dates", doubt, f"Give the order with {options}.", orders)


def _closer_together(
    one: Mapping[str, date | None], other: Mapping[str, date | None], today: date
) -> bool:
    """Whether the first reading works for every date, and packs them into less time."""
    days, others = ([day for day in each.values() if day] for each in (one, other))
    if not days or len(days) < len(one) or max(days) > today:
        return False
    return not others or max(days) - min(days) < max(others) - min(others)


def _counted(digits: str) -> Written | None:
    if len(digits) > 5:
        day = date(1970, 1, 1) + timedelta(seconds=int(digits[:10]))
    elif int(digits) in _SPREADSHEET_DAYS:
        day = date(1899, 12, 30) + timedelta(days=int(digits))
    else:
        return None
    return Written((day.year, day.month, day.day), "ymd")


@cache
def _months() -> dict[str, int]:
    fits: dict[str, set[int]] = {}
    for month, names in vocabulary("months").items():
        for name in names:
            for length in range(3, len(name) + 1):
                fits.setdefault(name[:length], set()).add(int(month))
    return {start: months.pop() for start, months in fits.items() if len(months) == 1}
