"""Sheets whose headings say that each side is a pair."""

import pytest

ANA_LUIS, EVA_JUAN = ["Ana", "Luis"], ["Eva", "Juan"]


@pytest.fixture
def sheet(tmp_path):
    def write(*rows, titles="Pair 1,Pair 2"):
        lines = [f"2025-03-{day:02},{row},6-4 6-3" for day, row in enumerate(rows, 1)]
        (path := tmp_path / "padel.csv").write_text("\n".join([f"Date,{titles},Score", *lines]))
        return path

    return write


def sides(shell):
    return [game["sides"] for game in shell.json("games")]


@pytest.mark.parametrize(
    "titles", ["Pair 1,Pair 2", "Pareja A,Pareja B", "HomePair,AwayPair", "Couple 1,Couple 2"]
)
@pytest.mark.parametrize("sign", [" / ", "/", " & ", " + ", " and ", " y ", " - "])
def test_they_are_doubles_even_in_a_single_game(shell, sheet, titles, sign):
    shell.ok("import", sheet(f"Ana{sign}Luis,Eva{sign}Juan", titles=titles))
    (game,) = shell.json("games")
    assert (game["sides"], game["list"]) == ([ANA_LUIS, EVA_JUAN], "Doubles")


def test_partners_may_change_and_signs_may_be_mixed(shell, sheet):
    shell.ok("import", sheet("Ana / Luis,Eva & Juan", "Ana & Eva,Luis / Ortega y Gasset"))
    assert sides(shell) == [[ANA_LUIS, EVA_JUAN], [["Ana", "Eva"], ["Luis", "Ortega y Gasset"]]]


def test_pairs_with_names_of_their_own_stay_whole_or_are_asked_about(shell, sheet):
    assert "“Lobos” isn't" in shell.refusal(
        "import", sheet("Ana / Luis,Lobos", "Eva / Juan,Bo / Cy")
    )
    shell.ok("import", sheet("Smash & Grab,Lobos", "Lobos,Aces"))
    assert sides(shell) == [[["Smash & Grab"], ["Lobos"]], [["Lobos"], ["Aces"]]]


def test_a_pair_that_was_imported_as_one_player_is_not_parted_unasked(shell, sheet):
    path = sheet("Ana / Luis,Eva / Juan")
    shell.ok("import", path, "--line-ups", "whole")
    assert "the league has one of that name" in shell.refusal("import", path)
    shell.ok("import", path, "--line-ups", "whole")
    assert sides(shell) == [[["Ana / Luis"], ["Eva / Juan"]]]
