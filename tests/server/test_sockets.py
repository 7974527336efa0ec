"""Live updates."""

import json
import socket as sockets
from urllib.parse import urlsplit

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from deadhand.rooms.watchers import BACKLOG
from deadhand.server.settings import MAX_FRAME
from harness.server.client import Guest, ok, play_out, refusal
from harness.server.servers import eventually


def closing_code(socket):
    with pytest.raises(ConnectionClosed) as closed:
        socket.next("nothing")
    return closed.value.rcvd and closed.value.rcvd.code


def log_of(frames):
    """The events that a page would be showing after these frames."""
    log = []
    for frame in frames:
        if frame["type"] == "state":
            log = frame["events"] if frame["reset"] else log + frame["events"]
    return log


def test_a_socket_gets_the_state_at_once_and_then_one_frame_a_move(site):
    ann, bo = site.table()
    with bo.socket() as socket:
        assert socket.next()["reset"]
        ann.move()
        frame, state = socket.next(), bo.state
    assert {name: frame[name] for name in state} == state
    assert (frame["reset"], [event["code"] for event in frame["events"]]) == (False, ["lawn.played"])


def test_the_frames_tell_each_event_once_through_offers_an_undo_and_a_resignation(site):
    room = site.room()
    ann = room.sit()
    with ann.socket() as socket:
        assert socket.next()["view"] is None
        bo = room.sit("Bo")
        ann.move()
        for guest in (ann, bo):
            ok(guest.post("/offers/undo"))
        ann.finish_turn()
        ok(bo.post("/resignation"))
        ok(bo.post("/offers/rematch"))
        ok(ann.call("DELETE", "/offers"))
        socket.next(where=lambda frame: frame["revision"] == ann.state["revision"])
    assert log_of(socket.frames) == ok(ann.call("GET", "/events"))["events"]
    notices = [notice["code"] for frame in socket.frames for notice in frame.get("notices", ())]
    assert notices == ["server.notice.sat", "server.notice.undone", "server.notice.declined"]


def test_coming_back_brings_the_whole_log(site):
    ann, bo = site.table()
    ann.finish_turn()
    with bo.socket() as socket:
        assert socket.next()["events"] == ok(bo.call("GET", "/events"))["events"] != []


def test_a_shared_device_gets_a_frame_for_each_of_its_seats(plain_site):
    ann, bo = plain_site.table()
    with ann.socket(bo, Guest(plain_site, ann.id, "worthless")) as socket:
        frames = [socket.next(), socket.next()]
        assert [frame["view"] for frame in frames] == [ann.state["view"], bo.state["view"]]
        assert frames[0]["room"]["connected"] == [0, 1]


def test_everyone_sees_who_comes_and_goes(site):
    ann, bo = site.table()
    with ann.socket() as socket:
        socket.until_connected([0])
        with bo.socket():
            socket.until_connected([0, 1])
            with ann.spectator.socket():
                assert socket.next("presence")["spectators"] == 1
        socket.until_connected([0])


def test_set_reactions_reach_the_room_but_not_in_a_flood(site):
    ann, bo = site.table()
    with bo.socket() as socket:
        socket.next()
        ok(ann.post("/reactions", reaction="nice"))
        assert socket.next("reaction") == {"type": "reaction", "seat": 0, "reaction": "nice"}
    assert ann.post("/reactions", reaction="free text").status_code == 422
    assert ann.spectator.post("/reactions", reaction="nice").status_code == 401
    assert (429, "server.too-fast") in (refusal(ann.post("/reactions", reaction="wow")) for _ in range(100))


def test_the_socket_of_an_unknown_or_erased_room_is_closed(site):
    with Guest(site, "0" * 20).socket() as socket:
        assert closing_code(socket) == 4404
    host = site.room().sit()
    with host.socket() as socket:
        socket.next()
        ok(host.call("DELETE"))
        assert closing_code(socket) == 4404


