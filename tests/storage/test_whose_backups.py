import shutil
from contextlib import suppress
from datetime import datetime, timedelta
from pathlib import Path

import pytest

from leaguemgr.league import League, backups
from leaguemgr.league.changes import players
from leaguemgr.storage.backup_folders import backups_of, folder_of
from tests.club import contents

START = datetime(2025, 5, 1, 20)


def change_daily(path, days, start=START):
    for day in range(days):
        now = start + timedelta(days=day)
        with League.open(path, lambda now=now: now) as league:
            league.apply(players.add_player(f"Player {now}"))


def found(path, name):
    League.create(path, name, lambda: START).file.close()
    return path


def names(path):
    return {contents(each.path)["league"][0][1] for each in backups_of(path)}


@pytest.fixture
def old(tmp_path):
    path = found(tmp_path / "club.league", "Old")
    change_daily(path, 8, START - timedelta(days=7))
    return path


def test_a_new_league_under_an_old_name_has_its_own_backups_and_leaves_the_old_ones(old):
    theirs = backups_of(old)
    moved = old.rename(old.with_name("archive.league"))
    change_daily(found(old, "New"), 1)
    assert names(old) == {"New"}
    change_daily(old, 7, START + timedelta(days=400))
    assert backups_of(moved) == theirs
    assert len(theirs) == 8


@pytest.mark.parametrize("lose", [Path.unlink, lambda path: path.write_bytes(b"\0" * 9000)])
def test_a_league_that_cannot_be_recognised_is_the_last_that_had_the_name(old, lose):
    lose(old)
    assert names(old) == {"Old"}
    old.unlink(missing_ok=True)
    lose(found(old, "New"))
    assert names(old) == {"New"}
    assert "Restored New" in backups.restore(old, backups.newest_good_backup(old).path, START)


def test_a_renamed_league_keeps_its_backups_even_once_damaged(old):
    before = backups_of(old)
    renamed = old.rename(old.with_name("town.league"))
    assert backups_of(renamed) == before
    assert backups.newest_good_backup(old) is None
    whole = renamed.read_bytes()
    renamed.write_bytes(whole[: len(whole) // 3])
    assert backups.newest_good_backup(renamed) == before[0]
    renamed.write_bytes(whole)
    change_daily(renamed, 1, START + timedelta(days=1))
    newest, *earlier = backups_of(renamed)
    assert (newest.path.parent.name, earlier) == ("town.league.backups", before)


def test_a_copy_beside_the_league_keeps_backups_of_its_own(old):
    before, copy = backups_of(old), shutil.copy(old, old.with_name("trial.league"))
    assert backups_of(copy) == []
    change_daily(copy, 3, START + timedelta(days=400))
    assert (backups_of(old), len(backups_of(copy))) == (before, 3)


def test_a_link_leads_to_the_leagues_own_backups(old, tmp_path):
    link = tmp_path / "desktop" / "short.league"
    link.parent.mkdir()
    with suppress(OSError):
        link.symlink_to(old)
    if not link.is_symlink():
        pytest.skip("This Windows account can't make links")
    change_daily(link, 1, START + timedelta(days=1))
    assert len(backups_of(link)) == len(backups_of(old)) == 9


def test_restoring_another_league_brings_its_backups_with_it(old):
    theirs = backups_of(old)[0].path
    old.unlink()
    found(old, "New")
    with League.open(old) as league:
        assert "another league, “Old”" in backups.compared_with(league, theirs)
    backups.restore(old, theirs, START)
    old.unlink()
    assert names(old) == {"Old"}


def test_backups_in_the_first_format_are_offered_and_restored(shell, path):
    shutil.copy(Path(__file__).parent / "formats" / "1.league", path)
    folder_of(path).mkdir()
    backup = shutil.copy(path, folder_of(path) / "2025-01-01-200000-daily.league")
    games = contents(path)["games"]
    path.unlink()
    assert backup.name in shell.refusal("standings")
    shell.ok("restore", backup)
    assert len(contents(path)["games"]) == len(games)
    assert [each["occasion"] for each in shell.json("backups")] == [
        "Before an upgrade",
        "Before the day's first change",
    ]
