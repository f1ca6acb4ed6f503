import pytest

from leaguemgr.league import League
from leaguemgr.league.changes.players import add_players
from tests.cli.organiser import NAMES, Organiser


@pytest.fixture
def cup(shell):
    with League.open(shell.path) as league:
        league.apply(add_players(NAMES))
    return Organiser(shell)
