"""Sheets without dates: each week's games count, and the same sheet counts once."""

import random
import shutil
from datetime import date, timedelta
from pathlib import Path

import pytest

ROWS = ["Ann,Bo", "Cy,Di", "Ann,Cy", "Bo,Di", "Di,Ann", "Bo,Cy"]


@pytest.fixture
def sheet(file):
    """The arguments that import these rows with the date of that week."""

    def arguments(rows, week, name="games.csv"):
        source = file("\n".join(["Winner,Loser", *rows]), name)
        return "import", source, "--date", date(2025, 1, 7) + timedelta(weeks=week)

    return arguments


def test_another_sheet_with_the_same_row_is_another_game(shell, sheet, games):
    for week in (0, 1, 0, 1):
        shell.ok(*sheet(["Ann,Bo"], week, f"week {week}.csv"))
    assert games() == ["2025-01-07 Ann Bo 1", "2025-01-14 Ann Bo 1"]


@pytest.mark.parametrize("name", ["week {}.csv", "written over.csv"])
def test_thirty_weekly_sheets_give_every_game(shell, sheet, games, name):
    chance, players = random.Random(1), ["Ann", "Bo", "Cy", "Di", "Eve", "Fay"]
    weeks = [[",".join(chance.sample(players, 2)) for _ in range(18)] for _ in range(30)]
    for week, rows in enumerate(weeks):
        shell.ok(*sheet(rows, week, name.format(week)))
    shell.ok(*sheet(weeks[7], 7, name.format(7)))
    shell.ok(*sheet(weeks[29], 31, name.format(29)))
    assert len(games()) == 540


@pytest.mark.parametrize("longer", [ROWS + ROWS[:2], ROWS[:2] + ROWS])
@pytest.mark.parametrize("week", [0, 1])
def test_a_longer_version_adds_its_new_rows(shell, sheet, games, longer, week):
    shell.ok(*sheet(ROWS, 0))
    for _ in range(2):
        shell.ok(*sheet(longer, week))
    shell.ok(*sheet(longer, 5))
    assert [game[:10] for game in games()] == ["2025-01-07"] * 6 + [str(sheet([], week)[-1])] * 2


@pytest.mark.parametrize(("answer", "total"), [("skip", 6), ("add", 12)])
def test_a_copy_under_another_name_and_date_is_asked_about(shell, sheet, games, answer, total):
    shell.ok(*sheet(ROWS, 0))
    assert "--matches skip" in shell.refusal(*sheet(ROWS, 1, "copy.csv"))
    for _ in range(2):
        shell.ok(*sheet(ROWS, 1, "copy.csv"), "--matches", answer)
    assert len(games()) == total


def test_an_older_week_written_again_to_the_same_file_is_asked_about(shell, sheet):
    shell.ok(*sheet(["Ann,Bo"], 0))
    shell.ok(*sheet(["Cy,Di"], 1))
    assert "--matches add" in shell.refusal(*sheet(["Ann,Bo"], 2))


def test_a_sheet_corrected_a_week_later_keeps_its_date(shell, sheet, games):
    shell.ok(*sheet(ROWS, 0))
    command = sheet(["Bo,Ann", *ROWS[1:]], 1)
    assert "--changed-rows" in shell.refusal(*command)
    shell.ok(*command, "--matches", "skip", "--changed-rows", "correct")
    assert (len(games()), games()[0]) == (6, "2025-01-07 Bo Ann 1")


DATED = "Date,Winner,Loser\n2025-01-02,Ann,Bo\n2025-01-02,Eve,Fay\n2025-01-03,Fay,Ann\n"
LATER = ["Eve,Ann", "Fay,Bo"]


@pytest.fixture
def upgraded(path):
    """Written in format 1: DATED into Blitz, whose game 1 was then deleted and game 2 moved to
    Rapid; ROWS in week 0; ROWS and LATER in week 1; and in week 2 a sheet that lost Ann,Bo."""
    shutil.copy(Path(__file__).parent / "imported-in-format-1.league", path)


def test_what_format_1_imported_is_still_known(shell, upgraded, file, sheet, games):
    before = games()
    assert len(before) == 11
    shell.ok("import", file(DATED))
    for week in (0, 1, 9):
        shell.ok(*sheet(ROWS, week))
        shell.ok(*sheet(ROWS + LATER, week))
    assert games() == before


def test_format_1_knows_a_game_that_has_moved_to_another_list(shell, upgraded, file, games):
    shell.ok("import", file(DATED), "--list", "Blitz")
    assert len(games()) == 11


def test_a_game_that_format_1_lost_comes_in_with_its_sheet(shell, upgraded, sheet, games):
    shell.ok(*sheet(["Ann,Bo", "Eve,Cy"], 2))
    assert games()[-2:] == ["2025-01-21 Eve Cy 1", "2025-01-21 Ann Bo 1"]
    assert len(games()) == 12
