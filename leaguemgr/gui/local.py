"""Dates and numbers as the user's locale writes them."""

import re
from contextlib import suppress
from datetime import date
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


def read_date(text: str, today: date) -> date | None:
    """As it is shown, or in figures in the locale's order. With no year, the latest such day."""
    if (shown := QLocale().toDate(text.strip(), _pattern())).isValid():
        return cast(date, shown.toPython())
    figures = re.split(r"[\s./-]+", text.strip(" ."))
    order = "yMd" if len(figures[0]) == 4 else _order()
    with suppress(ValueError, OverflowError):
        order = order.replace("y", "") if len(figures) == 2 else order
        parts = dict(zip(order, map(int, figures), strict=True))
        month_and_day = parts["M"], parts["d"]
        year = parts.get("y", today.year - (month_and_day > (today.month, today.day)))
        return date(year + 2000 if year < 100 else year, *month_and_day)
    return None


def _order() -> str:
    """Such as "dMy"."""
    return "".join(
        dict.fromkeys(re.findall("[dMy]", QLocale().dateFormat(QLocale.FormatType.ShortFormat)))
    )


def _pattern() -> str:
    """With the month as a word, so that nobody has to wonder which number it is."""
    return {"Mdy": "MMM d, yyyy", "dMy": "d MMM yyyy"}.get(_order(), "yyyy-MM-dd")
