"""A Windows prompt leaves wildcards, ~ and drive letters to the program."""

import os

import pytest


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, game in {
        "a1.csv": "2025-03-04,Ann,Bo",
        "a2.csv": "2025-03-11,Cy,Di",
        "b [old].csv": "2025-03-18,Ed,Flo",
        "~$a1.csv": "2025-03-25,Gus,Hal",
    }.items():
        (tmp_path / name).write_text(f"Date,Winner,Loser\n{game}\n")
    (tmp_path / "a folder.csv").mkdir()
    return tmp_path


@pytest.mark.parametrize(
    ("pattern", "days"),
    [
        ("a*.csv", ["04", "11"]),
        ("a?.csv", ["04", "11"]),
        ("b [old]*", ["18"]),
        ("b [old].csv", ["18"]),
        ("*.csv", ["04", "11", "18"]),
    ],
)
def test_import_expands_wildcards(shell, folder, pattern, days):
    shell.ok("import", pattern)
    assert sorted(game["date"][-2:] for game in shell.json("games")) == days


def test_a_wildcard_that_matches_nothing_is_refused(shell, folder):
    assert shell.refusal("import", "a1.csv", "z*.csv") == "No file matches z*.csv.\n"


def test_a_tilde_is_the_home_folder(shell, tmp_path, monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    shell.ok("backup", "~/copy.league")
    assert (tmp_path / "copy.league").is_file()


@pytest.mark.skipif(os.name != "nt", reason="Only Windows has drives")
def test_a_drive_with_no_folder_means_its_current_folder(shell, folder):
    league, drive = f"{folder.drive}club.league", folder.drive
    for command in (
        ["new", league],
        ["import", league, f"{drive}a*.csv"],
        ["close", league],
        ["export", league, f"{drive}standings.csv"],
        ["publish", league, f"{drive}site"],
        ["backup", league, f"{drive}copy.league"],
        ["restore", league, f"{drive}copy.league"],
    ):
        result = shell.bare(*command)
        assert result.exit_code == 0, result.output
    assert "Ann" in (folder / "standings.csv").read_text("utf-8")
    assert (folder / "site/index.html").is_file()
