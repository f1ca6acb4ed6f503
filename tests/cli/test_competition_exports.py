import pytest

from tests.outputs import csv_rows, pdf_pages, xlsx_rows


def export(path, report, *options):
    return ("export", path, "--competition", "Cup", "--report", report, *options)


def test_a_bracket_is_rows_for_programs_and_a_drawing_on_paper(cup, shell, tmp_path):
    cup.start("knockout", 3)
    cup.beat("Cy", "Bo")
    keys = "stage", "first_seed", "first", "result", "second", "winner", "bye"
    assert [tuple(map(row.get, keys)) for row in shell.json("bracket", "Cup")] == [
        ("Semi-finals", 1, ["Ann"], None, [], ["Ann"], True),
        ("Semi-finals", 2, ["Bo"], "0-1", ["Cy"], ["Cy"], False),
        ("Final", 1, ["Ann"], None, ["Cy"], [], False),
    ]
    for suffix in ("csv", "xlsx", "pdf"):
        shell.ok(*export(tmp_path / f"a.{suffix}", "bracket"))
    assert [row["winner"] for row in csv_rows(tmp_path / "a.csv")] == ["Ann", "Cy", ""]
    assert [row["second_seed"].value for row in xlsx_rows(tmp_path / "a.xlsx")] == [None, 3, 3]
    (page,) = pdf_pages(tmp_path / "a.pdf")
    assert "Semi-finals Final" in " ".join(page.split())


def test_the_command_shows_the_numbers_that_result_takes(cup):
    cup.start("swiss", 4)
    _, _, heading, _, first, _ = cup.do("fixtures").splitlines()
    assert heading.split()[0] == "Fixture" and "First" not in heading
    assert first.split()[0] == str(cup.fixtures()[0]["id"])


@pytest.mark.parametrize("report", ["pairings", "slips", "wall"])
def test_printouts_are_for_the_room_so_they_name_a_private_player(cup, shell, tmp_path, report):
    cup.start("swiss", 4)
    shell.ok("edit-player", "Ann", "--private")
    shell.ok(*export(tmp_path / "a.pdf", report))
    assert "Ann" in pdf_pages(tmp_path / "a.pdf")[0]
    assert "must end in .pdf" in shell.refusal(*export(tmp_path / "a.csv", report))
    assert "--competition NAME" in shell.refusal("export", tmp_path / "b.pdf", "--report", report)


@pytest.mark.parametrize(
    ("kind", "draw", "arguments", "words"),
    [
        ("swiss", True, ["bracket"], "Cup has no knockout"),
        ("swiss", False, ["pairings"], "Draw it first"),
        ("swiss", True, ["slips", "--round", 2], "hasn't been drawn"),
        ("swiss", True, ["wall", "--round", 1], "Leave out --round"),
        ("swiss", True, ["bulletin"], "pairings, slips or wall"),
        ("ladder", False, ["slips"], "no open challenges"),
    ],
)
def test_refusals(cup, shell, tmp_path, kind, draw, arguments, words):
    cup.start(kind, 4, draw=draw)
    assert words in shell.refusal(*export(tmp_path / "a.pdf", *arguments))
    assert not (tmp_path / "a.pdf").exists()


def test_a_round_that_is_over_has_no_slips(cup, shell, tmp_path):
    cup.start("swiss", 4)
    cup.play_all()
    assert "no slips to print" in shell.refusal(*export(tmp_path / "a.pdf", "slips"))


@pytest.mark.parametrize("kind", ["swiss", "round-robin", "knockout", "boxes", "keizer", "ladder"])
@pytest.mark.parametrize("size", [0, 1])
def test_a_wall_chart_can_be_printed_before_there_is_a_field(cup, shell, tmp_path, kind, size):
    shell.ok("competition", "Cup", "--type", kind)
    if size:
        cup.do("enter", "Ann")
    shell.ok(*export(tmp_path / "a.pdf", "wall"))
    assert ("Ann" if size else "Nobody has entered") in pdf_pages(tmp_path / "a.pdf")[0]
