import pytest

from tests.rooms.rig import Site, seeded


@pytest.fixture
def site():
    with seeded(0):
        yield Site()
