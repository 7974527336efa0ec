"""PostgreSQL's timeouts, and PgBouncer."""

import os
from contextlib import closing

import pytest

from deadhand.server.storage.database import Database
from harness.server.client import ok, play_out
from harness.server.postgres import NO_PGBOUNCER, PGBOUNCER
from harness.server.servers import threaded_server


@pytest.fixture
def pooled(cluster):
    if PGBOUNCER is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(NO_PGBOUNCER)
    with cluster.pooled("session") as url:
        yield url


def timeouts(url):
    with closing(Database(url)) as database, database.engine.connect() as connection:
        names = ("statement_timeout", "idle_in_transaction_session_timeout")
        return [connection.exec_driver_sql(f"SHOW {name}").scalar() for name in names]


def test_the_timeouts_are_set_unless_the_operator_gives_options(cluster):
    assert timeouts(url := cluster.new_database()) == ["10s", "10s"]
    assert timeouts(f"{url}?options=-cstatement_timeout%3D3s") == ["3s", "0"]


def test_the_timeouts_hold_through_pgbouncer(pooled):
    assert timeouts(pooled) == ["10s", "10s"]


def test_two_servers_share_a_game_through_pgbouncer(pooled):
    with threaded_server(pooled) as first, threaded_server(pooled) as second:
        ann, bo = first.table("troublez")
        with bo.at(second).socket() as socket:
            socket.next()
            version = play_out([ann, bo.at(second)])[-1]["version"]
            socket.next(where=lambda frame: frame["version"] == version)
            ok(ann.post("/reactions", reaction=ok(first.get("/api/info"))["reactions"][0]))
            socket.next("reaction")  # Only LISTEN brings these.
        ok(second.get("/health"))
