"""The club over HTTP, on both kinds of database and through two servers at once."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest
from sqlalchemy import select

from deadhand.club import seeking
from deadhand.server.storage import schema
from harness.server.client import Guest, Site, ok, refusal
from harness.server.databases import execute
from harness.server.servers import eventually, threaded_server
from tests.server.test_storage import released_database


@pytest.fixture(scope="module")
def pair(new_database):
    with threaded_server(database := new_database()) as one, threaded_server(database) as other:
        yield one, other


@pytest.fixture
def member():
    """A function that gives a new member's client for each of some servers."""
    with ExitStack() as stack:

        def join(name, *servers):
            sites = [stack.enter_context(Site(server.url)) for server in servers]
            ok(sites[0].post("/api/player"))
            member_id = ok(sites[0].put("/api/club/me", json={"name": name}))["member"]["id"]
            for site in sites:
                site.cookies, site.member = sites[0].cookies, member_id
            return sites

        yield join


def at_once(work, items):
    with ThreadPoolExecutor(len(items)) as threads:
        return list(threads.map(work, items))


def test_results_sent_at_once_to_two_servers_each_count_once_and_in_some_order(pair, member):
    ann, bo, resigners = member("Ann", *pair), member("Bo", *pair), []
    for _ in range(4):
        room = ann[0].room(rated=True)
        guests = [Guest(sites[0], room.id).sit() for sites in (ann, bo)]
        resigners += [guests[0], guests[1].at(bo[1])]
    assert sorted(at_once(lambda guest: guest.post("/resignation").status_code, resigners)) == [200] * 4 + [409] * 4
    assert [ok(sites[1].get("/api/club/leaders/lawn"))["own"]["played"] for sites in (ann, bo)] == [4, 4]
    placings = schema.placings.c
    chain = select(placings.mu_before, placings.mu).where(placings.member == ann[0].member).order_by(placings.number)
    before, after = zip(*execute(pair[0].server.settings.database, chain), strict=True)
    assert before == (25, *after[:-1])
    path = f"/api/club/players/{ann[0].member}/lawn"
    assert len(ok(ann[1].get(f"{path}/games"))["games"]) == 4
    (score,) = ok(ann[1].get(f"{path}/opponents"))["opponents"]
    assert (score["name"], score["won"] + score["lost"]) == ("Bo", 4)
    assert refusal(bo[0].get(path)) == (404, "club.no-member")
    ok(ann[0].put("/api/club/me", json={"listed": True}))
    assert ok(bo[1].get(path))["rank"] == 1


def test_those_who_wait_on_two_servers_are_each_dealt_in_once(pair, member, monkeypatch):
    monkeypatch.setattr(seeking, "GATHERING", 0)
    people = [member(f"Waiter {number}", pair[number % 2])[0] for number in range(6)]

    def wait(site):
        ok(site.put("/api/club/seek", json={"game": "troublez", "seats": 3, "clock": {"seconds": 300}}))
        return eventually(lambda: ok(site.post("/api/club/seek/calls"))["room"])

    rooms = at_once(wait, people)
    assert sorted(map(rooms.count, rooms)) == [3] * 6
    assert [[each["id"] for each in ok(site.get("/api/player/rooms"))["rooms"]] for site in people] == [
        [room] for room in rooms
    ]


def test_a_name_that_is_changed_or_erased_through_one_server_is_so_on_the_other(pair, member):
    ann, (bo,) = member("Ann", *pair), member("Bo", pair[0])
    room = bo.room(rated=True)
    first, _ = (Guest(site, room.id).sit() for site in (ann[0], bo))
    ok(ann[1].put("/api/club/me", json={"name": "安"}))
    assert first.move()["room"]["seats"][0]["name"] == "安"
    ok(ann[1].delete("/api/club/me"))
    assert ok(first.post("/resignation"))["room"]["seats"][0]["name"] is None
    assert ok(bo.get(f"/api/club/results/{room.id}"))["result"]["change"] > 0


def test_the_limits_on_players(start, member):
    site = start(limits={"players": 1, "players_per_hour": 2})
    member("Ann", site)
    ok(site.post("/api/player"))
    answers = [refusal(site.put("/api/club/me", json={"name": "Bo"})) for _ in range(2)]
    assert answers == [(409, "club.full"), (429, "server.too-fast")]


def test_the_games_of_the_first_release_stay_unrated_even_between_members(start, new_database, member):
    released_database(database := new_database())
    site = start(database)
    rooms = [ok(site.get(f"/api/codes/{code}"))["id"] for code in ("AAAAAA", "BBBBBB", "CCCCCC")]
    people = []
    for seat, name in enumerate(("ann", "bo")):
        (own,) = member(name, site)
        assert ok(own.post("/api/player", json={"rooms": [{"id": rooms[1], "token": f"token-{name}"}]}))["adopted"]
        people.append(Guest(own, rooms[1], f"seat:{seat}", seat))
    ok(people[0].post("/resignation"))
    ok(people[0].call("DELETE"))
    assert people[1].room["status"] == "over"
    assert [(it["rated"], it["places"]) for it in (Guest(site, room).room for room in rooms)] == [(False, [])] * 3
    assert execute(database, select(schema.placings)) == []
