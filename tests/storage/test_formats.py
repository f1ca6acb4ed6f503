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
from leaguemgr.storage import backups, migrations
from tests.club import contents

FORMATS = Path(__file__).parent / "formats"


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
    next_format(lambda db: db.execute("CREATE TABLE later (id INTEGER)"))
    with League.open(demo) as league:
        assert league.file.version == migrations.FORMAT_VERSION
    assert contents(demo) == before | {"later": []}
    assert [(each.occasion, contents(each.path)) for each in backups.backups_of(demo)] == [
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
