from leaguemgr.reports.seasons import season_reports
from tests.reports.showing import grid, shown
from tests.spring import SEASON, tag


def crosstable(club, list_id=1, tag=None):
    return season_reports(club.league, SEASON, list_id, tag).crosstable


def test_each_row_adds_up(spring):
    assert grid(crosstable(spring)) == [
        ["1", "Cy", "×", "1", "1", "½", "2.5"],
        ["2", "Ann", "0", "×", "1 of 2", "1", "2"],
        ["3", "Bo", "0", "1 of 2", "×", "1 of 2", "2"],
        ["4", "Di", "½", "0", "1 of 2", "×", "1.5"],
    ]


def test_a_tag_leaves_out_games_against_outsiders(spring):
    assert grid(crosstable(spring, tag="junior")) == [
        ["1", "Bo", "×", "1 of 2", "1"],
        ["2", "Di", "1 of 2", "×", "1"],
    ]


def test_a_doubles_game_counts_once_and_only_if_an_opponent_is_shown(club):
    tag(club, "junior", "Ann", "Bo")
    club.play("03-04", "Ann+Bo", "Cy+Di")
    club.play("03-11", "Ann+Cy", "Bo+Di")
    assert grid(crosstable(club, 2))[0] == ["1", "Ann", "×", "1", "1", "2 of 2", "2"]
    assert grid(crosstable(club, 2, "junior")) == [
        ["1", "Ann", "×", "1", "1"],
        ["2", "Bo", "0", "×", "0"],
    ]


def test_games_against_those_past_the_sixtieth_are_left_out(club):
    others = [f"Player {number:02}" for number in range(60)]
    club.add(*others)
    for other in others:
        club.play("03-04", "Ann", other)
    table = crosstable(club)
    assert shown(table, "player", "total") == [("Ann", "59"), *((p, "0") for p in others[:59])]
    assert "Only the first 60 players, and the games between them" in table.note
