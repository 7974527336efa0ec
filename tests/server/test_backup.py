"""`deadhand backup`, beside a running server."""

import os
import sqlite3
import threading
from contextlib import closing
from pathlib import Path

import pytest

from harness.server.servers import threaded_server
from tests.cli.running import run


@pytest.fixture
def live(start, tmp_path):
    site = start(f"sqlite:///{tmp_path}/rooms.db")
    site.db = site.server.settings.database
    return site


def test_a_backup_made_during_play_has_every_answered_move_and_plays_on(live, tmp_path):
    people, done, answered = live.table(), threading.Event(), [0]
    people[0].finish_turn()

    def play():
        while not done.is_set() and (seat := people[0].state["view"]["to_act"]) is not None:
            answered.append(people[seat].move()["version"])

    (player := threading.Thread(target=play)).start()
    before = max(answered[-1], 1)
    result = run("backup", tmp_path / "Ann's копия.db", "--db", live.db)
    done.set()
    player.join()
    assert (result.status, result.err) == (0, "")
    assert [path.name for path in tmp_path.iterdir() if not path.name.startswith("rooms.db")] == ["Ann's копия.db"]
    assert os.name == "nt" or (tmp_path / "Ann's копия.db").stat().st_mode & 0o777 == 0o600
    with threaded_server(f"sqlite:///{tmp_path}/Ann's копия.db") as restored:
        state = people[0].at(restored).state
        assert state["version"] >= before
        assert people[state["view"]["to_act"]].at(restored).move()["version"] == state["version"] + 1


def test_a_backup_neither_waits_for_a_change_nor_has_half_of_it(live, tmp_path):
    live.table()
    with closing(sqlite3.connect(tmp_path / "rooms.db")) as writer:
        writer.execute("DELETE FROM entries")
        assert run("backup", tmp_path / "copy.db", DEADHAND_DB=live.db).status == 0
    with closing(sqlite3.connect(tmp_path / "copy.db")) as copy:
        assert copy.execute("SELECT count(*) FROM entries").fetchone() == (1,)


def test_keeping_deletes_only_the_oldest_dated_backups_and_only_after_a_good_one(live, tmp_path):
    (folder := tmp_path / "backups").mkdir()
    old = [f"deadhand-2020-01-0{day}-040000.sqlite3" for day in (1, 2, 3)]
    for name in (*old, "deadhand-mine.sqlite3"):
        (folder / name).touch()
    assert run("backup", folder, "--keep", 1, "--db", f"{live.db}x").status == 1
    assert len(list(folder.iterdir())) == 4
    made = [Path(run("backup", folder, "--keep", 3, "--db", live.db).out.split()[3]).name for _ in range(2)]
    assert sorted(path.name for path in folder.iterdir()) == sorted([old[2], *made, "deadhand-mine.sqlite3"])


@pytest.mark.parametrize(
    ("target", "flags", "cause"),
    [
        ("rooms.db", [], "is taken"),
        ("rooms.db-journal", [], "is taken"),
        ("nowhere/copy.db", [], "No such file"),
        ("nowhere/", [], "no folder"),
        ("nowhere", ["--keep", "3"], "no folder"),
    ],
)
def test_a_bad_target_is_named_and_nothing_is_written(live, tmp_path, target, flags, cause):
    before = set(tmp_path.iterdir())
    result = run("backup", f"{tmp_path}/{target}", *flags, "--db", live.db)
    assert (result.status, set(tmp_path.iterdir())) == (1, before)
    assert cause in result.err


def test_an_older_database_is_copied_without_being_migrated(tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.db")) as old:
        old.executescript((Path(__file__).parent / "samples" / "database-0001.sql").read_text("utf-8"))
        before = sorted(old.iterdump())
        assert run("backup", tmp_path / "copy.db", "--db", f"sqlite:///{tmp_path}/old.db").status == 0
        with closing(sqlite3.connect(tmp_path / "copy.db")) as copy:
            assert sorted(copy.iterdump()) == sorted(old.iterdump()) == before


def test_postgresql_is_sent_to_its_own_tool(cluster, start, tmp_path):
    start(database := cluster.new_database())
    result = run("backup", tmp_path, "--db", database)
    assert (result.status, list(tmp_path.iterdir())) == (1, [])
    assert "pg_dump" in result.err
