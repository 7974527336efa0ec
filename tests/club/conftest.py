import pytest

from tests.club.rig import Club
from tests.rooms.rig import seeded


@pytest.fixture
def club():
    with seeded(0):
        yield Club()
