"""Opening the database, and running transactions off the event loop."""

import asyncio
import logging
import sqlite3
import time
from collections.abc import Callable, Coroutine, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

from platformdirs import user_data_path
from sqlalchemy import URL, Connection, Engine, StaticPool, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError, IntegrityError

from deadhand.core.errors import InputError
from deadhand.core.message import Message, say
from deadhand.core.usertext import excerpt
from deadhand.rooms.errors import Unavailable
from deadhand.server.storage.migrate import migrate

P = ParamSpec("P")
T = TypeVar("T")
D = TypeVar("D", bound="Database")

BATCH = 500
_POSTGRES_CONNECTIONS = 8
_PATIENCE = 5
"""Seconds to wait for a lock, a connection or a turn in the queue before a request is refused."""

_POSTGRES_DEFAULTS = {
    "connect_timeout": str(_PATIENCE),
    "keepalives_idle": "10",
    "keepalives_interval": "2",
    "keepalives_count": "3",
    "tcp_user_timeout": "10000",
}
_POSTGRES_TIMEOUTS = "SET statement_timeout = '10s'; SET idle_in_transaction_session_timeout = '10s'"

log = logging.getLogger(__name__)


def default_url() -> str:
    return URL.create("sqlite", database=str(user_data_path("deadhand", False) / "rooms.sqlite3")).render_as_string()


class Database:
    def __init__(self, url: str) -> None:
        """Connect and migrate. Raises an `InputError` that names what is wrong."""
        try:
            self.engine = engine_for(make_url(url.strip()))
        except InputError:
            raise
        except (ArgumentError, ValueError):
            raise InputError(say("server.bad-database-url")) from None
        self.is_shared = self.engine.name == "postgresql"
        self.failures = 0
        self.last_failure: tuple[float, Message] | None = None
        """When a transaction was last refused, and why."""
        self._last_complaint = -float("inf")
        try:
            migrate(self.engine)
            if not self.is_shared:
                _use_write_ahead_log(self.engine)
        except DBAPIError as error:
            self.engine.dispose()
            shown = self.engine.url.set(query={}).render_as_string(hide_password=True)
            raise InputError(say("server.database-unusable", url=shown, why=cause_of(error.orig))) from None
        self._threads = ThreadPoolExecutor(_POSTGRES_CONNECTIONS if self.is_shared else 1, "database")

    async def run(self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Do `work` in one transaction. When this returns, what it wrote is on disk."""
        asked = time.monotonic()

        def unless_late() -> T:
            if time.monotonic() - asked > _PATIENCE:
                raise self._refuse(say("server.database-away"))
            with self.engine.connect() as connection:
                result = work(connection, *args, **kwargs)
                connection.commit()
                return result

        try:
            return await asyncio.get_running_loop().run_in_executor(self._threads, unless_late)
        except IntegrityError:
            raise
        except DBAPIError as error:
            raise self._unavailable(error.orig) from None

    def close(self) -> None:
        self._threads.shutdown()
        self.engine.dispose()

    def _unavailable(self, error: BaseException | None) -> Unavailable:
        self.failures += 1
        if time.monotonic() - self._last_complaint > 10:
            self._last_complaint = time.monotonic()
            log.error("database unavailable", extra={"cause": cause_of(error)})
        code = getattr(error, "sqlite_errorname", None) or getattr(error, "sqlstate", None)
        full = code in ("SQLITE_FULL", "SQLITE_IOERR_WRITE", "53100")
        return self._refuse(say("server.disk-full" if full else "server.database-away"))

    def _refuse(self, reason: Message) -> Unavailable:
        self.last_failure = time.monotonic(), reason
        return Unavailable(503, reason, retry_after=1)


def transaction(
    method: Callable[Concatenate[D, Connection, P], T],
) -> Callable[Concatenate[D, P], Coroutine[Any, Any, T]]:
    """Make a coroutine of a method that takes a connection. Its caller passes the other arguments."""
    return lambda self, /, *args, **kwargs: self.run(partial(method, self), *args, **kwargs)


def batches(ids: Sequence[str]) -> Iterator[Sequence[str]]:
    return (ids[start : start + BATCH] for start in range(0, len(ids), BATCH))


def engine_for(url: URL) -> Engine:
    if url.drivername in ("sqlite", "sqlite+pysqlite") and not url.host:
        return _sqlite_engine(url)
    if url.drivername not in ("postgres", "postgresql", "postgresql+psycopg"):
        raise InputError(say("server.bad-database-url"))
    url = url.set(drivername="postgresql+psycopg", query={**_POSTGRES_DEFAULTS, **url.query})
    try:
        engine = create_engine(url, pool_size=_POSTGRES_CONNECTIONS, hide_parameters=True)
    except ImportError:
        raise InputError(say("server.needs-postgres-extra")) from None
    if "options" not in url.query:  # An operator's own replace ours.
        event.listen(engine, "connect", _set_timeouts)
    return engine


def _set_timeouts(connection: Any, _: Any) -> None:
    """By statements, since PgBouncer refuses a client that gives them as start-up options."""
    connection.execute(_POSTGRES_TIMEOUTS)
    connection.commit()


def _sqlite_engine(url: URL) -> Engine:
    if url.database and url.database != ":memory:":
        url = url.set(database=str(path := Path(url.database).expanduser()))
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    arguments = {"timeout": _PATIENCE, "check_same_thread": False}
    engine = create_engine(url, poolclass=StaticPool, connect_args=arguments, hide_parameters=True)

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: Any) -> None:
        connection.execute("PRAGMA foreign_keys = ON")
        connection.execute("PRAGMA synchronous = FULL")

    return engine


def _use_write_ahead_log(engine: Engine) -> None:
    """This changes the file, so it waits until the file is known to be ours. SQLite does not wait for its lock."""
    give_up = time.monotonic() + _PATIENCE
    while True:
        try:
            with engine.connect() as connection:
                connection.exec_driver_sql("PRAGMA journal_mode = WAL")
            return
        except DBAPIError:
            if time.monotonic() > give_up:
                raise
            time.sleep(0.05)


def cause_of(error: BaseException | None) -> str:
    return excerpt(str(error).partition("\n")[0], 200)
