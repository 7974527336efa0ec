"""The state machine finds nothing wrong with the rooms, though it can find a fault."""

from tests.rooms.club_machine import ClubRooms
from tests.rooms.faults import FAULTS, put_back, search
from tests.rooms.machine import run


def test_whatever_anyone_does_the_room_keeps_its_promises():
    run(60)


def test_so_do_rated_rooms_and_pairing():
    run(10, machine=ClubRooms)


def test_the_machine_finds_a_fault_that_is_put_back():
    assert "a clock runs unseen" in search("the first clock runs unseen")[0]


def test_each_fault_can_still_be_put_back(monkeypatch):
    for where, right, wrong, _ in FAULTS.values():
        put_back(monkeypatch, where, right, wrong)  # It asserts that the right code is there, once.
        monkeypatch.undo()
