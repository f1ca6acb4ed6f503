"""A Swiss into and out of FIDE's tournament report file."""

import json
from pathlib import Path

import pytest

from tests.club import Shell, contents

FOLDER = Path(__file__).parent.parent / "competition" / "swiss"
EXPECTED = json.loads((FOLDER / "expected.json").read_text())
FIGURES = ("points", "buchholz_cut1", "buchholz", "sonneborn_berger")


def player_lines(path):
    """Each one's number, name, points and rounds."""
    lines = [line for line in path.read_text("utf-8").splitlines() if line.startswith("001")]
    return [(line[4:8], line[14:47], line[80:84], line[91:].rstrip()) for line in lines]


@pytest.mark.parametrize("name", EXPECTED)
def test_a_tournament_survives_import_and_export(shell, tmp_path, name):
    before = contents(shell.path)
    shell.ok("import", FOLDER / name, "--competition", "Cup", "--suggestions", "reject")
    table = shell.json("table", "Cup")
    figures = {str(int(row["player"][4:8])): [row[key] for key in FIGURES] for row in table}
    assert figures == EXPECTED[name]
    shell.ok("export", tmp_path / "out.trf", "--competition", "Cup")
    assert player_lines(tmp_path / "out.trf") == player_lines(FOLDER / name)
    shell.ok("undo")
    assert contents(shell.path) == before


def test_a_swiss_goes_on_in_another_league_as_it_would_have(cup, shell, tmp_path):
    cup.start("swiss", 9, "rounds=4", "first_colour=black", draw=False)
    cup.do("absent", "Ivy")
    cup.do("draw", "--date", "2025-01-07")
    shell.ok("result", 1, "-/-")
    shell.ok("result", 2, "-/+")
    cup.play_all()
    cup.do("absent", "Ivy", "--as", "half-bye")
    cup.do("absent", "Bo")
    cup.do("draw", "--date", "2025-01-14")
    cup.do("absent", "Cy", "--as", "half-bye")
    shell.ok("export", out := tmp_path / "out.trf", "--competition", "Cup")

    def go_on():
        cup.play_all()
        cup.do("draw")
        return cup.table(*FIGURES), sorted(cup.pairings())

    expected = go_on()
    cup.shell = Shell(shell._runner, shell._commands, tmp_path / "other.league")
    cup.shell.ok("new")
    cup.shell.ok("import", out, "--competition", "Cup")
    assert go_on() == expected


def test_games_that_were_imported_before_are_used_once(shell, tmp_path):
    source = FOLDER / "7-players-4-rounds.trf", "--suggestions", "reject"
    shell.ok("import", *source)
    games = shell.json("games")
    shell.ok("import", *source, "--competition", "Cup")
    assert shell.json("games") == [game | {"competition": "Cup"} for game in games]
    assert "already a competition" in shell.refusal("import", *source, "--competition", "Cup")
    assert "another competition" in shell.refusal("import", *source, "--competition", "Again")


def test_what_does_not_fit_is_refused(cup, shell, tmp_path):
    cup.start("boxes", 4)
    out = tmp_path / "out.trf"
    assert "one game in a round" in shell.refusal("export", out, "--competition", "Cup")
    out.write_text("date,first,second,result\n2025-01-07,Ann,Bo,1-0\n")
    assert "isn't a TRF file" in shell.refusal("import", out, "--competition", "New")
    out.write_text((FOLDER / "10-players-5-rounds.trf").read_text().replace("6 w 1", "6 w 0", 1))
    assert "Line 3, round 1" in shell.refusal("import", out, "--competition", "New")
