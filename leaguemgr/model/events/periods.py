"""Periods closed and reopened. Each length of period has a sentence of its own."""

from datetime import date
from typing import NamedTuple

from leaguemgr.model.events import Names
from leaguemgr.model.wording import MONTHS, count, long_date


class PeriodsClosed(NamedTuple):
    period: str
    periods: int
    last_began: date
    results: int

    def sentence(self, names: Names) -> str:
        day, month = long_date(self.last_began), _month(self.last_began)
        results = count(self.results, "result")
        if self.periods == 1:
            return {
                "day": f"Closed {day}, with {results}.",
                "week": f"Closed the week of {day}, with {results}.",
                "fortnight": f"Closed the fortnight of {day}, with {results}.",
                "month": f"Closed {month}, with {results}.",
            }[self.period]
        # How many periods is left out, since after a long break nearly all of them are empty.
        periods = {
            "day": f"every day through {day}",
            "week": f"every week through the week of {day}",
            "fortnight": f"every fortnight through the fortnight of {day}",
            "month": f"every month through {month}",
        }[self.period]
        if self.results:
            return f"Made {results} official, and closed {periods}."
        return f"Closed {periods}, with {results}."


class PeriodReopened(NamedTuple):
    period: str
    first_day: date
    last_day: date

    def sentence(self, names: Names) -> str:
        day = long_date(self.first_day)
        return {
            "day": f"Reopened {day}.",
            "week": f"Reopened the week of {day}.",
            "fortnight": f"Reopened the fortnight of {day}.",
            "month": f"Reopened {_month(self.first_day)}.",
        }[self.period]


class WaitingResultsClosed(NamedTuple):
    """By a change of calendar."""

    period: str
    results: int

    def sentence(self, names: Names) -> str:
        results = count(self.results, "waiting result")
        return {
            "day": f"That also closed {results}, in a day that had closed ones.",
            "week": f"That also closed {results}, in a week that had closed ones.",
            "fortnight": f"That also closed {results}, in a fortnight that had closed ones.",
            "month": f"That also closed {results}, in a month that had closed ones.",
        }[self.period]


class NothingWaiting(NamedTuple):
    def sentence(self, names: Names) -> str:
        return "Nothing to close: no results are waiting."


class AlreadyClosed(NamedTuple):
    def sentence(self, names: Names) -> str:
        return "Nothing to close up to that date."


def _month(day: date) -> str:
    return f"{MONTHS[day.month - 1]} {day.year}"
