"""News between the processes that share a PostgreSQL database. It is only a hint: any of it may be lost."""

import asyncio
import json
import logging
from collections.abc import Callable
from contextlib import suppress
from threading import Event, Thread
from typing import Any

from pydantic_core import to_json
from sqlalchemy import Connection, Engine, func, select

from deadhand.rooms.tokens import new_id

CHANNEL = "deadhand"

log = logging.getLogger(__name__)


class News:
    """On SQLite it sends and hears nothing."""

    def __init__(self, engine: Engine) -> None:
        self.process_id = new_id()
        self._engine = engine
        self._enabled = engine.name == "postgresql"
        self._closed = Event()

    def send(self, connection: Connection, /, kind: str, room_id: str, **details: Any) -> None:
        """The others hear it if and when the transaction commits."""
        if self._enabled:
            connection.execute(select(func.pg_notify(CHANNEL, self.payload(kind, room_id, **details))))

    def payload(self, kind: str, room_id: str, **details: Any) -> str:
        return to_json({"from": self.process_id, "kind": kind, "room": room_id, **details}).decode()

    def listen(self, hear: Callable[[dict[str, Any]], None]) -> None:
        """Call `hear` on this event loop with each item from another process, until closed."""
        if self._enabled:
            Thread(target=self._listen, args=(asyncio.get_running_loop(), hear), name="news", daemon=True).start()

    def close(self) -> None:
        self._closed.set()

    def _listen(self, loop: asyncio.AbstractEventLoop, hear: Callable[[dict[str, Any]], None]) -> None:
        import psycopg

        address = self._engine.dialect.create_connect_args(self._engine.url)[1]
        while not self._closed.is_set():
            try:
                with psycopg.connect(**address, autocommit=True) as connection:
                    connection.execute(f"LISTEN {CHANNEL}")
                    while not self._closed.is_set():
                        for notice in connection.notifies(timeout=1):
                            with suppress(ValueError, LookupError, TypeError, RuntimeError):  # Not ours, or too late.
                                if (item := json.loads(notice.payload))["from"] != self.process_id:
                                    loop.call_soon_threadsafe(hear, item)
            except psycopg.Error:
                log.debug("listener lost its connection")
                self._closed.wait(1)
