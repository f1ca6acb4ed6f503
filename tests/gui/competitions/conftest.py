from datetime import datetime

import pytest

from tests.gui.competitions.organiser import Organiser


@pytest.fixture
def organise(club, launch, path, monkeypatch):
    """Opens the page, in a window that shares the club's clock."""

    class ClubTime(datetime):
        @classmethod
        def now(cls):
            return club.clock[0]

    monkeypatch.setattr("leaguemgr.gui.session.datetime", ClubTime)
    return lambda: Organiser(launch(path))
