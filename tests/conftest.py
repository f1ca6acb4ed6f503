import gc
import os
import shutil
import tempfile
from datetime import datetime

import pytest
from click.testing import CliRunner
from hypothesis import HealthCheck, settings

from leaguemgr.cli import leaguemgr
from leaguemgr.league import League
from leaguemgr.league.demo.club import create_demo
from tests.club import Club, Shell

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
if os.name == "nt":  # offscreen Qt finds no fonts there by itself
    os.environ.setdefault("QT_QPA_FONTDIR", os.path.expandvars(r"%WINDIR%\Fonts"))

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True, scope="session")
def application_first(qapp):
    """A PDF would otherwise start one that has no widgets, whatever test comes next."""


@pytest.fixture(scope="session")
def all_preferences(tmp_path_factory):
    return tmp_path_factory.mktemp("preferences")


@pytest.fixture(autouse=True)
def own_preferences(all_preferences, monkeypatch):
    folder = tempfile.mkdtemp(dir=all_preferences)  # pytest's numbering lists all the earlier ones
    monkeypatch.setattr("click.get_app_dir", lambda name: folder)
    yield
    gc.enable()  # starting the window takes the collector over


@pytest.fixture
def path(tmp_path):
    return tmp_path / "Café club" / "Zoë's league #1.league"


@pytest.fixture(scope="session")
def empty_league(tmp_path_factory):
    """Copying it takes a fraction of the time that making one does."""
    path = tmp_path_factory.mktemp("empty") / "empty.league"
    League.create(path, "Café club").file.close()
    return path


@pytest.fixture
def club(path, empty_league):
    """Ann, Bo, Cy and Di, on Wednesday 30 April 2025."""
    path.parent.mkdir()
    clock = [datetime(2025, 4, 30, 20)]
    with League.open(shutil.copy(empty_league, path), lambda: clock[0]) as league:
        made = Club(league, clock)
        made.add("Ann", "Bo", "Cy", "Di")
        yield made


@pytest.fixture
def played(club):
    club.play("03-04", "Ann", "Bo")
    club.play("03-11", "Bo", "Cy")
    club.close()
    return club


@pytest.fixture
def shell(path):
    """The command line, on a new and empty league."""
    path.parent.mkdir(exist_ok=True)
    made = Shell(CliRunner(), leaguemgr, path)
    if not path.exists():
        made.ok("new")
    return made


@pytest.fixture(scope="session")
def original_demo(tmp_path_factory):
    path = tmp_path_factory.mktemp("demo") / "demo.league"
    create_demo(path)
    return path


@pytest.fixture
def demo(original_demo, path):
    """Puts the demo club at `path`. Ask for it ahead of `shell` or `window`."""
    path.parent.mkdir(exist_ok=True)
    return shutil.copy(original_demo, path)
