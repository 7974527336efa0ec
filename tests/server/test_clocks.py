"""The uptime that clocks run on."""

import time

from deadhand.server.storage.uptime import LONGEST_GAP
from harness.server.databases import spend_uptime
from harness.server.servers import eventually, threaded_server


def test_time_is_called_unasked(start, new_database):
    site = start(new_database())
    ann, _ = site.table(clock={"seconds": 600})
    with ann.socket() as socket:
        socket.next()
        spend_uptime(site, 601)
        assert socket.next()["events"][0]["code"] == "game.timeout"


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
