"""The player's cookie and private link."""

from contextlib import ExitStack

import pytest
from sqlalchemy import event, select
from websockets.exceptions import ConnectionClosed

from deadhand.server.routes import shapes
from deadhand.server.storage import schema
from harness.server.client import Guest, Site, ok, refusal
from harness.server.databases import execute
from harness.server.servers import eventually

COOKIE = "deadhand-player"


@pytest.fixture
def browser():
    """A function that gives a new device, after its first visit to a server."""

    def visit(site):
        device = stack.enter_context(Site(site.url))
        ok(device.post("/api/player"))
        return device

    with ExitStack() as stack:
        yield visit


def listed(device):
    found = ok(device.get("/api/player/rooms"))
    assert shapes.PlayerRooms.model_validate(found).model_dump(mode="json") == found
    return {room["id"] for room in found["rooms"]}


def link(giver, taker):
    secret = ok(giver.post("/api/player/link"))
    ok(taker.put("/api/player/link", json=secret))
    return secret


def with_cookie(device):
    return {"additional_headers": {"Cookie": f"{COOKIE}={device.cookies[COOKIE]}"}}


def test_the_key_is_hidden_from_scripts_kept_and_stored_only_as_a_digest(site, browser):
    device = browser(site)
    key, (ann,) = device.cookies[COOKIE], device.table("lawn", ["human", "easy"])
    secret, renewed = ok(device.post("/api/player/link"))["link"], device.post("/api/player")
    assert renewed.headers["set-cookie"] == f"{COOKIE}={key}; HttpOnly; Max-Age=34560000; Path=/; SameSite=lax"
    assert (ann.token, listed(device), listed(site), dict(site.cookies)) == ("seat:0", {ann.id}, set(), {})
    stored = str([execute(site.server.settings.database, select(table)) for table in schema.metadata.sorted_tables])
    assert key not in stored
    assert secret not in stored
    ok(ann.call("DELETE"))
    assert listed(device) == set()


def test_under_https_the_cookie_is_secure_and_bound_to_its_host(plain_site):
    with Site(plain_site.url) as device:
        cookie = device.post("/api/player", headers={"X-Forwarded-Proto": "https"}).headers["set-cookie"]
    assert cookie.startswith(f"__Host-{COOKIE}=")
    assert cookie.endswith("; Secure")


def test_another_site_cannot_act_for_the_player(plain_site, browser):
    device = browser(plain_site)
    (ann,) = device.table("lawn", ["human", "easy"])
    path = f"/api/rooms/{ann.id}"
    for origin in ("http://other.example", "null", "http://127.0.0.1:1"):
        assert refusal(device.post(f"{path}/resignation", headers={"Origin": origin})) == (403, "server.foreign-origin")
    for source in ("cross-site", "same-site"):
        assert ok(device.get(path, headers={"Sec-Fetch-Site": source}))["seat"] is None
    assert ok(device.get(path, headers={"Sec-Fetch-Site": "same-origin"}))["view"]["legal_moves"]


def test_a_link_brings_every_game_and_revoking_takes_them_back(site, browser):
    phone, laptop = browser(site), browser(site)
    ann, own = (each.table("lawn", ["human", "easy"])[0] for each in (phone, laptop))
    secret = link(phone, laptop)
    assert ok(phone.post("/api/player/link")) == secret
    later = laptop.room().sit()
    assert (listed(phone), listed(laptop)) == ({ann.id, later.id}, {ann.id, later.id, own.id})
    assert ok(phone.post("/api/player"))["linked"]
    with Guest(laptop, ann.id).socket(**with_cookie(laptop)) as socket:
        assert socket.next()["seat"] == 0
        ok(phone.delete("/api/player/link"))
        with pytest.raises(ConnectionClosed, match="4401"):
            socket.next()
    assert (listed(phone), listed(laptop)) == ({ann.id, later.id}, {own.id})
    assert refusal(ann.at(laptop).post("/resignation")) == (401, "server.no-token")
    assert refusal(laptop.put("/api/player/link", json=secret)) == (404, "server.no-link")
    assert not ok(phone.post("/api/player"))["linked"]
    assert ok(phone.post("/api/player/link")) != secret


