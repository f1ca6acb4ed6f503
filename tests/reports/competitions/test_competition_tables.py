from datetime import date

import pytest

from leaguemgr.exporting.text import as_text
from leaguemgr.league.changes import competitions, entrants, fixtures
from leaguemgr.league.privacy import as_published
from leaguemgr.reports.competitions import (
    crosstable_report,
    fixtures_report,
    table_report,
    why_above,
)
from leaguemgr.reports.table import For
from tests.wall import FIVE_SETS, Cup

PEOPLE = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"]


def headed(table, title):
    (column,) = [each for each in table.columns_for(For.PEOPLE) if each.title == title]
    return [column.full_text(row) for row in table.rows]


def titles(table):
    return [column.title for column in table.columns_for(For.PEOPLE)]


def marks(cup, title, round=None):
    table = table_report(cup.league, cup.state, round)
    return dict(zip(headed(table, "Player"), headed(table, title), strict=True))


def test_boxes_mark_who_moves_and_an_earlier_cycle_marks_who_did(club):
    cup = Cup(club.league, "boxes", PEOPLE, size=4, move=1).draw().play()
    expected = dict.fromkeys(PEOPLE, "") | {"Di": "▼ down", "Ed": "▲ up"}
    assert marks(cup, "Next cycle") == expected
    cup.draw()
    assert marks(cup, "Next cycle", round=1) == expected
    words = as_text(table_report(club.league, cup.state, 1))
    words += as_text(fixtures_report(club.league, cup.state))
    assert "Box" in words and "Cycle" in words
    assert "round" not in words.lower() and "group" not in words.lower()


def test_a_qualifying_place_passes_over_somebody_who_has_withdrawn(club):
    cup = Cup(club.league, "round-robin", PEOPLE, groups=2, qualify=2).draw().play()
    club.apply(entrants.withdraw(cup.id, [club.side("Ann")]))
    through = [name for name, mark in marks(cup, "Knockout").items() if mark == "qualifying"]
    assert through == ["Di", "Ed", "Bo", "Cy"]


def test_a_keizer_shows_each_places_value(club):
    cup = Cup(club.league, "keizer", PEOPLE[:5])
    assert list(marks(cup, "Value").values()) == ["8", "7", "6", "5", "4"]
    assert list(marks(cup, "Points").values()) == ["8.0", "7.0", "6.0", "5.0", "4.0"]


def test_a_ladder_shows_its_open_challenges(club):
    cup = Cup(club.league, "ladder", PEOPLE[:5])
    cup.challenge(3, 1, date(2025, 4, 28))
    cup.challenge(5, 4, date(2025, 4, 1))
    assert marks(cup, "Open challenges") == {
        "Ann": "Challenged by Cy",
        "Bo": "",
        "Cy": "Challenges Ann (by 12 May 2025)",
        "Di": "Challenged by Ed",
        "Ed": "Challenges Di (overdue)",
    }
    listed = fixtures_report(club.league, cup.state)
    assert titles(listed) == ["Play by", "Challenger", "Result", "Defender", "Note"]


def test_a_knockout_says_how_far_each_got(club):
    cup = Cup(club.league, "knockout", PEOPLE[:5], third_place="yes").draw().play().play()
    assert list(marks(cup, "How far").values())[1:4] == [
        "In the final",
        "Playing for third place",
        "Playing for third place",
    ]
    assert marks(cup.play(), "How far") == {
        "Ann": "Winner",
        "Bo": "Runner-up",
        "Cy": "Third",
        "Di": "Fourth",
        "Ed": "Out in the quarter-finals",
    }
    stages = headed(fixtures_report(club.league, cup.state), "Round")
    assert stages[3:] == ["Quarter-finals", "Semi-finals", "Semi-finals", "Final", "Third place"]


def test_the_reason_for_a_place_names_the_tie_break_and_its_figures(club):
    cup = Cup(club.league, "round-robin", PEOPLE[:4], tiebreaks="point-difference").draw()
    scores = {"AB": "5-0", "BC": "1-0", "CA": "1-0", "AD": "1-0", "BD": "1-0", "CD": "1-0"}
    for fixture in cup.open():
        pair = "".join("ABCD"[cup.sides.index(side)] for side in cup.state.sides_of(fixture))
        cup.record(fixture, scores.get(pair) or scores[pair[::-1]][::-1])
    ann, cy, bo, di = table_report(club.league, cup.state).rows
    assert (
        why_above(club.league, cup.state, di, cy) == "Cy is above Di on points, with 2 against 0."
    )
    assert why_above(club.league, cup.state, ann, bo) == (
        "Ann is above Bo on a tie-break. With 3 entrants level on points (2), "
        "it goes to points scored less points conceded: 5 against −3."
    )


@pytest.mark.parametrize(
    ("kind", "words"),
    [
        ("swiss", "Ann and Bo share a place"),
        ("keizer", "on points, with 6 against 5"),
        ("ladder", "only when a challenger wins"),
    ],
)
def test_each_type_has_a_reason_before_any_game(club, kind, words):
    state = Cup(club.league, kind, PEOPLE[:4]).state
    assert words in why_above(club.league, state, *table_report(club.league, state).rows[:2])


def test_fixtures_show_the_winner_and_what_is_overdue_but_no_ids(club):
    cup = Cup(club.league, "round-robin", PEOPLE[:4]).draw(date(2025, 4, 23))
    cup.record(cup.open()[0], "0-1")
    table = fixtures_report(club.league, cup.state)
    assert titles(table) == ["Round", "No.", "Date", "Player", "Result", "Opponent", "Note"]
    assert headed(table, "Note") == ["", "overdue", "", "", "", ""]  # today's aren't late yet
    phrases = [c.value(r) for r in table.rows for c in table.columns if c.key.endswith("_side")]
    assert [run.text for phrase in phrases for run in phrase if run.strong] == ["Di"]
    club.apply(fixtures.postpone(cup.open()[0].id, date(2025, 5, 20)))
    assert headed(fixtures_report(club.league, cup.state), "Note")[1] == "postponed"
    club.set(sides="white-black")
    assert {"White", "Black", "Board"} < set(titles(fixtures_report(club.league, cup.state)))


def test_a_fixture_that_can_no_longer_be_played_is_not_overdue(club):
    cup = Cup(club.league, "boxes", PEOPLE[:2]).draw(date(2025, 1, 1)).draw(date(2025, 2, 1))
    assert headed(fixtures_report(club.league, cup.state), "Note") == ["not played", "overdue"]
    club.apply(competitions.set_finished(cup.id, True))
    assert headed(fixtures_report(club.league, cup.state), "Note") == ["not played"] * 2


def test_a_grid_has_each_sides_sets_and_every_name_leads_to_its_player(club):
    cup = Cup(club.league, "round-robin", PEOPLE[:4], pairs=True).draw().play(FIVE_SETS)
    grid = crosstable_report(as_published(club.league), cup.state)
    assert (headed(grid, "1"), headed(grid, "2")) == (["×", "2-3"], ["3-2", "×"])
    names = grid.columns_for(For.PEOPLE)[1]
    assert names.value(grid.rows[1]) == ["Cy", "Di"]
    assert names.players(grid.rows[1]) == club.side("Cy+Di")
