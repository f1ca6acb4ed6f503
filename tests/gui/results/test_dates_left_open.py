from datetime import date, timedelta

import pytest

from leaguemgr.league import League
from leaguemgr.league.changes.nights import attendance, starting
from leaguemgr.league.nights.tonight import tonight
from tests.gui.driving import click, dialog, open_page, press, settle, type_keys


@pytest.fixture
def window(club, launch, path, monkeypatch):
    """On the club's clock, at eight in the evening of 30 April 2025."""
    open_league = League.open
    monkeypatch.setattr(League, "open", lambda path, *_: open_league(path, club.league.clock))
    return launch(path)


@pytest.fixture
def enter(club, window):
    """Waits, types, and gives the date of the game that was saved last."""

    def after(hours, keys="ann\nbo\nw\n"):
        club.clock[0] += timedelta(hours=hours)
        type_keys(keys)
        settle(window)
        return club.league.game(club.league.games.count()).date

    return after


def test_every_date_follows_today(club, window, qtbot):
    fields = window.workspace.page.entry.date, open_page(window, "night").starter.date
    club.clock[0] += timedelta(days=7)
    qtbot.waitUntil(lambda: [field.text() for field in fields] == ["7 May 2025"] * 2)


def test_a_result_just_after_midnight_is_the_new_days(enter):
    assert [enter(3.9), enter(0.2)] == [date(2025, 4, 30), date(2025, 5, 1)]


def test_a_chosen_date_lasts_while_it_is_used_and_no_longer(window, enter):
    window.workspace.page.entry.date.setFocus()
    press("Ctrl+A")
    type_keys("23/4\n")
    assert [enter(0), enter(2.5), enter(2.5)] == [date(2025, 4, 23)] * 3
    assert enter(12) == date(2025, 5, 1)


def test_a_result_left_in_the_row_keeps_its_date_but_the_next_is_todays(window, enter):
    type_keys("ann\nbo\nw")
    assert [enter(7 * 24, "\n"), enter(0)] == [date(2025, 4, 30), date(2025, 5, 7)]


def test_a_night_with_a_far_date_asks_and_the_next_offers_today(club, window):
    page = open_page(window, "night")
    settle(window)
    page.starter.date.day = date(1925, 4, 30)
    click(page, "Start the night")
    assert tonight(club.league) is None
    click(dialog(), "Use this date")
    settle(window)
    assert (tonight(club.league).date.year, page.starter.date.day) == (1925, date(2025, 4, 30))


@pytest.mark.parametrize(
    ("hours", "answer", "day"),
    [
        (5, None, date(2025, 4, 30)),
        (7 * 24, "Today", date(2025, 5, 7)),
        (7 * 24, "On 30 Apr", date(2025, 4, 30)),
    ],
)
def test_a_night_left_going_asks_when_the_new_games_are(club, window, enter, hours, answer, day):
    club.apply(starting.start_night())
    club.apply(attendance.check_in([1, 2]))
    page = open_page(window, "night")
    club.clock[0] += timedelta(hours=hours)
    for question in (answer, None):
        settle(window)
        click(page, "Pair round")
        if question:
            click(dialog(), question)
        settle(window)
        assert (dialog(), enter(0, "=")) == (None, day)
    assert club.league.games.count() == 2
