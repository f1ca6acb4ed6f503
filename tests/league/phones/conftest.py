import pytest

from tests.phones import Sender


@pytest.fixture
def phones(club):
    return Sender(club)
