"""What the commands say before a game is rated twice, or a report goes out with gaps."""

import pytest


@pytest.fixture
def cup(shell):
    shell.add("Ann", "Bo", "Cy", "Di")
    shell.ok("competition", "Cup", "--type", "swiss")
    shell.ok("enter", "Cup", "Ann", "Bo", "Cy", "Di")
    shell.ok("draw", "Cup")  # Ann v Cy and Di v Bo
    return shell


def test_a_result_that_is_recorded_already_needs_yes(cup):
    cup.ok("add-game", "Cy", "Ann", "0-1")
    assert "`leaguemgr attach FILE 1 1`" in cup.refusal("result", 1, "1-0")
    cup.ok("result", 1, "0-1", "--dry-run")
    cup.ok("result", 1, "1-0", "--yes")


def test_a_trf_exports_caution_has_the_names_that_the_league_uses(cup, tmp_path):
    (tmp_path / "list.csv").write_text("First name,Surname\nEd,Park\n")
    cup.ok("import", tmp_path / "list.csv", "--players")
    cup.ok("enter", "Cup", "Ed Park")
    said = cup.ok("export", tmp_path / "cup.trf", "--competition", "Cup").stderr
    assert "no rating for Ann, Bo, Cy, Di and Ed Park," in said


def test_a_trf_export_says_what_it_lacks(cup, tmp_path):
    cup.ok("result", 1, "1-0")
    cup.ok("postpone", 2)
    said = cup.ok("export", tmp_path / "cup.trf", "--competition", "Cup").stderr
    assert "no result for 1 game still to be played: Di v Bo (round 1, postponed)." in said
    assert "no rating for Ann, Bo, Cy and Di, because a TRF file takes federation ratings" in said
    (tmp_path / "list.csv").write_text("Name,Federation rating\nAnn,2105\nBo,2010\nCy,1960\n")
    cup.ok("import", tmp_path / "list.csv", "--players")
    assert (
        "no rating for Di," in cup.ok("export", tmp_path / "cup.trf", "--competition", "Cup").stderr
    )
