"""Whether a move could be stored just now."""

import asyncio
import math
from time import monotonic

from sqlalchemy import Connection, delete, insert

from deadhand.rooms.errors import Unavailable
from deadhand.server.storage.database import Database
from deadhand.server.storage.schema import entries, rooms

FRESH = 1.0
"""Seconds for which a trial, or a failure, stands."""

_ID = "health"
_PAGE = "." * 4_096  # Needs a free page in SQLite, as a move may.


class Health:
    """However many ask, the database is tried at most once in `FRESH` seconds, and never unasked."""

    def __init__(self, database: Database) -> None:
        self._database, self._lock, self._passed_at = database, asyncio.Lock(), -math.inf

    async def check(self) -> None:
        """Raises the refusal that a move would get."""
        async with self._lock:
            if (failure := self._database.last_failure) and monotonic() < failure[0] + FRESH:
                raise Unavailable(503, failure[1], retry_after=1)
            if monotonic() > self._passed_at + FRESH:
                await self._database.run(_write_and_erase)
                self._passed_at = monotonic()


def _write_and_erase(connection: Connection) -> None:
    """It writes where a move does, and commits, since a full disk may show only then. Nobody ever sees the rows."""
    connection.execute(insert(rooms).values(id=_ID, code=_ID, revision=0, header=_PAGE, updated=0, local=False))
    connection.execute(insert(entries).values(room_id=_ID, number=0, kind="move", text=""))
    connection.execute(delete(rooms).where(rooms.c.id == _ID))
