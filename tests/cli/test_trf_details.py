"""Federation details, withdrawals and absences in FIDE's tournament report file."""

import pytest

from leaguemgr.league import League
from tests.club import Shell, contents

KEYS = ("federation_id", "birth_year", "federation_rating")


def line(number, name, rounds, rating="", fide="", born=""):
    """Laid out by the positions in FIDE's description of the format, counted from 1."""
    text = list(" " * 91)
    for end, field in (
        (3, "001"),
        (8, str(number)),
        (47, name.ljust(33)),
        (52, rating),
        (68, fide),
    ):
        text[end - len(field) : end] = field
    text[69 : 69 + len(born)] = born
    return "".join(text) + "  ".join(each.rjust(8) for each in rounds)


def details(shell):
    return {row["player"]: tuple(row[key] for key in KEYS) for row in shell.json("players")}


@pytest.fixture
def report(tmp_path):
    def write(*lines):
        (path := tmp_path / "in.trf").write_text("\n".join(["042 2025/01/07", *lines]))
        return path

    return write


@pytest.fixture
def carry_over(cup, shell, tmp_path):
    """Export Cup, and go on with it in a new league. Returns the players' lines."""

    def carry():
        shell.ok("export", out := tmp_path / "out.trf", "--competition", "Cup")
        cup.shell = Shell(shell._runner, shell._commands, tmp_path / "other.league")
        cup.shell.ok("new")
        cup.shell.ok("import", out, "--competition", "Cup")
        cup.shell.ok("export", again := tmp_path / "again.trf", "--competition", "Cup")
        assert again.read_text() == out.read_text()
        return [each for each in out.read_text().splitlines() if each.startswith("001")]

    return carry


def test_details_go_out_in_their_columns_and_come_back(cup, shell, carry_over):
    given = "--federation-id", "00412345", "--birth-year", "1987", "--federation-rating", "1850"
    shell.ok("edit-player", "Ann", *given)
    cup.start("swiss", 4)
    ann, bo, *_ = carry_over()
    assert (ann[48:52], ann[57:68], ann[69:79]) == ("1850", "   00412345", "1987/00/00")
    assert (bo[47:80].strip(), ann[80:84]) == ("", " 0.0")
    assert details(cup.shell)["Ann"] == ("00412345", 1987, 1850)


def test_what_does_not_fit_is_left_out_and_not_cut(cup, shell, tmp_path):
    shell.ok("edit-player", "Ann", "--federation-id", "123456789012", "--federation-rating", "4.5")
    cup.start("swiss", 4)
    assert "none for Ann" in shell.ok("export", tmp_path / "o.trf", "--competition", "Cup").output
    assert f"Ann{' ' * 64}0.0" in (tmp_path / "o.trf").read_text()


def test_withdrawals_and_coming_absences_survive(cup, carry_over):
    cup.start("swiss", 8, "rounds=4")
    cup.play_all()
    cup.do("withdraw", "Hal")
    cup.do("absent", "Gus")
    cup.do("absent", "Flo", "--as", "half-bye")
    coming = [each[101:].split() for each in carry_over()[4:]]
    assert coming == [[], ["0000", "-", "H"], ["0000", "-", "Z"], ["0000", "-", "Z"] * 3]
    for round, expected in ((2, "Ann Bo Cy Di Ed"), (3, "Ann Bo Cy Di Ed Flo Gus")):
        cup.do("draw")
        drawn = cup.fixtures("--round", round)
        assert sorted(name for f in drawn for name in f["first"] + f["second"]) == expected.split()
        cup.play_all()


def test_someone_who_withdrew_can_return_after_an_import(cup, carry_over):
    cup.start("swiss", 6, "rounds=3")
    cup.play_all()
    cup.do("withdraw", "Flo")
    carry_over()
    cup.do("enter", "Flo")
    cup.do("draw")
    assert "Flo" in " ".join(cup.pairings("--round", 2))