def test_revoking_ends_adopted_tokens_and_the_hold_of_others_who_adopted_them(site, browser):
    ann, bo = site.table()
    phone, lost, claim = browser(site), browser(site), {"rooms": [{"id": ann.id, "token": ann.token}]}
    for device in (phone, lost):
        assert ok(device.post("/api/player", json=claim))["adopted"] == [ann.id]
    updated = bo.room["updated"]
    ok(phone.delete("/api/player/link"))
    assert ok(lost.post("/api/player", json=claim))["gone"] == [ann.id]
    kept, cut_off = (Guest(device, ann.id).state for device in (phone, lost))
    assert (kept["mine"], cut_off["mine"], cut_off["removed"]) == ([0], [], True)
    assert (ann.state["seat"], bo.state["seat"], bo.room["updated"]) == (None, 1, updated)


def test_a_lost_first_device_is_cut_off_in_every_process(start, new_database, browser, monkeypatch):
    monkeypatch.setattr("deadhand.server.upkeep.HEAL", 0.05)
    one, other = start(database := new_database()), start(database)
    lost, new = browser(one), browser(other)
    ann = lost.room().sit()
    link(lost, new)
    ok(new.delete("/api/player/link"))
    eventually(lambda: listed(lost) == set())
    assert (ann.state["seat"], ann.at(new).state["seat"]) == (None, 0)


def test_a_link_between_two_players_of_one_game_is_announced(plain_site, browser):
    one, other = browser(plain_site), browser(plain_site)
    room = one.room()
    room.sit("Ann"), room.at(other).sit("Bo")
    link(one, other)
    assert room.room["seen"] == [{"code": "server.seen.seat", "args": {"game": 1, "number": 1}}]


def test_a_link_made_in_the_lobby_is_told_to_the_table_until_it_is_revoked(plain_site, browser):
    one, other = browser(plain_site), browser(plain_site)
    room = one.room("lawn", ["human"] * 3)
    room.sit("Ann"), room.at(other).sit("Bo")
    link(one, other)
    third = room.at(plain_site).sit("Cy")
    assert (third.room["status"], third.room["together"]) == ("playing", [[0, 1]])
    ok(one.delete("/api/player/link"))
    assert (room.state["mine"], room.at(other).state["mine"], third.room["together"]) == ([0], [1], [])


def test_a_socket_follows_its_player_into_a_seat_and_starts_no_clock(plain_site, browser):
    device = browser(plain_site)
    room = device.room(clock={"seconds": 60})
    with room.socket(**with_cookie(device)) as socket:
        assert socket.next()["mine"] == []
        room.sit("Ann"), room.at(plain_site).sit("Bo")
        assert socket.next(where=lambda frame: frame["view"])["mine"] == [0]
        socket.send({"type": "ping"}), socket.next("pong")
        assert room.at(plain_site).room["clocks"]["running"] is None
        assert room.room["clocks"]["running"] == 0


def test_a_request_with_the_same_key_is_carried_out_once(site):
    once = {"Idempotency-Key": "k" * 16}
    made, again = (
        ok(site.post("/api/rooms", json={"game": "lawn", "seats": ["human"] * 2}, headers=once)) for _ in "12"
    )
    path = f"/api/rooms/{made['id']}/seats"
    sat, sat_again = (ok(site.post(path, json={"name": "Ann"}, headers=once)) for _ in "12")
    assert (made, sat) == (again, sat_again)
    assert refusal(site.post(path, json={}, headers={"Idempotency-Key": "1"})) == (422, "server.bad-request-key")


def test_a_player_s_move_needs_no_more_statements_than_a_token_s(start, browser):
    site, counts, statements = start(), [], []
    event.listen(site.server.store.engine, "before_cursor_execute", lambda *args: statements.append(args[2]))
    for device in (site, browser(site)):
        ann, _ = device.table("troublez")
        statements.clear()
        ok(ann.post("/moves", move="flip", version=0))
        upkeep = ("uptime", "lease <", "deadline <=", "since >")
        counts.append(sum(not any(word in each for word in upkeep) for each in statements))
    assert counts == [2, 2]
