"""A move takes a short way through HTTP and into the database. Each must end where the long way does."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from sqlalchemy import select

from deadhand.games import settle_options
from deadhand.rooms import lobby, play
from deadhand.rooms.room import Chair
from deadhand.server.storage import queries, schema, steps
from deadhand.server.storage.database import Database
from deadhand.server.storage.news import News
from harness.server.client import ok


@pytest.mark.parametrize(
    ("body", "status"),
    [
        ('{"move": "flip", "version": 0}', 200),
        ('{"move": "ＦＬＩＰ ", "version": 0}', 200),
        ('\ufeff{"move": "flip", "version": 0}', 200),
        ('{"move": "flip", "version": 1}', 409),
        ('{"move": "take 1", "version": 0}', 422),
        ('{"move": "flip", "version": "0"}', 422),
        ('{"move": "flip", "version": 0.0}', 422),
        ('{"move": "flip", "version": 0, "seat": 1}', 422),
        ('{"move": "\\ud800", "version": 0}', 422),
        ("", 422),
    ],
)
def test_a_move_is_answered_alike_on_both_ways(plain_site, body, status):
    answers = []
    for scheme in ("Bearer", "bearer"):  # Only the usual spelling takes the short way.
        ann, _ = plain_site.table("troublez")
        answer = plain_site.post(
            f"/api/rooms/{ann.id}/moves", content=body, headers={"Authorization": f"{scheme} {ann.token}"}
        )
        headers = {name: value for name, value in answer.headers.items() if name not in ("date", "content-length")}
        answers.append((answer.status_code, headers, list(ok(answer)) if status == 200 else answer.json()))
    assert answers[0] == answers[1]
    assert answers[0][0] == status


def test_an_ordinary_move_takes_both_short_ways(start, new_database, monkeypatch):
    ann, _ = start(new_database()).table("troublez")
    monkeypatch.delattr("fastapi.routing.solve_dependencies")
    monkeypatch.delattr(queries, "save")
    assert ok(ann.post("/moves", move="flip", version=0))["version"] == 1


def test_a_step_stores_what_a_whole_save_does_and_only_once(new_database):
    room = lobby.new_room("troublez", [Chair(keys=("a",)), Chair("easy")], settle_options("troublez", 2, {}))
    room.settle(0.0, 1_790_000_000.125)
    draft = room.draft()
    play.move(draft, 0, "flip", 0, 0.0)
    draft.settle(0.0, 1_790_000_001.333)

    async def stored(save):
        with closing(Database(new_database())) as database:
            await database.run(queries.create, room)
            await save(database)
            with pytest.raises(queries.Outdated):
                await save(database)
            known = {room.id: draft.revision, "0" * 20: 0}
            assert await database.run(queries.changed, known) == ["0" * 20]
            assert await database.run(queries.changed, {room.id: room.revision}) == [room.id]
            tables = (schema.rooms, schema.entries)
            return await database.run(lambda connection: [connection.execute(select(t)).all() for t in tables])

    ways = [
        lambda database: database.run_on_driver(steps.save, draft, News(database.engine)),
        lambda database: database.run(queries.save, draft),
    ]
    with ThreadPoolExecutor(1) as thread:  # After a browser test, Playwright's event loop runs on this one.
        short, long = thread.map(asyncio.run, map(stored, ways))
    assert short == long
    assert [entry.text for entry in short[1]][1:] == ["flip"]