@pytest.mark.parametrize("greeted", [False, True])
@pytest.mark.parametrize(
    ("frame", "code"),
    [
        ("not json", 4422),
        ("", 4422),
        (b"\x00\xff", 4422),
        ('{"tokens": [1]}', 4422),
        ('{"tokens": ["\\ud800"]}', 4422),
        (json.dumps({"tokens": ["x"] * 17}), 4422),
        ("[" * 4_000, 4422),
        ("x" * (MAX_FRAME + 1), 1009),
    ],
    ids=["words", "empty", "binary", "number", "surrogate", "many", "deep", "oversized"],
)
def test_a_bad_frame_closes_only_its_own_socket(plain_site, caplog, frame, code, greeted):
    ann, bo = plain_site.table()
    with bo.socket() as bystander, ann.socket() if greeted else ann.raw_socket() as socket:
        socket.connection.send(frame)
        assert closing_code(socket) == code
        bystander.send({"type": "ping"})
        bystander.next("pong")
    assert not [record for record in caplog.records if record.exc_info]


def test_bytes_that_are_no_frame_close_only_their_own_socket(plain_site):
    ann, _ = plain_site.table()
    with ann.socket() as socket:
        socket.next()
        socket.connection.socket.sendall(b"\xff" * 64)
        assert closing_code(socket) == 1002
    assert ann.move()["version"] == 1


def test_a_page_of_another_site_gets_no_socket(plain_site):
    with pytest.raises(InvalidStatus, match="403"), plain_site.room().socket(origin="https://other.example"):
        pass


def test_sockets_are_limited_but_spectators_cannot_lock_a_player_out(start):
    site = start(limits={"sockets_per_room": 1, "sockets": 2})
    ann, _ = site.table()
    with ann.spectator.socket() as first:
        first.next()
        with ann.spectator.socket() as second:
            assert closing_code(second) == 4503
        with ann.socket() as player:
            player.next()
            with site.room().raw_socket() as third:
                assert third.next("error")["error"]["code"] == "server.too-many-sockets"
    eventually(lambda: site.server.rates.sockets == 0)


def behind_a_narrow_pipe(site):
    """Small buffers, or the system would swallow the whole game."""
    site.listener.setsockopt(sockets.SOL_SOCKET, sockets.SO_SNDBUF, 1_024)
    narrow = sockets.socket()
    narrow.setsockopt(sockets.SOL_SOCKET, sockets.SO_RCVBUF, 1_024)
    narrow.connect(("127.0.0.1", urlsplit(site.url).port))
    return *site.table("lawn", ["human"] * 2, options={"claims": "end"}), narrow


def test_a_reader_that_stalls_for_good_is_dropped_and_an_idle_one_is_not(start, monkeypatch):
    for name in ("SEND_SECONDS", "_CHECK_SECONDS"):
        monkeypatch.setattr(f"deadhand.server.routes.live.{name}", 0.1)
    ann, bo, narrow = behind_a_narrow_pipe(site := start())
    with site.room().socket() as idle, bo.socket(sock=narrow, max_queue=1) as socket:
        idle.next()
        socket.next()
        play_out([ann, bo])
        eventually(lambda: not site.server.watchers.of(ann.id))
        idle.send({"type": "ping"})
        idle.next("pong")


def test_a_reader_that_stalls_holds_up_nobody_takes_bounded_memory_and_misses_no_event(start):
    ann, bo, narrow = behind_a_narrow_pipe(site := start())
    with bo.socket(sock=narrow, max_queue=1) as socket:
        socket.next()
        last = play_out([ann, bo])[-1]
        (watcher,) = site.server.watchers.of(ann.id)
        assert len(watcher.rooms) == BACKLOG
        socket.next(where=lambda frame: frame["version"] == last["version"])
    assert len(socket.frames) < last["version"]
    assert log_of(socket.frames) == ok(bo.call("GET", "/events"))["events"]
