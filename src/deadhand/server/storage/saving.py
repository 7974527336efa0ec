"""Storing the next revisions of rooms, many in one transaction."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Collection, Sequence
from typing import Any

from pydantic_core import to_json
from sqlalchemy import Connection, insert, text

from deadhand.rooms.room import Room
from deadhand.rooms.stored import header_data
from deadhand.server.storage.news import CHANNEL, News
from deadhand.server.storage.schema import entries

LEASE = 3.0
"""Seconds for which a due bot belongs to one process, unless it renews the lease."""
_STUCK = 1.0
"""Seconds after which a transaction no longer holds up the next. The revisions keep any two in order."""

APPEND = insert(entries)
UPDATE = text("""
    UPDATE rooms SET revision = :revision, header = :header, updated = :updated, listed_at = :listed_at,
        deadline = :deadline, lease = :lease
    WHERE id = :id AND revision = :revision - 1""")
# One round trip to PostgreSQL instead of four saves a tenth of a move's CPU. A locked room is skipped, so that it holds
# up no other. News goes out only if another process has a socket in the room: commits that notify take turns.
_UPDATE_AND_APPEND = text(f"""
    WITH due AS (
        SELECT draft.* FROM json_populate_recordset(CAST(NULL AS rooms), :rooms) AS draft, LATERAL (
            SELECT FROM rooms WHERE id = draft.id AND revision = draft.revision - 1 FOR NO KEY UPDATE SKIP LOCKED) AS r
    ), changed AS (
        UPDATE rooms SET revision = due.revision, header = due.header, updated = due.updated,
            listed_at = due.listed_at, deadline = due.deadline, lease = due.lease
        FROM due WHERE rooms.id = ANY(ARRAY(SELECT id FROM due)) AND rooms.id = due.id RETURNING rooms.id
    ), appended AS (
        INSERT INTO entries
        SELECT e.* FROM changed JOIN json_populate_recordset(CAST(NULL AS entries), :entries) AS e ON room_id = id)
    SELECT id, CASE WHEN EXISTS (SELECT FROM presence WHERE room_id = changed.id AND process_id <> :process)
        THEN pg_notify('{CHANNEL}', CAST(:news AS JSON) ->> id) END
    FROM changed""")


def write(connection: Connection, news: News, drafts: Sequence[Room]) -> set[str]:
    """Gives the ids of those that were stored: the ones whose revision is the next. This is what orders the moves."""
    if connection.dialect.name == "postgresql":
        values = {
            "rooms": [columns(draft) for draft in drafts],
            "entries": [row for draft in drafts for row in new_entries(draft)],
            "news": {draft.id: news.payload("changed", draft.id) for draft in drafts},
        }
        texts = {name: to_json(value).decode() for name, value in values.items()}
        return set(connection.scalars(_UPDATE_AND_APPEND, texts | {"process": news.process_id}))
    stored = [draft for draft in drafts if connection.execute(UPDATE, columns(draft)).rowcount]
    if rows := [row for draft in stored for row in new_entries(draft)]:
        connection.execute(APPEND, rows)
    return {draft.id for draft in stored}


def new_entries(room: Room) -> list[dict[str, Any]]:
    numbered = enumerate(room.unsaved, room.entries - len(room.unsaved))
    return [{"room_id": room.id, "number": number, **entry._asdict()} for number, entry in numbered]


def columns(room: Room) -> dict[str, Any]:
    return {
        "id": room.id,
        "revision": room.revision,
        "header": to_json(header_data(room)).decode(),
        "updated": room.updated,
        "listed_at": room.updated if room.listed and room.open_seats else None,
        "deadline": room.deadline,
        "lease": time.time() + LEASE if room.bot_is_due else None,
    }


class SharedCommits:
    """Drafts that arrive while a transaction runs go together into the next. None waits for company.

    The busier the server, the less each move then costs it. With its core nearly full, the p99 of a move falls by half.
    """

    def __init__(self, store: Callable[[list[Room]], Awaitable[Collection[str]]]) -> None:
        self._store = store
        self._waiting: dict[asyncio.Future[bool], Room] = {}
        self._working: asyncio.Task[None] | None = None

    async def save(self, draft: Room) -> bool:
        answer: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting[answer] = draft
        if not self._working or self._working.done():
            self._start()
        return await answer

    def _start(self) -> None:
        self._working = asyncio.create_task(self._work())

    async def _work(self) -> None:
        # A caller who has given up no longer holds the room's lock, so a second draft of it might be waiting.
        while batch := {answer: draft for answer, draft in self._waiting.items() if not answer.cancelled()}:
            self._waiting, relief = {}, asyncio.get_running_loop().call_later(_STUCK, self._start)
            try:
                stored = await self._store(list(batch.values()))
            except Exception as error:
                for answer in batch:
                    if not answer.cancelled():
                        answer.set_exception(error)
            else:
                for answer, draft in batch.items():
                    if not answer.cancelled():
                        answer.set_result(draft.id in stored)
            relief.cancel()
