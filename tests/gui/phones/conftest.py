import pytest

from tests.gui.phones.organiser import only_loopback


@pytest.fixture(autouse=True)
def on_loopback(monkeypatch):
    monkeypatch.setattr("ifaddr.get_adapters", only_loopback)
    monkeypatch.setattr("leaguemgr.web.server.USUAL_PORT", 0)
    monkeypatch.setattr("leaguemgr.gui.phones.phones._MILLISECONDS_BETWEEN_READS", 1)
    monkeypatch.setattr("leaguemgr.service.phones.desk.SECONDS_BETWEEN_ROUNDS", 0.01)
