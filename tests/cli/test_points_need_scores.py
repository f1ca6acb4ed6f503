"""Where a table's points come from the score, no way in takes a result that lacks one."""

import pytest

from leaguemgr.model.notation import flipped, parse_result

ASKED = "Enter the score"


@pytest.fixture
def scored(cup):
    """Fixture 1 is Ann v Di."""
    cup.start("round-robin", 4, "points=scored")
    return cup


def points(cup):
    return {name: points for name, points in cup.table("points") if points}


@pytest.mark.parametrize("bare", ["W", "L", "draw", "1-0", "0-1", "½-½", "0.75"])
def test_recording_and_correcting_ask_for_the_score(scored, shell, bare):
    assert ASKED in shell.refusal("result", 1, bare, "--yes")
    assert ASKED in shell.refusal("add-game", "Di", "Ann", bare, "--competition", "Cup", "--yes")
    shell.ok("result", 1, "21-15")
    assert ASKED in shell.refusal("result", 1, bare, "--yes")
    refusal = shell.refusal("edit-game", 1, "--result", bare, "--yes")
    assert ASKED in refusal and "Game 1, Ann v Di, counts in Cup" in refusal
    assert points(scored) == {"Ann": 21, "Di": 15}


def test_a_game_without_a_score_cannot_be_attached(scored, shell):
    shell.ok("add-game", "Ann", "Di", "W")
    assert ASKED in shell.refusal("attach", 1, 1)


def test_an_import_counts_only_the_rows_with_scores(scored, shell, tmp_path):
    sheet = tmp_path / "week.csv"
    sheet.write_text("Date,Player 1,Player 2,Result\n2025-01-07,Ann,Di,W\n2025-01-07,Bo,Cy,21-9\n")
    assert ASKED in shell.refusal("import", sheet)
    shell.ok("import", sheet, "--fixtures", "all")
    assert points(scored) == {"Bo": 21, "Cy": 9}


def test_a_real_one_nil_and_a_forfeit_can_be_given(scored, shell):
    assert "1-0 exactly" in shell.refusal("result", 1, "1-0")
    shell.ok("add-game", "Di", "Ann", "1-0 exactly", "--competition", "Cup")
    shell.ok("result", 2, "+/-")
    assert points(scored) == {"Di": 1}
    assert flipped(parse_result("1-0 Exactly")) == parse_result("0-1 exactly")
    assert "sound" in shell.ok("check").stdout


def test_a_correction_must_be_in_the_table_of_scores(cup, shell):
    cup.start("round-robin", 4, "points=3-0:7-1,3-1:6-2")
    shell.ok("result", 1, "3-0")
    assert "3-0, 3-1" in shell.refusal("edit-game", 1, "--result", "W")
    shell.ok("edit-game", 1, "--result", "1-3")
    assert points(cup) == {"Di": 6, "Ann": 2}


def test_the_points_cannot_become_scored_while_a_result_has_no_score(cup, shell):
    cup.start("round-robin", 4)
    shell.ok("result", 1, "W")
    assert "Ann v Di" in shell.refusal("competition", "Cup", "points=scored")
    shell.ok("result", 1, "11-4")
    cup.do("competition", "points=scored")
    assert points(cup) == {"Ann": 11, "Di": 4}
