"""The SQL store by itself, on both kinds of database."""

import asyncio
from contextlib import closing

import pytest
from sqlalchemy import event, text

from deadhand.games import settle_options
from deadhand.rooms import lobby, play
from deadhand.rooms.room import Seat
from deadhand.rooms.stored import header_data
from deadhand.server.storage import saving
from deadhand.server.storage.store import SqlStore
from tests.loops import done


@pytest.fixture
def store(new_database):
    with closing(SqlStore(new_database())) as opened:
        yield opened


def new_room():
    room = lobby.new_room("troublez", [Seat("human", "Аня", ("a",)), Seat("easy")], settle_options("troublez", 2, {}))
    room.settle(0.0, 1_790_000_000.125)
    return room


def after_a_flip(room):
    draft = room.draft()
    play.move(draft, 0, "flip", 0, 0.0)
    draft.settle(0.0, 1_790_000_001.333)
    return draft


def test_a_move_is_stored_whole_and_only_once(store):
    draft = after_a_flip(room := new_room())
    assert done(store.create(room))
    assert [done(store.save(draft)) for _ in range(2)] == [True, False]
    header, entries = done(store.load(room.id, None))
    assert header_data(header) == header_data(draft)
    assert entries == room.unsaved + draft.unsaved
    assert [entry.text for entry in done(store.load(room.id, room))[1]] == ["flip"]
    assert done(store.changed({room.id: draft.revision, "0" * 20: 0})) == ["0" * 20]
    assert done(store.changed({room.id: room.revision})) == [room.id]


def test_a_code_that_is_taken_stores_no_part_of_a_change(store):
    room, twin = new_room(), new_room()
    twin.code = room.code
    assert [done(store.create(each)) for each in (room, twin)] == [True, False]
    draft = after_a_flip(room)
    draft.sequel = twin
    assert not done(store.save(draft))
    header, entries = done(store.load(room.id, None))
    assert (header.revision, entries) == (room.revision, room.unsaved)
    assert done(store.load(twin.id, None)) is None


def test_moves_that_arrive_together_share_a_commit_and_a_stale_one_spoils_no_other(store):
    rooms = [new_room() for _ in range(4)]
    assert all(done(store.create(room)) for room in rooms)
    assert done(store.save(after_a_flip(rooms[1])))
    commits = []
    event.listen(store.engine, "commit", commits.append)

    async def save_all():
        return await asyncio.gather(*(store.save(after_a_flip(room)) for room in rooms))

    assert done(save_all()) == [True, False, True, True]
    assert len(commits) == 1 + store.is_shared  # PostgreSQL also looks whether the stale room was only locked.
    assert [[entry.text for entry in done(store.load(room.id, room))[1]] for room in rooms] == [["flip"]] * 4


def test_a_draft_whose_caller_gave_up_does_not_meet_the_next_draft_of_its_room(store):
    room = new_room()
    assert done(store.create(room))

    async def give_up_and_save():
        first = asyncio.create_task(store.save(after_a_flip(room)))
        await asyncio.sleep(0)
        first.cancel()
        return await store.save(after_a_flip(room))

    assert done(give_up_and_save())
    assert len(done(store.load(room.id, room))[1]) == 1


def test_a_transaction_that_hangs_holds_up_no_later_one(monkeypatch):
    monkeypatch.setattr(saving, "_STUCK", 0.01)
    stuck, *others = (new_room() for _ in range(3))

    async def save_all(freed):
        async def store(drafts):
            if stuck in drafts:
                await freed.wait()
            return {draft.id for draft in drafts}

        commits = saving.SharedCommits(store)
        first = asyncio.create_task(commits.save(stuck))
        await asyncio.sleep(0.001)
        later = [await asyncio.wait_for(commits.save(room), 5) for room in others]
        freed.set()
        return [await first, *later]

    assert done(save_all(asyncio.Event())) == [True] * 3


def test_a_room_that_another_process_has_locked_holds_up_no_other(cluster):
    locked, free = new_room(), new_room()

    async def save_both(store, other):
        waiting = asyncio.create_task(store.save(draft := after_a_flip(locked)))
        assert await store.save(after_a_flip(free))
        assert not (await asyncio.wait([waiting], timeout=0.1))[0]
        other.rollback()
        return await waiting or await store.save(draft)

    with closing(SqlStore(cluster.new_database())) as store, store.engine.connect() as other:
        assert all(done(store.create(room)) for room in (locked, free))
        other.execute(text("UPDATE rooms SET lease = 0 WHERE id = :id"), {"id": locked.id})
        assert done(save_both(store, other))
