import pytest

from tests.club.events.rig import Venue
from tests.rooms.rig import seeded


@pytest.fixture
def club():
    with seeded(0):
        yield Venue()
