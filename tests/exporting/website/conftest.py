import pytest

from leaguemgr.exporting.website.pages import publish
from tests.running import on


@pytest.fixture
def site(club, tmp_path):
    """Publishes, and gives the folder."""
    return lambda: publish(club.league, tmp_path / "site").folder


@pytest.fixture
def in_march(club):
    on(club, "03-04")
