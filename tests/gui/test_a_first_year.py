"""What a club meets on starting a league, closing weeks and making its first season."""

from datetime import date

import pytest

from leaguemgr.gui.seasons.dialog import _first_year
from leaguemgr.gui.shell.new_league import NewLeague
from leaguemgr.league.changes import periods
from tests.gui.driving import open_page, settle


@pytest.fixture
def why(club, launch, path):
    club.set(margin=0.4)
    for day in ("03-04", "03-11", "03-18", "03-25"):
        club.play(day, "Ann+Bo", "Cy+Di", "6-2 2-6 6-1")
    club.close("03-16")
    window = launch(path)
    view = open_page(window, "players").view
    window.workspace.page.show_player(club.id("Ann"), 2)
    settle(window)
    view.tabs.setCurrentWidget(view.why)
    settle(window)
    return view.why


def close_through(why, day):
    window = why.window()
    open_page(window, "standings")
    why._session.write(lambda league: league.apply(periods.close_periods(day)), lambda _: None)
    settle(window)
    open_page(window, "players")
    settle(window)


def test_why_follows_the_latest_week_unless_another_was_chosen(why):
    close_through(why, date(2025, 3, 23))
    assert why.period.currentText().startswith("Week of 17 Mar")
    why.period.setCurrentIndex(2)
    close_through(why, date(2025, 3, 30))
    assert why.period.currentText().startswith("Week of 3 Mar")


def test_why_keeps_its_columns_however_often_it_is_shown(why):
    keys = [each.key for each in why.games.content.columns]
    for day in (23, 30):
        close_through(why, date(2025, 3, day))
        assert [each.key for each in why.games.content.columns] == keys
        assert why.games.horizontalScrollBar().maximum() == 0


def test_new_league_says_what_the_sport_sets(launch):
    window = launch()
    new = NewLeague(window, window.preferences, print)
    new.open()
    assert "whatever the margin" in new.effect.text()
    new.sport.choose("padel")
    assert "doubles" in new.effect.text() and "a narrow win can cost" in new.effect.text()


@pytest.mark.parametrize(
    ("span", "year"),
    [
        (None, 2027),
        ((date(2026, 3, 1), date(2027, 1, 2)), 2026),
        ((date(2026, 3, 1), date(2027, 3, 2)), 2027),
        ((date(2027, 1, 1), date(2027, 1, 2)), 2027),
    ],
)
def test_a_first_season_is_for_the_year_that_has_the_games(span, year):
    assert _first_year(span, date(2027, 3, 2)) == year
