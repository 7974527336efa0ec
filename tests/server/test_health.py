"""`/health` says whether moves are taken."""

from contextlib import contextmanager

import pytest
from sqlalchemy import event, select, text

from deadhand.server.storage import schema
from harness.server.client import ok, refusal
from harness.server.databases import execute
from harness.server.servers import eventually


@pytest.fixture
def never_cached(monkeypatch):
    monkeypatch.setattr("deadhand.server.storage.health.FRESH", 0)


@contextmanager
def pragma(site, during, after):
    connection = site.server.store.engine.raw_connection().driver_connection
    connection.execute(f"PRAGMA {during}")
    yield
    connection.execute(f"PRAGMA {after}")


def test_a_read_only_sqlite_is_unhealthy_before_any_move_is_tried(start, never_cached):
    ann, _ = (site := start()).table()
    with pragma(site, "query_only = ON", "query_only = OFF"):
        assert refusal(site.get("/health")) == refusal(ann.try_move()) == (503, "server.database-away")
    ok(site.get("/health"))


def test_a_full_sqlite_is_unhealthy(start, never_cached):
    site = start()
    with pragma(site, "max_page_count = 1", "max_page_count = 100000"):
        assert refusal(site.get("/health")) == (503, "server.disk-full")
    ok(site.get("/health"))


def test_a_read_only_postgresql_is_unhealthy_before_any_move_is_tried(start, cluster, never_cached):
    ann, _ = (site := start(database := cluster.new_database())).table()

    def read_only(value):
        cluster.execute(f"ALTER DATABASE {database.rpartition('/')[2]} SET default_transaction_read_only = {value}")
        site.server.store.engine.dispose()

    read_only("on")
    assert refusal(site.get("/health")) == refusal(ann.try_move()) == (503, "server.database-away")
    read_only("off")
    eventually(lambda: site.get("/health").is_success)


def test_a_refused_move_outweighs_a_trial_that_passed(start, tmp_path, monkeypatch):
    monkeypatch.setattr("deadhand.server.storage.health.FRESH", 1_000)
    ann, _ = (site := start(database := f"sqlite:///{tmp_path}/rooms.db")).table()
    ok(site.get("/health"))
    execute(database, text("CREATE TRIGGER broken BEFORE UPDATE ON rooms BEGIN DELETE FROM nowhere; END"))
    assert refusal(ann.try_move()) == refusal(site.get("/health")) == (503, "server.database-away")


def test_many_checks_cost_one_write_and_leave_nothing(start, new_database, monkeypatch):
    monkeypatch.setattr("deadhand.server.storage.health.FRESH", 1_000)
    site, statements = start(database := new_database()), []
    event.listen(site.server.store.engine, "before_cursor_execute", lambda *given: statements.append(given[2]))
    assert all(site.get("/health").is_success for _ in range(20))
    assert sum(each.startswith("INSERT INTO entries") for each in statements) == 1
    assert execute(database, select(schema.rooms)) == execute(database, select(schema.entries)) == []
