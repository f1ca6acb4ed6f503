import re
from datetime import date
from itertools import pairwise
from random import Random

from leaguemgr.reports.players.explanation import explain
from leaguemgr.reports.players.profile import player_card, profile
from tests import reference
from tests.reports.showing import shown
from tests.spring import low, start


def page(club, name):
    club.close()
    return profile(club.league, 1, club.id(name))


def test_a_week_away_and_a_place_lost_to_someone_who_played(club):
    start(club, Ann=(1800, 50), Bo=(1790, 50), Cy=(1800, 50))
    club.play("03-04", "Ann", "Bo", "d")
    for _ in range(3):
        club.play("03-11", "Bo", "Cy")
    found = page(club, "Ann")
    assert found.news == [
        "Didn't play in the week of 10 Mar 2025, so the rating stays at 1800.",
        "The rank fell from 1st to 2nd, simply because Bo moved ahead.",
    ]
    assert [(fact.value, fact.detail) for fact in found.facts[1:3]] == [
        ("2", "down 1 place"),
        ("None", "no rated games, week of 10 Mar 2025"),
    ]
    assert "Didn't play" in player_card(club.league, 1, club.id("Ann")).blocks[0].note


def test_a_place_lost_only_to_a_wider_range(club):
    start(club, Ann=(1800, 50), Bo=(1800, 50), Cy=(1798, 50), Di=(1798, 50))
    club.play("03-04", "Ann", "Bo", "d")
    club.play("03-04", "Cy", "Di", "d")
    club.play("03-11", "Cy", "Di", "d")
    ann = reference.rate((1800, 50, 0.06), [((1800, 50), 0.5)])
    cy = reference.rate((1798, 50, 0.06), [((1798, 50), 0.5)])
    assert low(reference.rate(cy, [(cy[:2], 0.5)])) < low(ann)
    club.play("03-18", "Cy", "Di", "d")
    club.close()
    told = [explain(club.league, 1, club.id("Ann"), date(2025, 3, day)).words for day in (11, 18)]
    assert not re.search(r"\brank\b", told[0])
    assert "from 1st to 3rd, behind Cy and Di, only because the rating grew less" in told[1]


def test_a_forfeit_is_no_absence(club):
    club.play("03-04", "Ann", "Bo")
    club.play("03-11", "Bo", "Ann", "-/+")
    assert page(club, "Ann").news == [
        "Had no rated games in the week of 10 Mar 2025, so the rating stays at 1662.",
        "Won by forfeit against Bo on 11 Mar 2025, which doesn't count for the rating.",
    ]
    assert page(club, "Bo").news[1].startswith("Lost by forfeit to Ann")


def test_standing_below_a_lower_rating(club):
    start(club, Bo=(1500, 30), Cy=(1500, 30))
    club.play("03-04", "Bo", "Cy", "d")
    club.play("03-04", "Ann", "Di")
    assert page(club, "Ann").comparison.sums[1] == ("1662", "− 580", "1082", "3rd")
    card = player_card(club.league, 1, club.id("Ann"))
    assert card.blocks[0].note.endswith("above Ann (1662 − 580 = 1082).")
    assert (page(club, "Bo").news, page(club, "Bo").comparison) == (["Now ranked 1st."], None)


def test_a_result_says_the_colour_and_the_outcome(club):
    club.set(sides="white-black")
    for result in ("1-0", "0-1", "d"):
        club.play("03-04", "Ann", "Bo", result)
    assert shown(page(club, "Bo").games, "result") == [
        "Drew with Black",
        "Won with Black",
        "Lost with Black",
    ]
    club.set(sides="home-away")
    club.play("03-11", "Ann", "Bo", "3-1")
    club.play("03-11", "Ann", "Bo", "3-2", neutral=True)
    assert shown(page(club, "Bo").games, "result")[:2] == ["Lost 2-3", "Lost 1-3 away"]


def test_each_week_begins_where_the_last_ended(club):
    chance, days = Random(1), [date(2025, month, day) for month in (1, 2, 3) for day in (7, 14, 21)]
    for day in days:
        for other in ("Bo", "Cy", "Di"):
            club.play(f"{day:%m-%d}", "Ann", other, chance.choice("wl"))
    club.close()
    told = [explain(club.league, 1, club.id("Ann"), day).words for day in days]
    ends = [re.search(r"from ([\d.]+) to (\d+\.\d)", words).groups() for words in told]
    assert all(earlier[1] == later[0] for earlier, later in pairwise(ends))
