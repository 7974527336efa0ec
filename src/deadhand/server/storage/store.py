"""The rooms' store, in SQL."""

from collections.abc import Sequence

from sqlalchemy import Connection
from sqlalchemy.exc import IntegrityError

from deadhand.rooms.entries import Entry
from deadhand.rooms.room import Header, Room
from deadhand.server.storage import queries, steps
from deadhand.server.storage.database import Database
from deadhand.server.storage.news import News


class SqlStore:
    """`rooms.parts.Store` says what each method must do."""

    def __init__(self, database: Database, news: News) -> None:
        self._database, self._news = database, news

    async def create(self, room: Room) -> bool:
        try:
            await self._database.run(queries.create, room)
        except IntegrityError:
            return False
        return True

    async def save(self, draft: Room) -> bool:
        try:
            if steps.is_step(draft):
                await self._database.run_on_driver(steps.save, draft, self._news)
            else:
                await self._database.run(self._save, draft)
        except (queries.Outdated, IntegrityError):  # The second, if a rematch has drawn a code that is taken.
            return False
        return True

    def _save(self, connection: Connection, draft: Room) -> None:
        queries.save(connection, draft)
        self._news.send(connection, "changed", draft.id)

    async def load(self, room_id: str, known: Header | None) -> tuple[Header, list[Entry]] | None:
        return await self._database.run(queries.load, room_id, known)

    async def find_code(self, code: str) -> str | None:
        return await self._database.run(queries.find_code, code)

    async def headers(self, ids: Sequence[str]) -> list[Header]:
        return await self._database.run(queries.headers, ids)

    async def listed(self, since: float, limit: int) -> list[Header]:
        return await self._database.run(queries.listed, since, limit)

    async def local(self, limit: int) -> list[Header]:
        return await self._database.run(queries.local, limit)
