"""What differs between versions of SQLite and between systems, and keeping hold of locks."""

import shutil
import sqlite3
import subprocess
import sys

import pytest

from leaguemgr.league import League, backups
from leaguemgr.storage.backup_folders import backups_of
from leaguemgr.storage.file import is_database

TRY_TO_WRITE = "import sqlite3, sys; sqlite3.connect(sys.argv[1], 0).execute('BEGIN IMMEDIATE')"


def test_no_trigger_fires_before_an_update_since_sqlite_3_37_then_refuses_real_columns(club):
    query = "SELECT sql FROM temp.sqlite_schema WHERE type = 'trigger' AND sql LIKE '% UPDATE ON %'"
    triggers = [sql for (sql,) in club.league.file.db.execute(query)]
    assert triggers
    assert all("AFTER UPDATE" in sql for sql in triggers)


def test_an_older_sqlite_is_named_as_the_cause(demo, shell, path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 36, 0))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.36.0")
    cause = "needs SQLite 3.37 or later, and this Python has 3.36.0"
    for command in ("standings", "check", "backups"):
        assert cause in shell.refusal(command)
    assert cause in shell.bare("new", path.with_name("new.league")).stderr
    assert list(path.parent.iterdir()) == [path]


def test_commits_ask_macos_to_reach_the_disk(club):
    assert club.league.file.db.execute("PRAGMA fullfsync").fetchone() == (1,)


@pytest.mark.parametrize(
    "look",
    [
        lambda league: is_database(league.file.path),
        lambda league: backups_of(league.file.path),
        lambda league: League.open(league.file.path).file.close(),
        backups.back_up,
    ],
)
def test_looking_at_the_file_during_a_change_keeps_other_writers_out(club, path, look):
    with club.league.file.writing():
        look(club.league)
        other = subprocess.run([sys.executable, "-c", TRY_TO_WRITE, path], capture_output=True)
    assert b"database is locked" in other.stderr


def test_a_database_is_known_however_damaged_and_nothing_else_is(club, path, tmp_path):
    raw, other = path.read_bytes(), tmp_path / "other"
    assert is_database(shutil.copy(path, other))
    for content in (raw[:5000], raw[:16], raw[:16] + b"\xff" * 5000):
        other.write_bytes(content)
        assert is_database(other)
    for content in (b"", b"x", b"a,b\n", b"date,first,second\n" * 500):
        other.write_bytes(content)
        assert not is_database(other)
    assert not any(map(is_database, (tmp_path, tmp_path / "none", tmp_path / ("x" * 999))))
