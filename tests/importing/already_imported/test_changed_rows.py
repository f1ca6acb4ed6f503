"""A row changed in the spreadsheet and imported again."""

import pytest

from tests.club import contents

NIGHT = (
    "Date,Player 1,Player 2,Result\n"
    "2025-03-04,Ann,Bo,3-1\n2025-03-04,Cy,Di,3-2\n2025-03-11,Ann,Cy,0-3\n"
)


@pytest.mark.parametrize(
    ("row", "game"),
    [
        ("2025-03-04,Cy,Di,2-3", ["2025-03-04", ["Cy"], ["Di"], "2-3"]),
        ("2025-03-04,Di,Cy,3-2", ["2025-03-04", ["Di"], ["Cy"], "3-2"]),
        ("2025-03-04,Cy,Di,3-0", ["2025-03-04", ["Cy"], ["Di"], "3-0"]),
        ("2025-03-05,Cy,Di,3-2", ["2025-03-05", ["Cy"], ["Di"], "3-2"]),
        ("2025-03-04,Cy,Eve,3-2", ["2025-03-04", ["Cy"], ["Eve"], "3-2"]),
    ],
    ids=["winner", "sides", "score", "date", "player"],
)
def test_a_correction_changes_the_game_in_one_step(shell, file, path, row, game):
    shell.ok("import", file(NIGHT))
    before, changed = contents(path), file(NIGHT.replace("2025-03-04,Cy,Di,3-2", row), "new.csv")
    said = shell.refusal("import", changed)
    assert "Is it a correction?" in said and "--changed-rows correct" in said
    assert "Corrected 1 game." in shell.ok("import", changed, "--changed-rows", "correct").stdout
    found = shell.json("games")
    assert len(found) == 3
    assert [found[1][key] for key in ("date", "first", "second", "result")] == game
    for source in (changed, file(NIGHT)):
        shell.ok("import", source)
    assert shell.json("games") == found
    shell.ok("undo")
    assert contents(path) == before


def test_a_correction_to_a_closed_week_says_who_moves(shell, file):
    shell.ok("import", file(NIGHT))
    shell.ok("close")
    changed = file(NIGHT.replace(",3-1", ",1-3"))
    assert "Bo" in shell.ok("import", changed, "--changed-rows", "correct").stdout
    assert "Ann" in shell.json("log")[0]["effect"]
    shell.ok("check")


def test_another_files_rematch_is_asked_about_and_then_counts(shell, file, games):
    shell.ok("import", file(NIGHT))
    evening = file("Date,Winner,Loser\n2025-03-04,Bo,Ann\n", "evening.csv")
    assert "--changed-rows add" in shell.refusal("import", evening)
    shell.ok("import", evening, "--changed-rows", "add")
    for source in (evening, file(NIGHT)):
        shell.ok("import", source)
    assert games()[0] == "2025-03-04 Ann Bo 1" and len(games()) == 4


def test_a_rematch_beside_its_first_game_is_not_asked_about(shell, file, games):
    shell.ok("import", file(NIGHT))
    shell.ok("import", file(NIGHT + "2025-03-04,Ann,Bo,1-3\n"))
    assert len(games()) == 4


def test_a_corrected_row_put_back_beside_its_correction_is_a_rematch(shell, file, games):
    shell.ok("import", file(NIGHT))
    shell.ok("import", file(NIGHT.replace(",3-1", ",1-3")), "--changed-rows", "correct")
    shell.ok("import", file(NIGHT + "2025-03-04,Ann,Bo,1-3\n"))
    assert [game for game in games() if "Ann Bo" in game] == [
        "2025-03-04 Ann Bo 0",
        "2025-03-04 Ann Bo 1",
    ]


@pytest.mark.parametrize("result", ["1-3", "3-0"])
def test_a_game_corrected_in_both_places_needs_no_question(shell, file, games, result):
    shell.ok("import", file(NIGHT))
    shell.ok("edit-game", 1, "--result", result)
    shell.ok("import", file(NIGHT.replace(",3-1", f",{result}")))
    assert len(games()) == 3


def test_a_file_that_drops_its_oldest_rows_corrects_nothing(shell, file, games):
    shell.ok("import", file(NIGHT))
    shell.ok("import", file(NIGHT.replace("2025-03-04,Ann,Bo,3-1\n", "") + "2025-03-18,Ann,Bo,3-1"))
    assert len(games()) == 4
