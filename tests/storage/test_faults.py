import os
import shutil
import sqlite3
from contextlib import closing

import pytest

from leaguemgr.league import League
from leaguemgr.league.changes import players
from leaguemgr.model.errors import Cancelled, FileLocked, FileMoved, LeagueError
from leaguemgr.storage import file
from tests.club import contents, tamper
from tests.systems import moves_an_open_file


def foreign(path):
    path.unlink()
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("CREATE TABLE games (id)")


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (foreign, "another program's database"),
        (lambda path: path.write_text("date,first,second\n" * 50), "isn't a league"),
        (lambda path: path.write_bytes(b""), "empty"),
        (lambda path: path.write_bytes(path.read_bytes()[:40_000]), "cut short"),
        (lambda path: path.write_bytes(path.read_bytes()[:-100]), "cut short"),
        (lambda path: tamper(path, "PRAGMA user_version = 99"), "newer leaguemgr"),
        (lambda path: path.unlink(), "There is no file"),
    ],
)
def test_a_file_that_is_not_a_whole_league_is_refused_and_left_as_it_was(shell, path, spoil, cause):
    spoil(path)
    beside = set(path.parent.iterdir())
    for command in (["standings"], ["add-player", "Ann"], ["check"]):
        assert cause in shell.refusal(*command)
    assert set(path.parent.iterdir()) == beside


def test_a_read_only_file_opens_for_viewing(demo, shell, path):
    path.chmod(0o444)
    assert shell.json("standings", "--live")
    assert "read-only" in shell.refusal("add-player", "Ann")


def test_a_lock_is_waited_for_and_then_explained(club, path, monkeypatch):
    monkeypatch.setattr(file, "LOCK_WAIT_SECONDS", 0.05)
    with League.open(path) as league, closing(sqlite3.connect(path)) as other:
        for lock in ("BEGIN IMMEDIATE", "BEGIN EXCLUSIVE", "BEGIN; SELECT * FROM players"):
            other.executescript(lock)
            with pytest.raises(FileLocked, match="another program"):
                league.apply(players.add_player("Ed"))
            other.rollback()
        assert league.apply(players.add_player("Ed")).changed


def test_a_change_from_outside_is_noticed_once_and_our_own_is_not(club, path):
    club.add("Ed")
    assert not club.league.file.changed_outside()
    with League.open(path) as other:
        other.apply(players.add_player("Flo"))
    assert [club.league.file.changed_outside() for _ in range(2)] == [True, False]


@pytest.mark.parametrize("fate", ["moved", "replaced"])
@moves_an_open_file
def test_nothing_is_written_into_the_void(club, path, fate):
    moved = path.rename(path.with_name("elsewhere.league"))
    if fate == "replaced":
        shutil.copy(moved, path)
    before = moved.read_bytes()
    with pytest.raises(FileMoved, match=fate):
        club.add("Ed")
    assert moved.read_bytes() == before


@pytest.mark.skipif(os.name != "nt", reason="Only Windows holds an open file in place")
def test_windows_keeps_an_open_league_in_place_and_lets_go_of_a_closed_one(club, path):
    club.add("Ed")
    with pytest.raises(PermissionError):
        path.rename(path.with_name("elsewhere.league"))
    club.league.file.close()
    path.unlink()


def test_a_file_copied_over_the_open_one_is_read_afresh(club, path):
    twin = shutil.copy(path, path.with_name("twin.league"))
    with League.open(twin) as other:
        other.apply(players.add_player("Flo"))
    club.add("Ed")
    path.write_bytes(twin.read_bytes())
    club.add("Gus")
    assert [row[1] for row in contents(path)["players"]][-2:] == ["Flo", "Gus"]


def test_a_full_disk_rolls_the_change_back(club, path):
    before = path.read_bytes()
    club.league.file.db.execute(f"PRAGMA max_page_count = {len(before) // 4096}")
    with pytest.raises(LeagueError, match="disk is full"):
        club.add(*(f"Player {number}" for number in range(2000)))
    assert path.read_bytes() == before
    club.league.file.db.execute("PRAGMA max_page_count = 100000")
    assert club.add("Ed").changed


def test_cancelling_rolls_the_change_back(club, path):
    def cancel(task, done):
        raise Cancelled

    club.play("03-04", "Ann", "Bo")
    before, club.league.progress = path.read_bytes(), cancel
    with pytest.raises(Cancelled):
        club.close()
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    "change", ["score = 2", "second = first", "date = '2025-2-3'", "first_partner = second"]
)
def test_the_schema_itself_refuses_a_nonsensical_game(club, path, change):
    club.play("03-04", "Ann", "Bo")
    with pytest.raises(sqlite3.IntegrityError):
        tamper(path, f"UPDATE games SET {change}")
