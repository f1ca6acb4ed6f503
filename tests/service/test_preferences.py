import hashlib
import json
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from PySide6.QtCore import QSettings

from leaguemgr.service.preferences import Preferences

COUNTING = """
import sys, click
click.get_app_dir = lambda name: sys.argv[1]
from leaguemgr.service.preferences import Preferences
for _ in range(20):
    with Preferences().transaction() as values:
        values.set("count", values.get("count", 0) + 1)
"""


def as_first_released(values):
    settings = QSettings(str(Preferences().folder / "window.ini"), QSettings.Format.IniFormat)
    for key, value in values.items():
        settings.setValue(key, json.dumps(value))
    settings.sync()


@pytest.fixture
def chosen_in_first_release(played, path, tmp_path):
    name = hashlib.sha256(f"{played.league.club.uid} {path.resolve()}".encode()).hexdigest()[:16]
    file = Preferences().folder / "on-close" / f"{name}.json"
    file.parent.mkdir()
    file.write_text(json.dumps({"folder": str(tmp_path), "outputs": ["summary"]}))
    played.league.file.close()


def test_programs_that_write_at_once_lose_nothing():
    command = [sys.executable, "-c", COUNTING, Preferences().folder]
    with ThreadPoolExecutor() as pool:
        list(pool.map(subprocess.check_call, [command] * 3))
    assert Preferences().get("count") == 60


def test_the_first_releases_preferences_are_carried_over_once():
    values = {
        "recent": ["C:\\Clubs\\Zoë's; #1 = 100%.league", '/home/ж/a, "b".league'],
        "folder": "\\\\server\\new",
        "theme": "dark",
        "layouts/0af3": {"columns": [["date", "When"]], "order": None},
    }
    as_first_released(values)
    assert {key: Preferences().get(key) for key in values} == values
    Preferences().set("theme", "light")
    assert Preferences().get("theme") == "light"


def test_the_first_releases_outputs_are_carried_over_once(chosen_in_first_release, shell, tmp_path):
    assert f"writes the summary to {tmp_path}" in shell.ok("on-close").stdout
    shell.ok("on-close", "--off")
    assert "no files" in shell.ok("on-close").stdout


@pytest.mark.parametrize("used_since", [False, True])
def test_they_follow_a_move(chosen_in_first_release, shell, tmp_path, used_since):
    if used_since:
        shell.ok("on-close")
    else:
        as_first_released({"recent": [str(shell.path)]})
    shell.path = shell.path.rename(tmp_path / "moved.league")
    assert "Wrote the summary" in shell.ok("close").stdout


@pytest.fixture
def chosen(played, shell, tmp_path):
    played.league.file.close()
    shell.ok("on-close", tmp_path / "out", "--write=summary")


def test_outputs_follow_a_league_whose_name_a_new_one_has_taken(chosen, shell, tmp_path):
    moved = shell.path.rename(tmp_path / "2024.league")
    shell.ok("new")
    assert "no files" in shell.ok("on-close").stdout
    assert "Wrote the summary" in shell.bare("close", moved).stdout


def test_outputs_follow_a_league_that_was_restored_and_then_moved(chosen, shell, tmp_path):
    shell.ok("backup", tmp_path / "old.league")
    shell.add("Eve", "Flo")
    shell.ok("close")
    shell.ok("restore", tmp_path / "old.league")
    shell.path = shell.path.rename(tmp_path / "moved.league")
    assert "writes the summary" in shell.ok("on-close").stdout


def test_a_copy_says_why_it_writes_nothing_until_the_original_has_gone(chosen, shell, tmp_path):
    original, shell.path = shell.path, shutil.copy(shell.path, tmp_path / "copy.league")
    shell.ok("export", tmp_path / "table.csv")
    assert f"were chosen for {original}" in shell.ok("close").stdout
    original.unlink()
    assert "Wrote the summary" in shell.ok("close").stdout


def test_a_damaged_store_is_reported_and_choosing_again_mends_it(chosen, shell, tmp_path):
    Preferences().path.write_text("This is no database. " * 50)
    closing = shell.bare("close", shell.path)
    assert closing.exit_code == 3 and "Choose the folder again" in closing.stderr
    shell.ok("on-close", tmp_path / "out", "--write=summary")
    assert "Wrote the summary" in shell.ok("close").stdout
