"""The state machine finds nothing wrong with events, though it can find a fault."""

import pytest

from deadhand.club.events import results
from tests.club.events.machine import EventRooms
from tests.rooms.machine import run


def test_whatever_anyone_does_an_event_keeps_its_promises():
    run(5, machine=EventRooms)


def test_the_machine_finds_a_result_that_is_lost(monkeypatch):
    monkeypatch.setattr(results, "played", lambda event, room: None)
    with pytest.raises(AssertionError, match="the standings are wrong"):
        run(5, machine=EventRooms)
