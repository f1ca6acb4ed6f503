import pytest

from leaguemgr.league.changes import nights
from leaguemgr.model.notation import parse_result
from leaguemgr.reports.nights import current_boards, group_tables, night_sheets
from tests.reports.showing import grid, shown
from tests.spring import expected, start

RATINGS = {"Ann": (1900, 50), "Bo": (1800, 50), "Cy": (1400, 50), "Di": (1200, 50)}


def begin(club, night_format, names):
    start(club, **RATINGS)
    club.apply(nights.start_night(night_format))
    club.apply(nights.check_in(club.side(names)))
    club.apply(nights.make_groups(3) if night_format == "groups" else nights.pair_next_round())
    return club.league.nights.current()


def record(club, night, winner, loser):
    boards = club.league.nights.boards(night.id)
    sides = shown(current_boards(club.league, night), "first", "second")
    for pair, result in (((winner, loser), "3-1"), ((loser, winner), "1-3")):
        if pair in sides:
            club.apply(nights.record_board(boards[sides.index(pair)].id, parse_result(result)))


def test_a_round_with_its_forecasts(club):
    night = begin(club, "singles", "Ann+Bo+Cy+Di")
    table = current_boards(club.league, night)
    assert (table.title, shown(table, "board", "result")) == ("Round 1", [("1", ""), ("2", "")])
    rows = shown(table, "first", "second", "expected_score")
    assert [set(row[:2]) for row in rows] == [{"Ann", "Bo"}, {"Cy", "Di"}]
    for first, second, chance in rows:
        assert chance == f"{expected(RATINGS[first], RATINGS[second], forecast=True):.0%}"


def test_a_bye_has_no_board_or_forecast(club):
    table = current_boards(club.league, begin(club, "singles", "Ann+Bo+Cy"))
    assert shown(table, "board", "result", "second", "expected_score")[-1] == ("", "bye", "", "")


def test_a_result_is_from_the_boards_side_however_its_game_is_corrected(club, shell):
    night = begin(club, "singles", "Ann+Bo")
    ((first, second),) = shown(current_boards(club.league, night), "first", "second")
    record(club, night, first, second)
    shell.ok("edit-game", 1, "--first", second, "--second", first, "--result", "3-2")
    assert shown(current_boards(club.league, night), "first", "result") == [(first, "2-3")]


@pytest.fixture
def group(club):
    night = begin(club, "groups", "Ann+Bo+Cy")
    record(club, night, "Ann", "Bo")
    record(club, night, "Ann", "Cy")
    return night


def test_a_groups_crosstable(club, group):
    assert grid(group_tables(club.league, group)[1]) == [
        ["1", "Ann", "×", "1", "1", "2"],
        ["2", "Bo", "0", "×", "", "0"],
        ["3", "Cy", "0", "", "×", "0"],
    ]


def test_a_game_corrected_to_be_against_an_outsider_leaves_the_group(club, shell, group):
    shell.ok("edit-game", 2, "--first", "Ann", "--second", "Di", "--result", "1-0")
    assert grid(group_tables(club.league, group)[1])[0] == ["1", "Ann", "×", "1", "", "1"]


def test_the_sheets_to_print_are_blank(club, group):
    sheets = night_sheets(club.league, group)
    crosstable, order = sheets.blocks
    assert sheets.subtitle == "Club night · 30 Apr 2025"
    assert grid(crosstable)[0] == ["1", "Ann", "×", "", "", ""]
    assert shown(order, "round", "result") == [("1", ""), ("2", ""), ("3", "")]
