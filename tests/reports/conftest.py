import pytest

from tests.spring import play


@pytest.fixture
def spring(club):
    return play(club)
