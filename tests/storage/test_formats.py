"""formats/N.league was saved in format N, and N.json holds what that version reported of it."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from pytest import approx
from sqlite_utils import Migrations

from leaguemgr.league import League
from leaguemgr.model.errors import LeagueError
from leaguemgr.storage import migrations
from leaguemgr.storage.backup_folders import backups_of
from tests.club import contents, tamper

FORMATS = Path(__file__).parent / "formats"
LATER = "CREATE TABLE later (id INTEGER PRIMARY KEY AUTOINCREMENT, weight REAL) STRICT"


def schema(path):
    with closing(sqlite3.connect(path)) as db:
        return sorted(
            db.execute("SELECT name, type, replace(sql, char(13), '') FROM sqlite_schema")
        )


@pytest.mark.parametrize("version", [1])
def test_each_format_opens_whole(shell, path, version):
    fresh = schema(path)
    shutil.copy(FORMATS / f"{version}.league", path)
    for command, rows in json.loads((FORMATS / f"{version}.json").read_text("utf-8")).items():
        now = shell.json(*command.split())
        if command == "log":
            assert now.pop(0)["summary"].startswith("Upgraded the file")
        if command.startswith("settings"):
            now, added = now[: len(rows)], {row["key"]: row["value"] for row in now[len(rows) :]}
            assert added == {
                "margin": 0,
                "sport": "other",
                "court": "auto",
                "plays": "any",
                "draws": "yes",
                "usual_score": 0,
            }
        for found, expected in zip(now, rows, strict=True):
            for key, value in expected.items():
                assert found[key] == (approx(value) if isinstance(value, float) else value)
    shell.ok("check")
    assert schema(path) == fresh


@pytest.fixture
def next_format(monkeypatch):
    def pretend(step):
        steps = Migrations("leaguemgr")
        steps()(migrations.format_1)
        steps()(migrations.format_2)
        steps(name="next")(step)
        monkeypatch.setattr(migrations, "MIGRATIONS", steps)
        monkeypatch.setattr(migrations, "FORMAT_VERSION", migrations.FORMAT_VERSION + 1)

    return pretend


def test_an_older_file_is_backed_up_and_then_migrated(demo, next_format):
    before = contents(demo)
    next_format(lambda db: db.execute(LATER))
    with League.open(demo) as league:
        assert league.file.version == migrations.FORMAT_VERSION
    assert contents(demo) == before | {"later": []}
    assert [(each.occasion, contents(each.path)) for each in backups_of(demo)] == [
        ("upgrade", before)
    ]


def test_a_migration_that_fails_changes_nothing(demo, next_format):
    before = demo.read_bytes()
    next_format(lambda db: (db.execute("DELETE FROM ratings"), 1 / 0))
    with pytest.raises(ZeroDivisionError):
        League.open(demo)
    assert demo.read_bytes() == before


def test_an_older_file_that_is_read_only_is_viewed_through_a_copy(demo, next_format):
    before = demo.read_bytes()
    demo.chmod(0o444)
    next_format(lambda db: db.execute("UPDATE league SET name = 'Migrated'"))
    with League.open(demo) as league:
        assert (league.club.name, league.file.read_only) == ("Migrated", True)
    assert demo.read_bytes() == before


def test_a_new_table_of_facts_is_undone_and_redone_with_no_code_of_its_own(demo, next_format):
    next_format(lambda db: db.execute(LATER))
    states = [[], [(1, 2.5)], [(1, 3.0)], []]  # SQLite 3.37 trips over the whole number
    with League.open(demo) as league:
        for statement in (
            "INSERT INTO later VALUES (NULL, 2.5)",
            "UPDATE later SET weight = 3.0",
            "DELETE FROM later",
        ):
            assert league.apply(
                lambda each, sql=statement: each.file.db.execute(sql) and []
            ).changed
        for state in states[-2::-1]:
            league.undo()
            assert contents(demo)["later"] == state
        for state in states[1:]:
            league.redo()
            assert contents(demo)["later"] == state


@pytest.mark.parametrize(
    "table", ["(id INTEGER PRIMARY KEY) STRICT", "(grid INTEGER PRIMARY KEY AUTOINCREMENT) STRICT"]
)
def test_a_table_that_the_journal_could_not_follow_is_refused(demo, next_format, tmp_path, table):
    before = demo.read_bytes()
    next_format(lambda db: db.execute(f"CREATE TABLE later {table}"))
    for attempt in (lambda: League.open(demo), lambda: League.create(tmp_path / "n.league", "N")):
        with pytest.raises(LeagueError, match=r"later .* AUTOINCREMENT"):
            attempt()
    assert demo.read_bytes() == before


def test_tables_that_somebody_added_survive_an_upgrade(shell, path):
    shutil.copy(FORMATS / "1.league", path)
    tamper(path, "CREATE TABLE notes AS SELECT 'Bring clocks' AS note")
    tamper(path, "ANALYZE")
    shell.add("Newcomer")
    shell.ok("check")
    assert contents(path)["notes"] == [("Bring clocks",)]


def test_an_older_file_with_a_flaw_is_mended_or_else_refused_by_row(shell, path):
    shutil.copy(FORMATS / "1.league", path)
    tamper(path, "DELETE FROM players WHERE id = 1")
    tamper(path, "UPDATE ratings SET period = 'x' || period")
    tamper(path, "INSERT INTO settings VALUES (99, 2, 'tau', 'high')")
    assert "Row 99 of settings" in shell.refusal("standings")
    tamper(path, "DELETE FROM settings WHERE id = 99")
    assert "Mended" in shell.json("log")[0]["summary"]
    shell.ok("check")
