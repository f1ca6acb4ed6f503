import pytest

from leaguemgr.service.league_service import LeagueService
from leaguemgr.web.server import PhoneServer
from tests.web.phone import Phone
from tests.web.serving import KEY, Served


@pytest.fixture
def served(club, path, monkeypatch):
    monkeypatch.setattr("leaguemgr.service.phones.desk.SECONDS_BETWEEN_ROUNDS", 0.01)
    with LeagueService(path, club.league.clock) as service:
        service.open().result()
        yield Served(club, service, PhoneServer(service, KEY, "127.0.0.1", 0))


@pytest.fixture
def ann(served):
    return Phone(served.link, "Ann")
