from datetime import date, timedelta

import pytest

from leaguemgr.league.tables.standings import standings
from leaguemgr.reports.news.bulletin import summary
from leaguemgr.reports.nights.room import room
from leaguemgr.reports.rank_order import rank_sum, why_below, why_just_below
from leaguemgr.reports.standings import standings_report
from tests import games_night, reference
from tests.reports.showing import shown
from tests.spring import NEWCOMER, low, start


@pytest.fixture
def lucky(club):
    """Cy's first game puts them above Ann on rating, and below her in the table."""
    start(club, Ann=(1600, 40), Bo=(1500, 40))
    club.play("03-04", "Cy", "Bo")
    club.play("03-04", "Ann", "Bo")
    club.close()
    return club


def figures():
    ann, bo, cy = (1600, 40, 0.06), (1500, 40, 0.06), NEWCOMER
    return {
        "Ann": reference.rate(ann, [(bo, 1)]),
        "Bo": reference.rate(bo, [(cy, 0), (ann, 0)]),
        "Cy": reference.rate(cy, [(bo, 1)]),
    }


def test_the_rating_is_the_only_prominent_figure(spring):
    assert [c.key for c in standings_report(spring.league, 1).columns if c.strong] == ["rating"]


def test_form_leaves_out_forfeits_other_lists_and_later_games(spring):
    def form(*when, **options):
        return dict(shown(standings_report(spring.league, 1, *when, **options), "player", "form"))

    assert form() == {"Ann": "WLW", "Bo": "LWL", "Cy": "DWW", "Di": "DLL"}
    assert form(date(2025, 3, 12)) == {"Ann": "WL", "Bo": "LW", "Cy": "DW", "Di": "DL"}
    assert form(live=True) == {"Ann": "WLWL", "Bo": "LWLW", "Cy": "DWW", "Di": "DLL"}


def test_form_is_the_last_five_games_in_the_last_twelve_weeks_of_play(club):
    club.play("01-01", "Cy", "Di")
    club.play("01-08", "Cy", "Di", "0-1")
    for week, result in enumerate("WWWWWWLWDLL"):
        club.play(f"{date(2025, 2, 5) + timedelta(weeks=week):%m-%d}", "Ann", "Bo", result)
    club.close()
    form = {name: row.form for name, row in club.table().items()}
    assert form == {"Ann": "LWDLL", "Bo": "WLDWW", "Cy": "L", "Di": "W"}


def test_form_agrees_with_the_record_in_games_of_any_size(club):
    games_night.play(club).close()
    for row in club.table().values():
        assert [row.form.count(letter) for letter in "WDL"] == [row.wins, row.draws, row.losses]
    assert club.table()["Ann"].form == "LLW"  # as they were entered, whatever their sizes


@pytest.mark.parametrize(
    ("period", "subtitle"),
    [
        ("day", "After 4 Mar 2025"),
        ("week", "After the week of 3 Mar 2025"),
        ("fortnight", "After the fortnight of 24 Feb 2025"),
        ("month", "After March 2025"),
    ],
)
def test_the_heading_suits_each_length_of_period(club, period, subtitle):
    club.set(period=period)
    club.play("03-04", "Ann", "Bo")
    club.close()
    assert standings_report(club.league, 1).subtitle == subtitle


def test_the_summary_and_the_projector_give_what_the_order_goes_by(lucky):
    text, panel = summary(lucky.league), room(lucky.league, None).table
    lines = [line for line in text.splitlines() if line[:1].isdigit()]
    for line, projected, name in zip(lines, panel.lines, ("Ann", "Bo", "Cy"), strict=True):
        ranked_on = f"ranked on {low(figures()[name]):.0f}"
        assert name in line and line.endswith(ranked_on)
        assert projected.texts == [name] and projected.figure.isdigit()
    assert "points are taken off" in text and "surer ratings rank higher" in panel.title


def test_an_order_that_looks_right_is_not_explained(lucky):
    lucky.set(rank_by="rating")
    assert "ranked on" not in summary(lucky.league)
    assert "ranked_on" not in [each.key for each in standings_report(lucky.league, 1).columns]
    assert "surer" not in room(lucky.league, None).table.title


def worked(name):
    rating, ranked_on = round(figures()[name][0]), round(low(figures()[name]))
    return f"{rating} − {rating - ranked_on} = {ranked_on}"


def test_why_somebody_stands_below_a_lower_rating(lucky):
    ann, bo, cy = rows = standings(lucky.league, 1).rows
    assert why_below(rows, ann) == why_below(rows, bo) == why_just_below(ann, bo) == ""
    assert why_below(rows, cy) == (
        "Bo has played more games (2 against 1), so that rating is more certain, and less is "
        f"taken off it to set the order. That puts Bo ({worked('Bo')}) above Cy ({worked('Cy')})."
    )
    assert why_just_below(bo, cy) == "Higher rating than 2nd, but has played less"


@pytest.mark.parametrize(
    ("unlike", "reason", "note"),
    [
        ({"wins": 2}, "The rating of Bo is more certain", "it is less certain"),
        (
            {"last_played": date(2025, 1, 7)},
            "Bo has played more recently",
            "has played less lately",
        ),
        ({"last_played": date(2025, 2, 25)}, "Bo has played more games", "has played less"),
    ],
)
def test_the_reason_is_one_that_is_true(lucky, unlike, reason, note):
    ann, bo, cy = standings(lucky.league, 1).rows
    cy = cy._replace(**unlike)
    assert why_below([ann, bo, cy], cy).startswith(reason)
    assert why_just_below(bo, cy).endswith(note)


def test_a_shared_rank_or_none_needs_no_reason(lucky):
    _, bo, cy = standings(lucky.league, 1).rows
    bo, level, unranked = bo._replace(rank=1), cy._replace(rank=1), cy._replace(rank=None)
    assert why_below([bo, level], level) == why_below([bo, unranked], unranked) == ""
    assert why_just_below(bo, level) == ""


def test_sums_add_up_as_shown_and_a_seeming_tie_is_explained(lucky):
    _, bo, cy = standings(lucky.league, 1).rows
    bo, cy = (
        bo._replace(rank=1, rating=1600.6, rd=50.1),
        cy._replace(rank=2, rating=1700.4, rd=100.1),
    )
    assert [str(rank_sum(each)) for each in (bo, cy)] == ["1601 − 101 = 1500", "1700 − 200 = 1500"]
    assert why_below([bo, cy], cy).endswith("= 1500), by less than a point.")
    assert why_just_below(bo, cy).endswith("Behind by less than a point")
