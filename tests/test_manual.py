"""The manual is checked against the product."""

import doctest
import importlib
import pkgutil
import re
import runpy
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

import leaguemgr.rating
from leaguemgr.importing.options import GAME_ROLES, ROSTER_ROLES
from leaguemgr.model.setting_definitions import SETTINGS
from leaguemgr.model.settings import Settings, written
from tests.club import contents

ROOT = Path(__file__).parent.parent
MODULES = [
    module.name for module in pkgutil.iter_modules(leaguemgr.rating.__path__, "leaguemgr.rating.")
]


def page(name):
    return (ROOT / "docs" / name).read_text("utf-8")


def test_the_examples_run():
    results = [
        doctest.testfile(str(ROOT / "docs/python-api.md"), module_relative=False, encoding="utf-8")
    ]
    results += [
        doctest.testmod(importlib.import_module(name))
        for name in (
            "leaguemgr.rating",
            "leaguemgr.model.notation",
            "leaguemgr.model.placings",
            *MODULES,
        )
    ]
    assert sum(result.attempted for result in results) > 30
    assert not any(result.failed for result in results)


def test_the_command_reference_is_current():
    assert (
        page("commands.md") == runpy.run_path(ROOT / "packaging/manual.py")["command_reference"]()
    )


def test_every_setting_and_role_is_documented():
    for setting in SETTINGS:
        default = re.escape(written(getattr(Settings, setting.key)))
        assert re.search(rf"\| `{setting.key}` \| `?{default}`? \|", page("settings.md"))
    reference = page("import-reference.md")
    assert [role for role in GAME_ROLES | ROSTER_ROLES if f"`{role}`" not in reference] == []


def test_every_column_is_documented_and_the_sample_query_runs(demo):
    text = page("file-format.md")
    with closing(sqlite3.connect(demo)) as db:
        assert len(db.execute(text.split("```")[1].removeprefix("sql")).fetchall()) == 30
        for table in (*contents(demo), "log", "names_used"):
            (line,) = [row for row in text.splitlines() if re.match(rf"\|[^|]*`{table}`", row)]
            columns = {column[1] for column in db.execute(f"PRAGMA table_info({table})")}
            assert set(re.findall(r"`(\w+)`", line.split("|")[2])) == columns - {"id"}


@pytest.mark.parametrize(
    "path", [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))], ids=lambda path: path.name
)
def test_links_lead_somewhere(path):
    for name, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", path.read_text("utf-8")):
        target = path.parent / (name or path.name)
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.+)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [heading.lower().replace(" ", "-") for heading in headings]
