"""Dates and numbers as the user's locale writes them."""

import re
from contextlib import suppress
from datetime import date, timedelta
from functools import cache
from typing import cast

from PySide6.QtCore import QDate, QLocale

from leaguemgr.reports.table import Style


def style() -> Style:
    locale, pattern = QLocale(), _pattern()

    @cache
    def write_date(day: date) -> str:
        return locale.toString(QDate(day.year, day.month, day.day), pattern)

    return Style(write_date, locale.decimalPoint())


def typed_date(day: date) -> str:
    return "/".join(str({"d": day.day, "M": day.month, "y": day.year}[part]) for part in _order())


def read_date(text: str, today: date, ahead: int) -> date | None:
    """As it is shown, or in figures in the locale's order. Without a year it is the latest such
    day, up to `ahead` days from today."""
    latest = today + timedelta(ahead)
    for year in ("", latest.year, latest.year - 1):
        day = _in_words(text.strip(), year) or _in_figures(text.strip(" ."), year)
        if day and (not year or day <= latest):
            return day
    return None


def _in_words(text: str, year: int | str) -> date | None:
    day = QLocale().toDate(f"{text} {year}".replace(",", "").strip(), _pattern().replace(",", ""))
    return cast(date, day.toPython()) if day.isValid() else None


def _in_figures(text: str, year: int | str) -> date | None:
    figures = re.split(r"[\s./-]+", text)
    order = "yMd" if len(figures[0]) == 4 else _order()
    with suppress(ValueError, OverflowError):
        parts = dict(zip(order.replace("y", "") if year else order, map(int, figures), strict=True))
        year = int(year or parts["y"])
        return date(year + 2000 if year < 100 else year, parts["M"], parts["d"])
    return None


def _order() -> str:
    """Such as "dMy"."""
    return "".join(
        dict.fromkeys(re.findall("[dMy]", QLocale().dateFormat(QLocale.FormatType.ShortFormat)))
    )


def _pattern() -> str:
    """With the month as a word, so that nobody has to wonder which number it is."""
    return {"Mdy": "MMM d, yyyy", "dMy": "d MMM yyyy"}.get(_order(), "yyyy-MM-dd")
