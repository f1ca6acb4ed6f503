"""What anonymising does about the backups."""

import pytest

from leaguemgr.storage.backup_folders import backups_of
from tests.club import contents


@pytest.fixture
def backed_up(played, shell, path):
    shell.ok("rename", "Bo", "Zelda Quist")
    shell.ok("backup")
    return backups_of(path)[0].path


def anonymise(shell, *options, name="Zelda Quist"):
    return shell.ok("anonymise", name, "--yes", *options).output


def test_they_lose_the_name_and_can_still_be_restored(backed_up, shell, path, traces):
    before, ratings = backups_of(path), contents(backed_up)["ratings"]
    assert "Took the name out of" in anonymise(shell)
    assert traces("zelda") == []
    assert backups_of(path) == before
    shell.ok("restore", backed_up)
    assert contents(path)["ratings"] == ratings
    shell.ok("check")


def test_they_can_be_deleted_for_a_new_one(backed_up, shell, path, traces):
    anonymise(shell, "--backups", "delete")
    (new,) = backups_of(path)
    assert contents(new.path) == contents(path)
    assert traces("zelda") == []


def test_they_can_be_kept_and_seen_to_later(played, backed_up, shell, traces):
    before = backed_up.read_bytes()
    assert "keep the name" in anonymise(shell, "--backups", "keep")
    assert backed_up.read_bytes() == before
    anonymise(shell, name=played.league.player(2).name)
    assert traces("zelda") == []


def test_a_new_member_of_that_name_stays_in_them(backed_up, shell, path):
    anonymise(shell)
    shell.add("Zelda Quist")
    shell.ok("backup")
    anonymise(shell, name="Ann")
    assert "Zelda Quist" in [row[1] for row in contents(backups_of(path)[0].path)["players"]]


def test_one_that_cannot_be_changed_is_named(backed_up, shell):
    backed_up.chmod(0o444)
    assert f"so delete them: {backed_up}." in anonymise(shell)
