from datetime import date

import pytest
from pytest import approx

from leaguemgr.league.changes import games, players
from leaguemgr.league.tables.awards import awards
from leaguemgr.league.tables.seasons import season_table
from leaguemgr.model.players import Start
from leaguemgr.model.results import LOSS
from leaguemgr.model.seasons import Season
from leaguemgr.reports.seasons import season_reports
from leaguemgr.reports.table import For
from tests import reference
from tests.spring import start

SPRING = Season("Spring", date(2025, 3, 5), date(2025, 4, 30), 3, 1, 0)


def rows(club, season=SPRING):
    return {row.player: row for row in season_table(club.league, season, 1).rows}


def winners(club, season=SPRING):
    names, found = club.league.players.names(), {}
    for award in awards(club.league, season_table(club.league, season, 1)):
        found.setdefault(award.award, []).extend(names[player] for player in award.players)
    return found


@pytest.fixture
def spring(club):
    club.play("03-04", "Di", "Cy")  # the day before it begins
    club.play("03-11", "Ann", "Bo")
    club.play("03-11", "Ann", "Cy", "d")
    club.play("03-18", "Ann", "Bo", "+/-")
    club.play("03-25", "Bo+Cy", "Ann+Di")
    club.close()
    return club


def test_the_table(spring):
    table = rows(spring)
    assert [
        (r.rank, name, r.played, r.won, r.drawn, r.lost, r.points) for name, r in table.items()
    ] == [
        (1, "Ann", 3, 2, 1, 0, 7),
        (2, "Cy", 1, 0, 1, 0, 1),
        (3, "Bo", 2, 0, 0, 2, 0),
    ]
    assert table["Ann"].percentage == approx(250 / 3)
    assert table["Ann"].performance == approx((1900 + 1337.6891) / 2)
    assert table["Cy"].gained == approx(spring.table()["Cy"].rating - 1337.6891, abs=0.001)


def test_attendance_is_distinct_dates_in_any_list_but_not_a_forfeited_one(spring):
    assert {name: row.nights for name, row in rows(spring).items()} == {"Ann": 3, "Bo": 2, "Cy": 2}


def test_too_few_games_means_no_rank_and_no_award(spring):
    strict = SPRING._replace(min_games=2)
    assert [(name, row.rank) for name, row in rows(spring, strict).items()] == [
        ("Ann", 1),
        ("Bo", 2),
        ("Cy", None),
    ]


def test_a_tie_goes_to_the_game_between_them_or_is_shared(club):
    for winner, loser in (("Bo", "Ann"), ("Ann", "Cy"), ("Di", "Bo")):
        club.play("03-11", winner, loser)
    assert [(name, row.rank) for name, row in rows(club).items()] == [
        ("Di", 1),
        ("Bo", 2),
        ("Ann", 3),
        ("Cy", 4),
    ]
    club.apply(games.delete_games([1]))
    assert winners(club)["Leader"] == ["Ann", "Di"]


def test_awards_and_how_they_follow_a_correction(club):
    for name, rating in (("Ann", 1900), ("Bo", 1400), ("Cy", 1500)):
        club.apply(players.set_start(club.id(name), Start(rating, 60)))
    club.play("03-11", "Bo", "Ann")
    for day in ("03-18", "03-25", "04-01"):
        club.play(day, "Di", "Cy")
    club.close()
    assert winners(club) == {
        "Leader": ["Di"],
        "Highest rated": ["Ann"],
        "Most improved": ["Bo"],  # Di gained far more, but only while provisional
        "Biggest upset": ["Bo"],
        "Best attendance": ["Di", "Cy"],
        "Longest winning run": ["Di"],
    }
    club.apply(games.edit_games([1, 3], games.Amendment(result=LOSS)))
    assert winners(club)["Biggest upset"] == ["Cy"]
    assert "Longest winning run" not in winners(club)


def test_a_tag_filters_the_table_the_awards_and_the_crosstable(spring):
    for name in ("Bo", "Cy"):
        spring.apply(players.set_tags(spring.id(name), ["junior"]))
    table, prizes, grid = season_reports(spring.league, SPRING, 1, "Junior")
    assert [(row.rank, row.player) for row in table.rows] == [(1, "Cy"), (2, "Bo")]
    assert prizes.rows[0].players == (spring.id("Cy"),)
    assert len(grid.rows) == 2


def test_the_crosstable_shows_who_has_played_whom(spring):
    grid = season_reports(spring.league, SPRING, 1).crosstable
    assert [
        [column.text(row) for column in grid.columns_for(For.PEOPLE)[1:]] for row in grid.rows
    ] == [
        ["Ann", "×", "½", "2 of 2", "2.5"],
        ["Cy", "½", "×", "", "0.5"],
        ["Bo", "0 of 2", "", "×", "0"],
    ]


def working(club, award):
    found = awards(club.league, season_table(club.league, SPRING, 1))
    return [each.working for each in found if each.award == award]


@pytest.mark.parametrize(("rd", "most_improved"), [(None, "Ann"), (150, "Ann"), (300, "Bo")])
def test_a_gain_on_a_rating_brought_from_elsewhere_counts_unless_it_was_a_guess(
    club, rd, most_improved
):
    start(club, Ann=(1400, rd), Bo=(1500, 50), Cy=(1700, 50), Di=(1500, 50))
    club.play("03-11", "Ann", "Cy")
    club.play("03-11", "Bo", "Di")
    club.close()
    assert winners(club)["Most improved"] == [most_improved]


def test_early_losses_on_a_rating_brought_from_elsewhere_count_too(club):
    start(club, Ann=(1500, 115), Bo=(1500, 30), Cy=(1500, 30), Di=(1500, 30))
    for day, opponent, result in (("11", "Bo", "l"), ("11", "Cy", "l"), ("18", "Di", "w")):
        club.play(f"03-{day}", "Ann", opponent, result)
    club.close()
    assert winners(club)["Most improved"] == ["Bo", "Cy"]


def test_highest_rated_passes_over_a_lucky_newcomer_but_not_a_rating_from_elsewhere(club):
    start(club, Ann=(1800,), Bo=(1500, 50), Cy=(1790, 50))
    club.play("03-11", "Ann", "Bo")
    club.close()
    ann = reference.rate((1800, 150, 0.06), [((1500, 50), 1)])
    assert ann[1] > 110
    assert working(club, "Highest rated") == [f"Rated {ann[0]:.0f} after the week of 10 Mar 2025."]
    club.play("03-11", "Di", "Cy")
    assert reference.rate((1500, 350, 0.06), [((1790, 50), 1)])[0] > ann[0]
    assert winners(club)["Highest rated"] == ["Ann"]
    assert "leaving out higher ratings that are provisional" in working(club, "Highest rated")[0]
