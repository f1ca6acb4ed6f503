from datetime import date, datetime

import pytest

from leaguemgr.reports.table import Column, Kind, Style


@pytest.mark.parametrize(
    ("kind", "digits", "value", "text"),
    [
        (Kind.NUMBER, 0, 1662.6, "1663"),
        (Kind.NUMBER, 0, -0.2, "0"),
        (Kind.NUMBER, None, 2.50, "2.5"),
        (Kind.NUMBER, 0, None, ""),
        (Kind.PERCENT, 1, 0.6394, "63.9%"),
        (Kind.CHANGE, 1, 12.34, "▲ 12.3"),
        (Kind.CHANGE, 0, -0.6, "▼ 1"),
        (Kind.CHANGE, 0, -0.4, ""),
        (Kind.NAMES, 0, ["Ann", "Bo"], "Ann & Bo"),
        (Kind.DATE, 0, date(2025, 3, 4), "4 Mar 2025"),
        (Kind.MOMENT, 0, datetime(2025, 3, 4, 9, 5), "4 Mar 2025 09:05"),
        (Kind.FLAG, 0, True, "yes"),
    ],
)
def test_how_a_value_is_shown(kind, digits, value, text):
    assert Column("key", "", kind, digits=digits, read=lambda row: row).text(value) == text


def test_a_readers_decimal_mark_is_for_figures_alone():
    number, result = (
        Column("", "", kind, digits=1, read=float) for kind in (Kind.NUMBER, Kind.RESULT)
    )
    comma = Style(decimal_mark=",")
    assert (number.text(0.5, comma), result.text(0.5, comma)) == ("0,5", "0.5")
