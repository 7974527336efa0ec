"""Clocks, and the uptime that they run on."""

import time

import pytest

from deadhand.rooms.clocks import Clocks, TimeControl
from deadhand.server.storage.uptime import LONGEST_GAP
from harness.server.client import refusal
from harness.server.databases import spend_uptime
from harness.server.servers import eventually, threaded_server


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
    eventually(lambda: room.room["clocks"]["left"][0] < 599.9)


def test_out_of_time_a_player_loses_or_among_three_gives_way_to_a_bot(start, new_database):
    site = start(new_database())
    ann, _ = site.table(clock={"seconds": 600})
    _, host, cy = site.table("lawn", ["human"] * 3, clock={"seconds": 600})
    late = {"move": ann.state["view"]["legal_moves"][0], "version": 0}
    with ann.socket() as socket:
        socket.next()
        spend_uptime(site, 601)
        frame = socket.next()
    assert (frame["events"][0]["code"], frame["room"]["winners"]) == ("game.timeout", [1])
    assert frame["room"]["clocks"] == {"left": [0, 600], "running": None}
    assert refusal(ann.post("/moves", **late)) == (409, "server.stale")
    eventually(lambda: cy.room["to_act"] == 1)
    assert [seat["kind"] for seat in cy.room["seats"]] == ["medium", "human", "human"]
    assert refusal(host.call("PUT", "/seats/0", kind="human")) == (409, "server.bot-stays")


def test_a_clock_survives_a_restart_and_is_not_charged_for_the_downtime(start, new_database, monkeypatch):
    database, wall = new_database(), time.time
    with threaded_server(database) as site:
        ann, _ = site.table(clock={"seconds": 600})
        spend_uptime(site, 100)
        left = eventually(lambda: (seconds := ann.room["clocks"]["left"][0]) < 500 and seconds)
        began = time.monotonic()
    monkeypatch.setattr(time, "time", lambda: wall() + 86_400)
    ann = ann.at(start(database))
    room = ann.room
    assert room["status"] == "playing"
    assert left >= room["clocks"]["left"][0] > left - LONGEST_GAP - (time.monotonic() - began) - 1
