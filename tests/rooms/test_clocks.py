"""Players' clocks."""

import pytest

from deadhand.rooms.answers.play import make_move
from deadhand.rooms.answers.seats import assign_seat
from deadhand.rooms.clocks import Clocks, TimeControl
from tests.rooms.rig import refusal


@pytest.mark.parametrize(
    ("control", "left"), [(TimeControl(60), 50), (TimeControl(60, 4), 54), (TimeControl(60, per_turn=True), 60)]
)
def test_a_turn_of_several_moves_is_charged_and_rewarded_once(control, left):
    clocks = Clocks((60, 60)).pass_to(0, control, 100).pass_to(0, control, 105).pass_to(1, control, 110)
    assert clocks.read(113) == [left, 57]
    assert clocks.deadline == 170


def test_only_people_have_clocks_and_none_runs_in_the_lobby(site):
    room = site.room("troublez", ["human", "easy", "human"], clock={"seconds": 600})
    assert room.sit().room["clocks"] is None
    clocks = room.sit().room["clocks"]
    assert (clocks["running"], clocks["left"][1:]) == (0, [None, 600])
    site.wait(1)
    assert room.room["clocks"]["left"][0] == 599


def test_out_of_time_a_player_loses_or_among_three_gives_way_to_a_bot(site):
    ann, _ = site.table(clock={"seconds": 600})
    _, host, cy = site.table("lawn", ["human"] * 3, clock={"seconds": 600})
    late = {"move": ann.state["view"]["legal_moves"][0], "version": 0}
    with ann.watching() as frames:
        frames()
        site.wait(601)
        (frame,) = frames()
    assert (frame["events"][0]["code"], frame["room"]["winners"]) == ("game.timeout", [1])
    assert frame["room"]["clocks"] == {"left": [0, 600], "running": None}
    assert refusal(ann, make_move, **late) == (409, "server.stale")
    site.wait()
    assert cy.room["to_act"] == 1
    assert [seat["kind"] for seat in cy.room["seats"]] == ["medium", "human", "human"]
    assert refusal(host, assign_seat, seat=0, kind="human") == (409, "server.bot-stays")


def test_a_move_after_the_deadline_is_refused_even_before_time_is_called(site):
    ann, _ = site.table("troublez", clock={"seconds": 600})
    site.seconds += 600
    assert refusal(ann, make_move, move="flip", version=0) == (409, "server.out-of-time")
