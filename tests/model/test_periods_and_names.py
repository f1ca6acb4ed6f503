from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from leaguemgr.model.names import name_key, search_key
from leaguemgr.model.periods import PERIODS, WEEKDAYS, Calendar
from leaguemgr.model.similar_names.matching import likely_pairs


@given(
    st.dates(date(1800, 1, 1), date(2200, 1, 1)),
    st.sampled_from(PERIODS),
    st.sampled_from(WEEKDAYS),
)
def test_a_day_lies_in_its_period(day, period, weekday):
    calendar = Calendar(period, weekday)
    start, end = calendar.start(calendar.number(day)), calendar.end(calendar.number(day))
    assert start <= day <= end
    if period == "month":
        assert start == day.replace(day=1)
    else:
        assert (end - start).days + 1 == {"day": 1, "week": 7, "fortnight": 14}[period]
        assert period == "day" or start.weekday() == WEEKDAYS.index(weekday)


@pytest.mark.parametrize("day", range(1, 8))
def test_fortnights_count_from_the_first_such_day_of_2000(day):
    first = date(2000, 1, day)
    calendar = Calendar("fortnight", WEEKDAYS[first.weekday()])
    assert calendar.start(calendar.number(first)) == first


def test_case_spacing_and_unicode_form_do_not_make_another_name_but_accents_do():
    assert name_key("  ZOE\u0308\xa0 Alder\u200b") == name_key("Zoë Alder") != name_key("Zoe Alder")
    assert search_key("Søren Łukasz Zoë") == "soren lukasz zoe"


@pytest.mark.parametrize(
    ("one", "other", "likely"),
    [
        ("Zoë Alder", "Alder, Zoe", True),
        ("Jürgen Cedar", "Jurgen Ceder", True),
        ("J. Smith", "John Smith", True),
        ("Team 1", "Team 2", False),
        ("Ann Lee", "Bo Lee", False),
    ],
)
def test_likely_duplicates(one, other, likely):
    assert bool(likely_pairs([one], [other])) == likely