@pytest.mark.parametrize("padding", [[], ["0000 - Z"] * 2])
def test_other_programs_ways_with_rounds_to_come(shell, report, padding):
    firsts = {"Ann": "2 w 1", "Bo": "1 b 0", "Cy": "4 w =", "Di": "3 b ="}
    lines = [line(n, name, [firsts[name], *padding]) for n, name in enumerate(firsts, 1)]
    shell.ok("import", report(*lines, "XXR 3", "XXZ 2 4"), "--competition", "Cup")
    shell.ok("draw", "Cup")
    (drawn,) = shell.json("fixtures", "Cup", "--round", 2)
    assert sorted(drawn["first"] + drawn["second"]) == ["Ann", "Cy"]


@pytest.mark.parametrize("options", [[], ["--competition", "Cup"]])
def test_an_id_comes_before_a_name_and_only_blanks_are_filled(shell, report, options):
    shell.ok("add-player", "Ann Lee", "--federation-id", "41", "--federation-rating", "1900")
    shell.ok("add-player", "Bo Wu", "--federation-id", "52")
    shell.ok("add-player", "Bo Wu junior", "--federation-id", "63")
    before = contents(shell.path)
    source = report(
        line(1, "Lee-Smith, A", ["2 w 1"], "1850", "41", "1987/03/04"),
        line(2, "Bo Wu", ["1 b 0"], "0", "63", "0000/00/00"),
    )
    shell.ok("import", source, *options)
    (game,) = shell.json("games")
    assert game["sides"] == [["Ann Lee"], ["Bo Wu junior"]]
    assert details(shell) == {
        "Ann Lee": ("41", 1987, 1900),
        "Bo Wu": ("52", None, None),
        "Bo Wu junior": ("63", None, None),
    }
    shell.ok("undo")
    assert contents(shell.path) == before


def test_two_lines_for_one_player_are_refused(shell, report):
    shell.ok("add-player", "Ann Lee", "--federation-id", "41")
    source = report(line(1, "Lee, A", ["2 w 1"], fide="41"), line(2, "Ann Lee", ["1 b 0"]))
    assert "would both be Ann Lee" in shell.refusal("import", source, "--competition", "Cup")


def test_an_anonymised_player_gets_nothing_back_under_the_reports_spelling(shell, report):
    shell.ok("add-player", "Zelda Quist", "--federation-id", "7654321")
    source = report(line(1, "Quist,Z", ["2 w 1"], fide="7654321"), line(2, "Bo", ["1 b 0"]))
    shell.ok("import", source)
    shell.ok("anonymise", "Zelda Quist", "--yes")
    shell.ok("import", source, "--competition", "Cup")
    assert b"Quist" not in shell.path.read_bytes() and b"7654321" not in shell.path.read_bytes()


def test_club_ratings_go_out_as_comments_and_never_as_a_federations(cup, shell, tmp_path):
    shell.ok("edit-player", "Ann", "--rating", "1720", "--federation-rating", "1850")
    shell.ok("edit-player", "Bo", "--rating", "1610")
    shell.ok("edit-player", "Cy", "--federation-rating", "1400")
    cup.start("swiss", 4)
    cup.play_all()
    shell.ok("close")
    shell.ok("export", out := tmp_path / "out.trf", "--competition", "Cup")
    lines = out.read_text().splitlines()
    assert [each[48:52].strip() for each in lines if each[:3] == "001"] == ["1850", "", "1400", ""]
    heading, *rated = [each for each in lines if each.startswith("###")]
    assert "not FIDE or national" in heading
    assert [each.split()[1:] for each in rated] == [["1", "Ann", "1720"], ["2", "Bo", "1610"]]


@pytest.mark.parametrize("rounds", [1, 2])
def test_a_late_withdrawal_is_told_from_an_absence(cup, carry_over, rounds):
    cup.start("swiss", 6, f"rounds={rounds}")
    cup.play_all()
    cup.do("withdraw", "Flo")
    if rounds > 1:
        cup.do("absent", "Ed")
    carry_over()
    with League.open(cup.shell.path) as league:
        assert league.competition(1).facts.withdrawn == {6}


def test_a_withdrawal_is_forgotten_if_another_program_has_brought_them_back(shell, report):
    lines = line(1, "Ann", ["2 w 1"]), line(2, "Bo", ["1 b 0"])
    shell.ok("import", report(*lines, "XXR 2", "### Withdrawn: 2"), "--competition", "Cup")
    with League.open(shell.path) as league:
        assert not league.competition(1).facts.withdrawn
