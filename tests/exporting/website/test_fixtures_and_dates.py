"""Whom a member plays next, and the dates that they are told."""

from datetime import date

import pytest

from leaguemgr.league.changes import fixtures, games, periods
from leaguemgr.model.results import WIN
from leaguemgr.reports.phrases import as_plain
from leaguemgr.reports.players.competitions import career
from tests.exporting.website.reading import words
from tests.outputs import player_pages
from tests.running import Running, on

pytestmark = pytest.mark.usefixtures("in_march")

FOUR = "Ann", "Bo", "Cy", "Di"


def test_a_postponed_game_and_the_new_rounds_are_both_told_in_full(club, site):
    club.set(sides="white-black")
    swiss = Running(club, "Open", "swiss", *FOUR).draw()
    club.apply(fixtures.postpone((put_off := swiss.fixture("Ann", "Cy")).id, date(2025, 3, 11)))
    swiss.beat("Bo", "Di", "1-0")
    swiss.draw("03-11")
    (new,) = (each for each in swiss.state.fixtures_of(1) if each.round == 2)
    was, now = ("White" if each.entrants[0] == 1 else "Black" for each in (put_off, new))
    other = FOUR[max(new.entrants) - 1]
    first = f"as {was}, round 1, postponed to 11 Mar 2025"
    second = f"as {now}, board {new.order}, round 2, 11 Mar 2025"
    page = words(player_pages(site())["Ann"])
    assert f"Next in Open v Cy {first} v {other} {second} Competitions" in page
    in_the_window = str(career(club.league, club.id("Ann")).coming)
    assert in_the_window == f"Next in Open: v Cy ({first}).\nThen: v {other} ({second})."


def test_having_no_fixture_is_said_only_in_a_club_that_has_a_competition_on(club, site):
    club.play("03-04", "Cy", "Di")
    on(club, "03-11")
    club.close()
    assert "No fixture" not in words(player_pages(site())["Cy"])
    Running(club, "Cup", "knockout", "Ann", "Bo").draw()
    pages = player_pages(site())
    assert "No fixture at present." in words(pages["Cy"])
    assert "No fixture" not in words(pages["Ann"])


def test_the_soonest_three_come_from_any_competition_and_the_rest_are_counted(club, site):
    club.set(sides="home-away")
    league = Running(club, "League", "round-robin", *FOUR, "Ed", "Flo").draw()
    Running(club, "Cup", "knockout", "Ann", "Bo").draw("03-06")
    Running(club, "Plate", "knockout", "Cy", "Ann").draw("06-01")
    page = words(player_pages(site())["Ann"])
    role = "at home" if league.fixture("Ann", "Flo").entrants[0] == 1 else "away"
    assert f"Next in League v Flo {role}, round 1, 4 Mar 2025 Then in Cup v Bo " in page
    assert "round 2, 11 Mar 2025 And 3 more in League , 1 more in Plate" in page
    assert page.count("Next: ") == 1 and "Plate In the final Next: v Cy" in page
    entered = career(club.league, club.id("Ann"))
    assert as_plain(entered.current[0].next).endswith("; and 2 more")
    in_the_window = str(entered.coming)
    assert "4 Mar 2025).\nThen in Cup: v Bo (" in in_the_window
    assert in_the_window.endswith("round 2, 11 Mar 2025). And 4 more.")


def test_a_year_says_so_if_its_last_week_has_games_of_the_next(club, site):
    for sides, day in ((((3,), (4,)), date(2024, 12, 3)), (((1,), (2,)), date(2025, 1, 2))):
        club.apply(games.record_game(sides, WIN, day))
    club.apply(periods.close_periods())
    note = "2024 includes all of the week of 30 Dec 2024, which ran into 2025."
    for name, page in player_pages(site()).items():
        for each in (page, page.with_stem(f"{page.stem}-2024")):
            assert (note in words(each)) == (name in ("Ann", "Bo"))


@pytest.mark.parametrize("kind", ["boxes", "round-robin", "swiss", "knockout"])
@pytest.mark.parametrize(("start", "told"), [("02-17", "17 Feb"), ("03-10", "10 Mar")])
def test_a_competition_dates_from_the_day_that_it_was_drawn_for(club, site, kind, start, told):
    running = Running(club, "Winter", kind, *FOUR).draw(start)
    assert f"4 entrants · from {told} 2025" in words(site() / "competitions/1.html")
    on(club, "03-14")
    running.seeds_win(1)
    assert f"4 entrants · since {told} 2025" in words(site() / "competitions/1.html")
