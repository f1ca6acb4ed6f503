"""The league's calendar: rating periods, numbered in order."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, timedelta
from typing import cast

import numpy as np
from numpy.typing import NDArray

from leaguemgr.model.errors import LeagueError
from leaguemgr.model.wording import MONTHS, long_date
from leaguemgr.rating.values import Ints

Days = NDArray[np.datetime64]

PERIODS = ("day", "week", "fortnight", "month")
WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
EARLIEST_DATE, LATEST_DATE = date(1800, 1, 1), date(2999, 12, 31)

FAR_GAP = timedelta(days=5 * 365 + 1)
"""A game this long before every other is more likely a slip in the year than a real one."""

_A_YEAR, _MONTHS, _A_WEEK = timedelta(days=365), timedelta(days=60), timedelta(days=7)
_FAR_BACK_FOR_A_FIRST_GAME = 10 * FAR_GAP
_LENGTHS = {"day": 1, "week": 7, "fortnight": 14}
_FIRST_MONDAY_OF_2000 = np.datetime64("2000-01-03")


def check_year(day: date) -> None:
    if not EARLIEST_DATE <= day <= LATEST_DATE:
        years = f"{EARLIEST_DATE.year} to {LATEST_DATE.year}"
        raise LeagueError(f"{day} is outside the years {years}. Check the year.")


def far_date_doubt(day: date, span: tuple[date, date] | None, today: date) -> str:
    """Why the year may be a slip, given the first and last dates of the games. Else empty."""
    if span and span[0] - day > FAR_GAP:
        return f"{long_date(day)} is more than five years before the league's other games."
    if not span and today - day > _FAR_BACK_FOR_A_FIRST_GAME:
        return f"{long_date(day)} is more than fifty years ago."
    return ""


def this_year_instead(day: date, open_from: date, today: date) -> date | None:
    """The same day a year on, if that is recent and this is months before the open periods."""
    if open_from - day <= _MONTHS or not today - _MONTHS <= day + _A_YEAR <= today + _A_WEEK:
        return None
    return date(day.year + 1, day.month, 28 if (day.month, day.day) == (2, 29) else day.day)


@dataclass(frozen=True)
class Calendar:
    period: str = "week"
    week_starts: str = "monday"

    def numbers(self, days: Days) -> Ints:
        if self.period == "month":
            return days.astype("M8[M]").astype(np.intp)
        numbers: Ints = (days - self._origin).astype(np.intp) // _LENGTHS[self.period]
        return numbers

    def starts(self, numbers: Ints) -> Days:
        if self.period == "month":
            return np.asarray(numbers.astype("M8[M]"), "M8[D]")
        days = (numbers * _LENGTHS[self.period]).astype("m8[D]")
        return np.asarray(self._origin + days, "M8[D]")

    def number(self, day: date) -> int:
        return int(self.numbers(np.array(day, "M8[D]")))

    def start(self, number: int) -> date:
        return cast(date, self.starts(np.array([number])).item())

    def end(self, number: int) -> date:
        return self.start(number + 1) - timedelta(days=1)

    def start_of(self, day: date) -> date:
        """The first day of the period that holds this day."""
        return self.start(self.number(day))

    def end_of(self, day: date) -> date:
        return self.end(self.number(day))

    def phrase(self, number: int, write: Callable[[date], str] = long_date) -> str:
        """A period within a sentence: 'the week of 7 Dec 2026', or 'December 2026'."""
        return self.phrase_from(self.start(number), write)

    def phrase_from(self, start: date, write: Callable[[date], str] = long_date) -> str:
        """The same, for the period that starts on this day."""
        if self.period == "month":
            return f"{MONTHS[start.month - 1]} {start.year}"
        return write(start) if self.period == "day" else f"the {self.period} of {write(start)}"

    def title(self, number: int, write: Callable[[date], str] = long_date) -> str:
        phrase = self.phrase(number, write).removeprefix("the ")
        return phrase[0].upper() + phrase[1:]

    @property
    def _origin(self) -> np.datetime64:
        """The year 2000's first `week_starts`. The year began on a Saturday."""
        after_monday = (WEEKDAYS.index(self.week_starts) + 2) % 7 - 2
        return _FIRST_MONDAY_OF_2000 + np.timedelta64(after_monday, "D")
