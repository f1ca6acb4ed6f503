"""Entries that are only text. write_names_in_format_1.py says what was done."""

import shutil
from pathlib import Path

import pytest


@pytest.fixture(autouse=True)
def old(shell, path):
    shutil.copy(Path(__file__).with_name("names-in-format-1.league"), path)


def test_nothing_is_left_in_the_league_or_the_backup_from_before_the_upgrade(shell, log, traces):
    assert traces("zelda", "xavier") == ["zelda", "xavier"]
    shell.ok("anonymise", "Zelda Quist", "--yes")
    shell.ok("anonymise", "Xavier Gone", "--yes")
    assert traces("zelda", "quist", "diabetic", "doctor", "xavier") == []
    assert log()[0] == "Imported 3 games and 5 new players from from X.csv."
    assert {"Undid: Tagged X.", "Deleted X."} <= set(log())
    assert "X rang" in log("reason")


@pytest.mark.parametrize(
    ("name", "changed"),
    [
        ("Beat", ["Recorded game 5: X beat Яна on 7 May 2025."]),
        ("May", ["Recorded game 6: X beat 1 on 7 May 2025."]),
        ("1", ["Added X.", "Recorded game 6: May beat X on 7 May 2025."]),
        ("Added", ["Added X."]),
        ("Ян", []),
    ],
)
def test_only_the_name_changes(shell, log, name, changed):
    before = log()
    shell.ok("anonymise", name, "--yes")
    assert [now for was, now in zip(before, log(), strict=False) if now != was] == changed
    assert log("reason")[:3] == [
        "Январь, X звонил" if name == "Ян" else "Январь, Ян звонил",
        "Zelda rang",
        "Ann beat Bo fairly",
    ]


def test_the_longer_sheet(shell, tmp_path, traces):
    shell.ok("anonymise", "Zelda Quist", "--yes")
    sheet = tmp_path / "more.csv"
    rows = "2025-05-05,Zelda Quist,Ann\n2025-05-06,Ann,Beat\n2025-05-06,May,Ян\n"
    sheet.write_text(f"Date,Winner,Loser\n{rows}2025-05-12,Zelda Quist,Bo\n", "utf-8")
    shell.ok("import", sheet)
    assert len(shell.json("games")) == 7
    assert traces("zelda") == []
