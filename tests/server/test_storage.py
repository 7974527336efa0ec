"""What is stored, migrations, and a database that fails."""

import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import psutil
import pytest
from alembic import command, config
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import MetaData, Table, create_engine, select, text, update

from deadhand.core.errors import InputError
from deadhand.server.storage import migrate, schema
from deadhand.server.storage.database import Database
from harness.server.client import Guest, Site, ok, play_out, refusal
from harness.server.databases import execute
from harness.server.servers import Forked, eventually, threaded_server


def test_the_migrations_build_exactly_the_schema(new_database):
    with closing(Database(new_database())) as database, database.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []
    assert ScriptDirectory(str(migrate.SCRIPTS)).get_current_head() == schema.REVISION


def test_processes_that_start_together_migrate_once(new_database):
    database = new_database()
    servers = [Forked.serving(database) for _ in range(3)]
    try:
        for server in servers:
            server.launch()
        for server in servers:
            server.wait_until_ready()
        assert sum(server.log.count("database migrated") for server in servers) == 1
    finally:
        for server in servers:
            server.close()


def test_a_database_from_a_newer_release_is_refused(new_database):
    Database(database := new_database()).close()
    execute(database, text("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(InputError, match=r"newer release.*9999"):
        Database(database)
    assert execute(database, text("SELECT version_num FROM alembic_version")) == [("9999",)]


@pytest.mark.parametrize(
    "script", ["CREATE TABLE alembic_version AS SELECT '9999' AS version_num", "CREATE TABLE presence (theirs)"]
)
def test_a_file_that_is_newer_or_another_program_s_keeps_every_byte(tmp_path, script):
    with closing(sqlite3.connect(path := tmp_path / "rooms.db")) as connection:
        connection.executescript(script)
    before = path.read_bytes()
    with pytest.raises(InputError):
        Database(f"sqlite:///{path}")
    assert path.read_bytes() == before


def released_database(url):
    """Fill a database from the sample, and give the rows of its rooms and entries.

    The sample is never regenerated: a later schema gets a sample of its own beside it.
    """
    script, engine = (Path(__file__).parent / "samples" / "database-0001.sql").read_text("utf-8"), create_engine(url)
    with closing(sqlite3.connect(engine.url.database if engine.name == "sqlite" else ":memory:")) as sample:
        sample.executescript(script)
        sample.row_factory = sqlite3.Row
        rows = {name: [*map(dict, sample.execute(f"SELECT * FROM {name}"))] for name in ("rooms", "entries", "uptime")}
    if engine.name != "sqlite":
        with engine.begin() as connection:
            settings = config.Config(attributes={"connection": connection})
            settings.set_main_option("script_location", str(migrate.SCRIPTS))
            command.upgrade(settings, "0001")
            connection.execute(text("DELETE FROM uptime"))
            for name, found in rows.items():
                connection.execute(Table(name, MetaData(), autoload_with=connection).insert(), found)
    engine.dispose()
    return rows


def test_a_database_of_the_first_release_migrates_whole_and_its_games_go_on(start, new_database):
    rows = released_database(database := new_database())
    Database(database).close()
    for name, found in rows.items():
        kept = execute(database, text(f"SELECT {', '.join(found[0])} FROM {name}"))
        assert set(map(tuple, kept)) == {tuple(row.values()) for row in found}
    site = start(database)
    lobby, match, over = (ok(site.get(f"/api/codes/{code}"))["id"] for code in ("AAAAAA", "BBBBBB", "CCCCCC"))
    assert Guest(site, lobby).sit("Bo").room["status"] == "playing"
    ann, bo = Guest(site, match, "token-ann", 0), Guest(site, match, "token-bo", 1)
    assert (ann.room["game_index"], ann.room["offer"]["kind"], ann.room["clock"]["increment"]) == (1, "undo", 5)
    assert len(ok(bo.call("GET", "/replay"))["positions"]) == 3
    assert play_out([ann, bo])[-1]["room"]["status"] == "between"
    record = Guest(site, over).call("GET", "/record").text
    assert "name p1: Аня" in record
    assert "resign p1" in record
    assert Guest(site, over).room["outcome"]["results"] == ["resigned", "won"]
    assert ok(site.post("/api/player", json={"rooms": [{"id": match, "token": "token-bo"}]}))["adopted"] == [match]
    (room,) = ok(site.get("/api/player/rooms"))["rooms"]
    assert (room["mine"], [each["cause"] for each in room["outcomes"]]) == ([1], ["resign", "played"])


def test_a_restart_brings_every_seat_back_as_it_was(start, new_database):
    with threaded_server(database := new_database()) as site:
        ann, bo = people = site.table(games=3)
        ann.move()
        for guest, path in [(ann, "/offers/undo"), (bo, "/offers/undo"), (bo, "/resignation")]:
            ok(guest.post(path))
        for guest in people:
            ok(guest.post("/offers/next"))
        ann.finish_turn()
        before = [(guest.state, ok(guest.call("GET", "/events"))) for guest in people]
    site = start(database)
    assert [(guest.at(site).state, ok(guest.at(site).call("GET", "/events"))) for guest in people] == before


def test_tokens_are_stored_only_as_digests(site):
    ann, _ = site.table()
    database = site.server.settings.database
    stored = str([execute(database, select(table)) for table in schema.metadata.sorted_tables])
    assert ann.id in stored
    assert ann.token not in stored


def test_a_room_that_was_dropped_from_memory_plays_on(start, monkeypatch):
    monkeypatch.setattr("deadhand.rooms.registry.UNWATCHED_SIZE", 0)
    monkeypatch.setattr("deadhand.server.upkeep.HEAL", 0.05)
    site = start()
    (watched, _), (ann, _) = site.table(), site.table()
    with watched.socket() as socket:
        socket.next()
        eventually(lambda: site.server.registry.cached(ann.id) is None)
        assert site.server.registry.cached(watched.id)
    assert ann.move()["version"] == 1


def test_old_rooms_are_erased_only_if_the_operator_asks(new_database, monkeypatch):
    monkeypatch.setattr("deadhand.server.upkeep.TIDY", 0.05)
    with threaded_server(database := new_database()) as site:
        old, timed, recent = (site.table(clock=clock)[0] for clock in (None, {"seconds": 2_000_000}, None))
        assert timed.room["clocks"]["running"] == 0
        execute(database, update(schema.rooms).where(schema.rooms.c.id != recent.id).values(updated=0))
        eventually(lambda: site.server.active_rooms == 1)
        assert old.call("GET").is_success
    with threaded_server(database, keep_days=30) as site:
        eventually(lambda: old.at(site).call("GET").status_code == 404)
    assert {*execute(database, select(schema.entries.c.room_id))} == {(timed.id,), (recent.id,)}


def assert_refused_and_unchanged(guest, socket, reason):
    before = guest.state
    assert refusal(guest.try_move()) == (503, reason)
    assert guest.state["view"] == before["view"]
    socket.send({"type": "ping"})
    socket.next("pong")
    assert [frame["version"] for frame in socket.frames if frame["type"] == "state"] == [before["version"]]


@pytest.mark.skipif(sys.platform != "linux", reason="limits another process's file size")
def test_with_no_space_for_sqlite_a_move_is_refused_and_play_resumes_later(tmp_path):
    with Forked.serving(f"sqlite:///{tmp_path}/rooms.db") as server, Site(server.url) as site:
        ann, bo = site.table()
        process = psutil.Process(server.child.pid)
        usual = process.rlimit(psutil.RLIMIT_FSIZE)
        with bo.socket() as socket:
            socket.next()
            process.rlimit(psutil.RLIMIT_FSIZE, (4_096, usual[1]))
            assert_refused_and_unchanged(ann, socket, "server.disk-full")
            process.rlimit(psutil.RLIMIT_FSIZE, usual)
            assert ann.move()["version"] == socket.next()["version"] == 1


def test_with_no_space_for_postgresql_a_move_is_refused_and_play_resumes_later(start, cluster):
    ann, bo = start(database := cluster.new_database()).table()
    fail = "BEGIN RAISE 'No space left on device' USING ERRCODE = 'disk_full'; END"
    execute(database, text(f"CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS $$ {fail} $$"))
    with bo.socket() as socket:
        socket.next()
        execute(database, text("CREATE TRIGGER no_space BEFORE INSERT ON entries EXECUTE FUNCTION fail()"))
        assert_refused_and_unchanged(ann, socket, "server.disk-full")
        execute(database, text("DROP TRIGGER no_space ON entries"))
        assert ann.move()["version"] == socket.next()["version"] == 1


def test_without_its_database_a_server_refuses_moves_and_resumes_when_it_is_back(start, cluster):
    site = start(database := cluster.new_database())
    ann, bo = site.table("lawn", ["human", "easy", "human"])
    with bo.socket() as socket:
        socket.next()
        with cluster.outage(database):
            assert_refused_and_unchanged(ann, socket, "server.database-away")
            assert site.get("/health").status_code == 503
        eventually(lambda: site.get("/health").is_success)
        ann.finish_turn()
        socket.next(where=lambda frame: frame["view"]["to_act"] == 2)
