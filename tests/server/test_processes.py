"""Several servers on one database, and servers that are killed."""

import asyncio
import json
import threading
from contextlib import ExitStack, closing
from itertools import takewhile

import pytest
from sqlalchemy import select, text

from deadhand.bots.base import RandomBot
from deadhand.server.storage import attendance
from deadhand.server.storage.news import CHANNEL
from deadhand.server.storage.schema import entries, rooms
from harness.server.client import Site, ok, refusal
from harness.server.databases import execute, spend_uptime
from harness.server.kills import kill_run
from harness.server.servers import Forked, eventually, threaded_server
from harness.server.twins import twin_run


@pytest.fixture
def pair(start, new_database):
    database = new_database()
    return start(database), start(database)


def test_no_answered_move_is_lost_or_repeated_when_servers_are_killed(new_database):
    database = new_database()
    tally = kill_run(database, kills=3, processes=1 if database.startswith("sqlite") else 2)
    assert (tally.lost, tally.repeated) == (0, 0)
    assert tally.answered > 100


def test_of_one_move_sent_twice_at_once_exactly_one_is_applied(new_database):
    database = new_database()
    with Forked.serving(database) as a, Forked.serving(database) as b, Site(a.url) as one, Site(b.url) as two:
        assert twin_run(one, one, 15) == twin_run(one, two, 15) == {(200, 409, 1): 15}


def test_any_server_answers_for_any_room_and_up_to_date(pair):
    one, two = pair
    room = one.room()
    ann, bo = room.at(two).sit("Ann").at(one), room.sit("Bo").at(two)
    assert ann.finish_turn()["version"] == bo.state["version"]
    state = bo.finish_turn()
    ok(ann.post("/moves", move=ann.at(two).state["view"]["legal_moves"][0], version=state["version"]))
    assert ann.state == ann.at(two).state


def test_notifications_carry_moves_reactions_and_presence_between_servers(start, cluster, monkeypatch):
    monkeypatch.setattr("deadhand.server.upkeep.HEAL", 3_600)
    database = cluster.new_database()
    one, two = start(database), start(database)
    listeners = text("SELECT pid FROM pg_stat_activity WHERE query LIKE 'LISTEN%' AND datname = current_database()")
    eventually(lambda: len(execute(database, listeners)) == 2)
    ann, bo = one.table()
    with bo.at(two).socket() as socket:
        with ann.socket():
            socket.until_connected([0, 1])
            assert refusal(ann.call("PUT", "/seats/1", kind="easy")) == (409, "server.not-away")
            assert ann.move()["version"] == socket.next()["version"]
            ok(ann.post("/reactions", reaction="wow"))
            assert socket.next("reaction")["reaction"] == "wow"
        socket.until_connected([1])


def test_a_move_is_announced_only_while_another_server_watches_its_room(start, cluster):
    import psycopg  # An extra, which the tests on SQLite do without.

    database = cluster.new_database()
    one, two = start(database), start(database)
    ann, bo = one.table()
    with psycopg.connect(database.replace("+psycopg", ""), autocommit=True) as listener, ann.socket() as socket:
        listener.execute(f"LISTEN {CHANNEL}")
        ann.move()
        with bo.at(two).socket():
            socket.until_connected([0, 1])
            ann.move()
            ok(ann.post("/reactions", reaction="wow"))
        with closing(listener.notifies(timeout=10)) as notices:
            kinds = (json.loads(notice.payload)["kind"] for notice in notices)
            assert list(takewhile("reaction".__ne__, kinds)).count("changed") == 1


def test_a_move_made_before_a_new_socket_is_known_to_the_others_still_reaches_it(start, cluster, monkeypatch):
    monkeypatch.setattr("deadhand.server.upkeep.HEAL", 3_600)
    moved, write = threading.Event(), attendance.write
    monkeypatch.setattr(attendance, "write", lambda *args: moved.wait(10) and write(*args))
    database = cluster.new_database()
    one, two = start(database), start(database)
    ann, bo = one.table()
    with bo.at(two).socket() as socket:
        socket.next()
        version = ann.move()["version"]
        moved.set()
        assert socket.next()["version"] == version


def test_a_missed_notification_heals_by_itself(start, new_database, monkeypatch):
    monkeypatch.setattr("deadhand.server.storage.news.News.listen", lambda *_: None)
    monkeypatch.setattr("deadhand.server.upkeep.Upkeep._report", lambda _: asyncio.sleep(3_600))
    monkeypatch.setattr("deadhand.server.upkeep.HEAL", 0.1)
    database = new_database()
    one, two = start(database), start(database)
    ann, bo = one.table()
    with bo.at(two).socket() as socket:
        socket.next()
        assert ann.move()["version"] == socket.next()["version"]


def test_the_players_of_a_killed_server_stop_counting_as_connected(start, cluster, monkeypatch):
    monkeypatch.setattr("deadhand.server.upkeep.HEAL", 0.1)
    site = start(database := cluster.new_database())
    ann, bo = site.table()
    with Forked.serving(database) as doomed, Site(doomed.url) as other, bo.at(other).socket(), ann.socket() as socket:
        socket.until_connected([0, 1])
        doomed.kill()
        monkeypatch.setattr("deadhand.server.storage.attendance._SILENCE", 1.0)
        socket.until_connected([0])


def test_one_server_thinks_for_a_bot_and_another_takes_over_when_it_stops(start, new_database):
    database, thinkers, released = new_database(), [], threading.Event()

    class Stuck(RandomBot):
        def choose(self, view):
            thinkers.append("first")
            released.wait()
            return super().choose(view)

    class Prompt(RandomBot):
        def choose(self, view):
            thinkers.append("second")
            return super().choose(view)

    survivor = start(database, plugins={"guest": Prompt})
    with ExitStack() as stack:
        stack.callback(released.set)
        with threaded_server(database, plugins={"guest": Stuck}) as first:
            (ann,) = first.table("lawn", ["guest", "human"])
            eventually(lambda: thinkers)
            lease = stored_lease(survivor, ann.id)
            eventually(lambda: stored_lease(survivor, ann.id) > lease)
            assert thinkers == ["first"]
        eventually(lambda: ann.at(survivor).room["to_act"] == 1)
    assert thinkers.count("first") == 1


def test_with_two_servers_time_is_called_once(pair):
    ann, _, cy = pair[0].table("lawn", ["human"] * 3, clock={"seconds": 600})
    assert ann.room["clocks"]["running"] == 0  # Her clock starts when she is shown the table.
    spend_uptime(pair[0], 601)
    eventually(lambda: cy.room["to_act"] == 1)
    kinds = execute(pair[0].server.settings.database, select(entries.c.kind))
    assert kinds.count(("timeout",)) == 1


def stored_lease(site, room_id):
    return execute(site.server.settings.database, select(rooms.c.lease).where(rooms.c.id == room_id))[0].lease
