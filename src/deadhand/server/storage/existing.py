"""Opening a server's database from outside, for the operator's commands. A mistyped address creates nothing."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import Connection, inspect, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from deadhand.core.errors import InputError
from deadhand.core.message import say
from deadhand.core.usertext import excerpt
from deadhand.server.storage.database import cause_of, default_url, engine_for
from deadhand.server.storage.migrate import is_current


@contextmanager
def opened(address: str | None) -> Iterator[Connection]:
    """A connection for reading. An older release's database is not migrated, since its server may be running."""
    try:
        url = make_url((default_url() if address is None else address).strip())
        shown = excerpt(url.set(query={}).render_as_string(hide_password=True), 300)
        if url.get_backend_name() == "sqlite" and not url.host and not Path(url.database or "").expanduser().is_file():
            raise InputError(say("operator.error.no-database", url=shown))
        engine = engine_for(url)
    except InputError:
        raise
    except (ArgumentError, ValueError):
        raise InputError(say("server.bad-database-url")) from None
    try:
        with engine.connect() as connection:
            if not {"alembic_version", "rooms", "entries"} <= set(inspect(connection).get_table_names()):
                raise InputError(say("operator.error.no-database", url=shown))
            is_current(connection)  # Refuses a newer release's.
            yield connection
    except DBAPIError as error:
        raise InputError(say("server.database-unusable", url=shown, why=cause_of(error.orig))) from None
    finally:
        engine.dispose()
