"""Dates and numbers as the user's locale writes them."""

import re
from datetime import date
from functools import cache

from PySide6.QtCore import QDate, QLocale

from leaguemgr.reports.table import Style


def style() -> Style:
    locale, short = QLocale(), typed_date_format()
    # The month as a word, so that nobody has to wonder which number it is.
    pattern = {"M": "MMM d, yyyy", "d": "d MMM yyyy"}.get(short[0], short)

    @cache
    def write_date(day: date) -> str:
        return locale.toString(QDate(day.year, day.month, day.day), pattern)

    return Style(write_date, locale.decimalPoint())


def typed_date_format() -> str:
    return re.sub("y+", "yyyy", QLocale().dateFormat(QLocale.FormatType.ShortFormat))
